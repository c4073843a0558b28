#pragma once

#include "bake/art/drawing.hpp"
#include "core/image.hpp"
#include "core/toml.hpp"

#include <map>

namespace td {

/// The colour that each key of a grid stands for.
class Palette {
public:
    /// From tables of ramps, each of which maps keys to 0xRRGGBB.
    explicit Palette(const Toml& ramps);

    bool has(char key) const { return colours_.contains(key); }
    Image paint(const Keys& keys) const;

private:
    std::map<char, Colour> colours_{{clear_key, {}}, {eraser_key, {}}};
};

} // namespace td
