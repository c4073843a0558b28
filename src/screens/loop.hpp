#pragma once

#include "platform/window.hpp"
#include "screens/game.hpp"

namespace td {

/// Runs the game in the window until it is over: ticks at a fixed rate, frames at the display's.
void run_loop(Game& game, Window& window);

} // namespace td
