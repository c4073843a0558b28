#pragma once

#include "sim/world.hpp"
#include "view/painter.hpp"
#include "view/projection.hpp"

namespace td {

/// For the kinds of room that the map marks.
std::optional<MapIcon> icon_of(RoomKind kind);

/// How well the hero knows an area.
enum class Knowledge : std::uint8_t { Glimpsed, Visited, Here };

struct Inking {
    Colour edge;
    Colour ground;
};
Inking inking_of(Knowledge knowledge);

/// The map: the shape of each area, drawn as far as the hero knows it.
class Chart {
public:
    explicit Chart(const World& world);

    /// The tiles of all that is known.
    Rect known_bounds(const World& world) const;
    void draw_areas(Painter& painter, const World& world, const Projection& projection,
                    bool reveal = false) const;

    struct Mark {
        MapIcon icon;
        Point tile;
    };
    /// What the hero knows the place of, and last the hero.
    static std::vector<Mark> marks(const World& world);

private:
    /// Each area as strips one tile high.
    IdVector<AreaId, std::vector<Rect>> shapes_;
};

} // namespace td
