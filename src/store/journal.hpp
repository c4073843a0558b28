#pragma once

#include "store/store.hpp"

namespace td {

/// Follows one real run, and decides what of it goes into the store, and when.
class Journal {
public:
    /// Saves the run at once. It is new, or just loaded.
    Journal(Store& store, const Run& run);

    /// Call after each step. Saves after a cleared room and on a new floor, and records the end.
    void follow(const Run& run);

    /// For leaving. In a fight, what is saved is the moment before the room's door, with the wounds since.
    void save(const Run& run) const;

    /// During this run, in order.
    const std::vector<UnlockId>& earned() const { return earned_; }

private:
    Run to_keep(const Run& run) const;
    void note(const std::vector<UnlockId>& unlocks);

    Store& store_;
    /// The last moment at which nothing was under way.
    Run at_rest_;
    std::vector<UnlockId> earned_;
    bool ended_ = false;
};

} // namespace td
