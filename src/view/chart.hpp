#pragma once

#include "sim/world.hpp"
#include "view/painter.hpp"

namespace td {

/// Lays the tiles of a floor onto part of the canvas.
struct Projection {
    /// This tile position goes to that pixel.
    Vec focus;
    Point pixel;
    /// Pixels a tile.
    Fixed scale;

    /// As large as shows all those tiles in that area, and no larger than `most`.
    static Projection fitting(Rect tiles, Rect area, Fixed most);

    Point of(Vec tile_position) const {
        return (tile_position * scale).round() - (focus * scale).round() + pixel;
    }
    Point of(Point tile) const { return of(Vec::of(tile) + Vec{1, 1} / 2); }
    /// Never less than a pixel each way.
    Rect of(Rect tiles) const;
};

/// What these are shown as on charts of the whole floor.
Colour colour_of(RoomKind kind);
Colour colour_of(Gate gate);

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

/// A line for each link, in its gate's colour, and a dot for each room, in its kind's.
void draw_graph(Painter& painter, const Floor& floor, const Projection& projection);

} // namespace td
