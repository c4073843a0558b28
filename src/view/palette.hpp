#pragma once

#include "core/image.hpp"

/// The colours of the art's palette that code draws with.
namespace td::palette {

constexpr Colour ink = Colour::hex(0x0d0b1a);
constexpr Colour night = Colour::hex(0x1a1830);
constexpr Colour slate = Colour::hex(0x2a2845);
constexpr Colour stone = Colour::hex(0x565a78);
constexpr Colour ash = Colour::hex(0x7a819c);
constexpr Colour silver = Colour::hex(0xa8b0c4);
constexpr Colour white = Colour::hex(0xe4e8f0);
constexpr Colour umber = Colour::hex(0x4d2b24);
constexpr Colour bronze = Colour::hex(0xa06a3c);
constexpr Colour tan = Colour::hex(0xc9a582);
constexpr Colour wax = Colour::hex(0xeed9b0);
constexpr Colour cream = Colour::hex(0xfff6dc);
constexpr Colour blood = Colour::hex(0x7a1f1f);
constexpr Colour red = Colour::hex(0xc23b22);
constexpr Colour orange = Colour::hex(0xf2731e);
constexpr Colour gold = Colour::hex(0xffb632);
constexpr Colour yellow = Colour::hex(0xffe873);
constexpr Colour green = Colour::hex(0x74b055);
constexpr Colour deep = Colour::hex(0x14285a);
constexpr Colour blue = Colour::hex(0x3489c9);
constexpr Colour sky = Colour::hex(0x63cfe3);
constexpr Colour violet = Colour::hex(0x9552b8);

/// That many hundredths of the way from one to the other. It keeps the first one's alpha.
constexpr Colour mixed(Colour from, Colour to, int percent) {
    const auto mix = [&](int a, int b) { return static_cast<std::uint8_t>(a + ((b - a) * percent / 100)); };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), from.a};
}

} // namespace td::palette
