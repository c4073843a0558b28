#pragma once

#include "view/painter.hpp"

namespace td {

/// Something that stands on the ground, and so in front of or behind other such things.
struct Figure {
    enum class Role : std::uint8_t {
        Other,
        /// Shows as an outline where a Screen hides it.
        Actor,
        Screen,
    };

    Sprite sprite;
    /// Where it meets the ground, on the canvas.
    Point at;
    /// The bottom edge of its collision box, on the canvas.
    int bottom = 0;
    /// How far above the ground it is drawn.
    int height = 0;
    int shadow_width = 0;
    Role role{};
};

/// The one list of figures, drawn in order of their bottom edges. Ties keep the order of adding, which
/// follows the ids and so never flickers.
class DrawList {
public:
    void add(const Figure& figure) { figures_.push_back(figure); }
    void draw(Painter& painter);

private:
    void outline_hidden_actors(Painter& painter) const;

    std::vector<Figure> figures_;
};

} // namespace td
