#include "screens/loop.hpp"

#include "screens/metronome.hpp"

#include <thread>

namespace td {
namespace {

using Clock = std::chrono::steady_clock;

/// A running average, steady enough to read.
void blend(FrameTimes::Milliseconds& average, Clock::duration sample) {
    average += (sample - average) / 20;
}

void pass_events(Window& window, Game& game) {
    for (const DeviceEvent& event : window.poll()) {
        const auto* press = std::get_if<device::Pressed>(&event);
        if (press && press->button == Button::F11 && !press->repeat) window.toggle_full_screen();
        game.handle(event);
    }
}

} // namespace

void run_loop(Game& game, Window& window) {
    FrameTimes& times = game.shell().times;
    Metronome metronome;
    for (Clock::time_point last = Clock::now(); !game.is_over();) {
        game.shell().today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
        pass_events(window, game);
        const Clock::time_point start = Clock::now();
        const Clock::duration passed = start - std::exchange(last, start);
        for (int due = metronome.advance(passed); due > 0; --due) game.tick();
        const Clock::time_point ticked = Clock::now();
        const Canvas& picture = game.draw(metronome.fraction());
        blend(times.frame, passed);
        blend(times.tick, ticked - start);
        blend(times.draw, Clock::now() - ticked);

        window.set_title(game.window_title());
        window.hold_pointer(game.holds_pointer());
        window.show(picture);
        // Vsync may not wait at all. A little under a refresh leaves the pace to it when it does.
        std::this_thread::sleep_until(start + std::chrono::microseconds(900'000 / window.refresh_rate()));
    }
}

} // namespace td
