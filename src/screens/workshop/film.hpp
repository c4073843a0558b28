#pragma once

#include "screens/workshop/bench.hpp"

#include <deque>

namespace td {

/// One build, recorded, and a place in it. After the generator's steps comes one more: the result.
class Film final : private BuildObserver {
public:
    /// Stands at the result.
    explicit Film(const Bench& bench);

    const Result<Floor>& result() const { return result_; }
    std::size_t length() const { return steps_.size() + 1; }
    std::size_t position() const { return position_; }
    bool at_result() const { return position_ == steps_.size(); }
    /// Null at the result, unless the build failed: then it is where the build stopped.
    const Sketch* sketch() const;
    std::string caption() const;
    /// What to keep in view. It holds still through a run of steps of one sort, so that the eye can follow.
    Rect bounds() const;

    /// Whether that step shows a placement that got stuck.
    bool is_setback(std::size_t position) const;

    bool is_running() const { return running_; }
    /// From the start, if it stands at the result.
    void run();
    /// Stops it there, or at the nearer end.
    void seek(std::ptrdiff_t position);
    /// False if there is none.
    bool seek_next_setback();
    void tick(int steps_a_second);

private:
    void see(BuildStep step) override;
    void frame_steps();

    std::deque<BuildStep> steps_;
    std::vector<Rect> bounds_;
    Result<Floor> result_;
    std::size_t position_;
    bool running_ = false;
    /// Toward the next step, in sixtieths.
    int progress_ = 0;
};

} // namespace td
