#pragma once

#include "sim/crowd.hpp"
#include "sim/trail.hpp"

#include <map>

namespace td {

/// Moves enemies for one tick, finding the way to the hero once for all of them.
class Gaits {
public:
    Gaits(Sim sim, const Hero& hero);

    /// True if it ran into something.
    bool move(Enemy& enemy);

private:
    Vec stride(Enemy& enemy);
    Vec toward_hero(const Enemy& enemy, Fixed speed);
    Vec toward(const Enemy& enemy, Vec goal, Fixed speed) const;
    bool in_view(const Enemy& enemy) const;
    Vec fleeing(const Enemy& enemy, Fixed speed);
    const Enemy* ward_of(Enemy& escort);
    Vec escorting(Enemy& enemy, Fixed speed);
    Vec circling(const Enemy& enemy, const gait::Circle& circle);
    Vec elbow_room(const Enemy& enemy) const;

    Sim sim_;
    const Hero& hero_;
    Crowd crowd_;
    /// In pixels.
    Rect view_;
    std::map<std::pair<Mover, Girth>, Trail> to_hero_;
};

} // namespace td
