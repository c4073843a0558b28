#pragma once

#include "screens/controls.hpp"
#include "store/profile.hpp"
#include "view/painter.hpp"

namespace td {

/// Teaches the controls by play. A prompt comes when its control would help, and goes for good once the
/// player has used it.
class Tutor {
public:
    struct Moment;
    struct Lesson;

    /// Call once a tick. Adds to `learnt`.
    void follow(const World& world, const Catalog& catalog, const Controls& controls, Names& learnt);
    /// In the bottom band, where it hides no shot.
    void draw(Painter& painter, const Controls& controls) const;

private:
    const Lesson* shown_ = nullptr;
    /// For how much longer it stays, though it is no longer needed.
    Ticks lingers_ = 0;
    bool passed_ = false;
};

} // namespace td
