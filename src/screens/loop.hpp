#pragma once

#include "screens/game.hpp"
#include "screens/metronome.hpp"

namespace td {

/// Runs a game in a window: ticks at a fixed rate, frames at the display's.
class Loop {
public:
    using Clock = std::chrono::steady_clock;

    Loop(Game& game, Window& window) : game_(game), window_(window) {}

    /// By the real clock, until the game is over.
    void run();
    /// Takes the events, makes the ticks that are due after so much more time, and shows the picture.
    void frame(Clock::duration passed);

private:
    Game& game_;
    Window& window_;
    Metronome metronome_;
};

} // namespace td
