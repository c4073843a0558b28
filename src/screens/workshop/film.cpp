#include "screens/workshop/film.hpp"

#include "view/plan_view.hpp"

#include <fmt/core.h>

namespace td {
namespace {

/// A bare graph, boxes and tiles each have coordinates of their own.
int sort_of(const Sketch& sketch) {
    if (!sketch.tiles.bounds().empty()) return 2;
    return sketch.boxes.empty() ? 0 : 1;
}

/// A bare graph is wide and low. Its rows need room between them for labels.
void spread_rows(Sketch& graph) {
    for (Sketch::Node& node : graph.nodes) node.at.y *= 2;
}

} // namespace

Film::Film(const Bench& bench) : result_(bench.build(bench.seed, this)), position_(steps_.size()) {
    frame_steps();
}

void Film::see(BuildStep step) {
    // A huge flow can take more steps than memory holds. Its first and its last are the ones worth seeing.
    constexpr std::size_t most_steps = 4000;
    constexpr std::ptrdiff_t opening = 50;
    if (steps_.size() == most_steps) steps_.erase(steps_.begin() + opening);
    if (sort_of(step.sketch) == 0) spread_rows(step.sketch);
    steps_.push_back(std::move(step));
}

void Film::frame_steps() {
    for (std::size_t first = 0, past = 0; first < steps_.size(); first = past) {
        Rect all;
        for (; past < steps_.size() && sort_of(steps_[past].sketch) == sort_of(steps_[first].sketch);
             ++past) {
            const Rect more = bounds_of(steps_[past].sketch);
            if (!more.empty()) all = all.empty() ? more : all.joined(more);
        }
        bounds_.resize(past, all);
    }
    const Rect last = bounds_.empty() ? Rect{} : bounds_.back();
    bounds_.push_back(result_ ? result_->tiles.bounds() : last);
}

const Sketch* Film::sketch() const {
    if (!at_result()) return &steps_[position_].sketch;
    return result_ || steps_.empty() ? nullptr : &steps_.back().sketch;
}

std::string Film::caption() const {
    if (!at_result()) return steps_[position_].caption;
    if (!result_) return "No floor: " + result_.error().cause;
    const Floor& floor = *result_;
    const int loops = loops_of(floor);
    return fmt::format("Proved: {} rooms, {} loop{}{}{}", floor.rooms.size(), loops, loops == 1 ? "" : "s",
                       floor.flow.empty() ? "" : ", from ", floor.flow);
}

Rect Film::bounds() const {
    return bounds_[position_];
}

bool Film::is_setback(std::size_t position) const {
    if (position == steps_.size()) return !result_;
    const auto stuck = [](const auto& part) { return part.state == Sketch::State::Stuck; };
    const Sketch& sketch = steps_[position].sketch;
    return std::ranges::any_of(sketch.nodes, stuck) || std::ranges::any_of(sketch.boxes, stuck);
}

void Film::run() {
    if (at_result()) position_ = 0;
    running_ = true;
    progress_ = 0;
}

void Film::seek(std::ptrdiff_t position) {
    position_ = std::clamp<std::ptrdiff_t>(position, 0, std::ssize(steps_));
    running_ = false;
}

bool Film::seek_next_setback() {
    for (std::size_t ahead = 1; ahead <= length(); ++ahead) {
        const std::size_t position = (position_ + ahead) % length();
        if (!is_setback(position)) continue;
        seek(static_cast<std::ptrdiff_t>(position));
        return true;
    }
    return false;
}

void Film::tick(int steps_a_second) {
    if (!running_) return;
    progress_ += steps_a_second;
    position_ = std::min(position_ + (progress_ / ticks_per_second), steps_.size());
    progress_ %= ticks_per_second;
    running_ = !at_result();
}

} // namespace td
