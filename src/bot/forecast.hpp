#pragma once

#include "bot/eyes.hpp"

namespace td {

/// Where harm is expected in each of the next few moments, as far as the hero could get to it.
class Forecast {
public:
    /// A moment is short enough that no shot can jump over the hero, and all of them outlast a roll.
    static constexpr Ticks moment_ticks = 2;
    static constexpr int moments = 16;
    static constexpr Ticks horizon = moments * moment_ticks;

    enum class Peril : std::uint8_t { None, Close, Hit };

    /// Carries what was seen forward, to the present and beyond.
    void update(const World& world, const Eyes& eyes);

    /// For a hero at that place, a whole number of moments from now.
    Peril at(Vec place, Ticks later) const;

private:
    struct Disc {
        Vec centre;
        Fixed radius;
        /// For a hero that touches it.
        Peril peril = Peril::Hit;
    };

    void follow(const World& world, Threat threat, Ticks age);
    void add(Vec hero, Disc disc, Ticks later);

    std::array<std::vector<Disc>, moments> discs_;
};

} // namespace td
