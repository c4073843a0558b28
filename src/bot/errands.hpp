#pragma once

#include "bot/wants.hpp"
#include "sim/trail.hpp"

namespace td {

/// The bot's mind between fights, for one floor: it takes the most urgent errand, and finds the way.
class Errands {
public:
    Input think(const World& world, const Catalog& catalog);

    /// After a fight it looks about afresh.
    void interrupt() { journey_.reset(); }

private:
    struct Journey {
        Errand errand;
        Trail trail;
        Ticks deadline;
    };

    /// True if there is something new to do, or something is done.
    bool review(const World& world, const Catalog& catalog);
    void set_out(const World& world);
    std::optional<TeleporterId> short_cut(const World& world) const;
    Input travel(const World& world, const Catalog& catalog);

    Noticed noticed_;
    std::vector<Errand> errands_;
    std::optional<Journey> journey_;
    /// Places that it set out for and did not finish with in time.
    std::vector<Vec> given_up_;
    Ticks review_at_ = 0;
};

} // namespace td
