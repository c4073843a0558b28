#pragma once

#include "sim/world.hpp"

namespace td {

/// What a shot's motions made of it in one tick.
struct Steering {
    /// A motion has put it in its place, so it neither flies on nor meets walls.
    bool placed = false;
    /// It is a blade in the hero's hand.
    bool held = false;
    /// A wall turns it back rather than ends it.
    bool comes_back = false;
    /// It has come all the way back.
    bool caught = false;
};

/// Lets a shot's own motions work on it, and those that the hero's perks give to what flies freely.
Steering steer(Sim sim, const Hero& hero, Shot& shot, const std::vector<const Motion*>& from_perks);

} // namespace td
