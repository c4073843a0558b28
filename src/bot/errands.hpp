#pragma once

#include "sim/trail.hpp"
#include "sim/world.hpp"

namespace td {

/// What the bot does between fights: always the nearest thing left, with the boss and the exit last.
class Errands {
public:
    struct Errand {
        Vec place;
        /// Whether it ends with the Use key rather than by getting there.
        bool needs_use = false;
        /// In steps. It makes an errand wait for others.
        int reluctance = 0;
    };

    Input pursue(const World& world, const Catalog& catalog);
    void interrupt() { journey_.reset(); }

private:
    struct Journey {
        Errand errand;
        Trail trail;
        Ticks deadline;
    };

    void plan(const World& world, const std::vector<Errand>& errands);
    std::optional<TeleporterId> short_cut(const World& world) const;

    std::optional<Journey> journey_;
    /// Places on this floor that it set out for and did not finish with in time.
    std::vector<Vec> given_up_;
    Ticks last_tick_ = 0;
};

} // namespace td
