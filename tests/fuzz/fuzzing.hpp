#pragma once

#include "bot/bot.hpp"
#include "sim/run.hpp"
#include "support/content.hpp"

namespace td {

inline std::string_view text_of(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// The bot plays, and now and then presses every button, since it has no use for much of what it is given.
inline void play_briefly(Run& run, const Catalog& catalog, Ticks ticks) {
    Bot bot;
    for (Ticks tick = 0; tick < ticks && !run.won; ++tick) {
        Input input = bot.decide(run.world, catalog);
        input.fire_held = input.fire_held || tick % 64 < 40;
        for (const Action action : all_of_enum<Action>())
            input.pressed[action] =
                input.pressed[action] || tick % 97 == 45 + (7 * static_cast<int>(index_of(action)));
        step(run, catalog, input);
    }
}

} // namespace td
