#pragma once

#include "view/frame.hpp"

#include <deque>

namespace td {

/// What a fight leaves on the floor. The oldest of it makes way for the new.
class Litter {
public:
    void add_remains(ClipId clip, Vec at, bool mirrored = false);
    /// Strewn a little, so that a row of broken pots is not a row of stamps.
    void add_debris(ClipId clip, Vec at);
    /// What a shot throws out to the side. It lies where it falls.
    void add_casing(Vec at, Angle aim);

    /// Call after each step.
    void update();
    void draw(const Frame& frame) const;

private:
    struct Stain {
        Sprite sprite;
        Vec at;
    };
    struct Casing {
        Vec at;
        Vec velocity;
        Fixed height;
        Fixed rise;
    };

    std::deque<Stain> remains_;
    std::deque<Casing> casings_;
    Rng rng_;
};

} // namespace td
