#pragma once

#include "core/image.hpp"
#include "core/rng.hpp"

namespace td {

/// What the player has asked of the picture. Whatever shakes or flashes must heed it.
struct Comfort {
    Percent shake = 100;
    Percent flash = 100;
    /// Hostile shots are ringed, and the hero's are faint.
    bool high_contrast = false;

    /// A flash's colour, as a wash over the picture or as a light.
    Colour wash(Colour colour) const { return colour.with_alpha(colour.a * flash / 100); }
    Colour glow(Colour colour) const {
        const auto dim = [&](std::uint8_t level) { return static_cast<std::uint8_t>(level * flash / 100); };
        return {dim(colour.r), dim(colour.g), dim(colour.b), colour.a};
    }
    /// Whether a figure that is struck, or a charged weapon, turns white, which cannot be done by halves.
    bool whitens() const { return flash >= 50; }
};

} // namespace td
