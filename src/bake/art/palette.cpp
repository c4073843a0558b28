#include "bake/art/palette.hpp"

#include <fmt/format.h>

namespace td {

Palette::Palette(const Toml& ramps) {
    for (const Toml& ramp : ramps.entries()) {
        for (const Toml& colour : ramp.entries()) {
            const std::string& key = colour.key();
            if (key.size() != 1) colour.fail(fmt::format("the key '{}' must be one character", key));
            if (has(key.front())) colour.fail(fmt::format("the key '{}' is taken", key));
            colours_[key.front()] = Colour::hex(colour.integer(0, 0xffffff));
        }
    }
    if (!has(outline_key)) ramps.fail(fmt::format("outlines need the key '{}'", outline_key));
}

Image Palette::paint(const Keys& keys) const {
    Image image(keys.size());
    for (const Point p : keys.bounds()) image[p] = colours_.at(keys[p]);
    return image;
}

} // namespace td
