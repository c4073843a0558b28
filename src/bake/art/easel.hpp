#pragma once

#include "bake/art/palette.hpp"

namespace td {

/// The point of a grid that is put at a layer's position: top left, centre or bottom centre.
enum class Align : std::uint8_t { Corner, Centre, Base };
constexpr auto names_of(Align /*tag*/) {
    return name_list("corner", "centre", "base");
}

/// Turns pictures into drawings. A picture is a grid of keys, or one line that layers named parts:
/// "legs, body 0 -3, wing -6 -4 flip". Parts are pictures too.
class Easel {
public:
    explicit Easel(const Palette& palette) : palette_(&palette) {}

    /// This easel with the `parts` and `align` of a table, which take precedence over those it had.
    Easel inside(const Toml& table) const;
    Drawing draw(const Toml& picture) const { return draw(picture, 0); }

private:
    Drawing draw(const Toml& picture, int depth) const;
    Drawing draw_grid(const Toml& picture) const;
    Drawing draw_layer(const Toml& picture, const std::string& layer, int depth) const;
    Toml part(const Toml& picture, const std::string& name) const;
    Drawing changed(const Toml& picture, const Drawing& drawing, const std::string& word) const;
    Keys recoloured(const Toml& picture, Keys keys, std::string_view from, std::string_view to) const;
    Point pivot(const Keys& keys) const;

    const Palette* palette_;
    /// Innermost first.
    std::vector<Toml> part_tables_;
    Align align_ = Align::Corner;
};

} // namespace td
