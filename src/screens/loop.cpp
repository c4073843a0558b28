#include "screens/loop.hpp"

#include <thread>

namespace td {
namespace {

/// A running average, steady enough to read.
void blend(FrameTimes::Milliseconds& average, Loop::Clock::duration sample) {
    average += (sample - average) / 20;
}

} // namespace

void Loop::run() {
    for (Clock::time_point last = Clock::now(); !game_.is_over();) {
        game_.shell().today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
        const Clock::time_point start = Clock::now();
        frame(start - std::exchange(last, start));
        // Vsync may not wait at all. A little under a refresh leaves the pace to it when it does.
        std::this_thread::sleep_until(start + std::chrono::microseconds(900'000 / window_.refresh_rate()));
    }
}

void Loop::frame(Clock::duration passed) {
    for (const DeviceEvent& event : window_.poll()) game_.handle(event);
    const Clock::time_point start = Clock::now();
    for (int due = metronome_.advance(passed * game_.speed() / 100); due > 0; --due) game_.tick();
    const Clock::time_point ticked = Clock::now();
    const Canvas& picture = game_.draw(metronome_.fraction());
    FrameTimes& times = game_.shell().times;
    blend(times.frame, passed);
    blend(times.tick, ticked - start);
    blend(times.draw, Clock::now() - ticked);

    window_.set_display(game_.display());
    window_.set_title(game_.window_title());
    window_.hold_pointer(game_.holds_pointer());
    window_.rumble(game_.rumble());
    window_.show(picture);
}

} // namespace td
