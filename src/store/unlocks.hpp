#pragma once

// What a profile has opened, and the one place where that enters a run: its set-up.

#include "store/profile.hpp"

#include <chrono>

namespace td {

/// Grants every unlock whose goal has been reached, and returns those that are new.
std::vector<UnlockId> earn_unlocks(Profile& profile, const Catalog& catalog);

bool has_earned(const Profile& profile, const Catalog& catalog, UnlockId unlock);

/// The unlock that still keeps a hero shut, if any.
std::optional<UnlockId> lock_on(const Profile& profile, const Catalog& catalog, HeroId hero);

/// The one last chosen, or the first if that one is gone.
HeroId chosen_hero(const Profile& profile, const Catalog& catalog);

/// With the hero and the difficulty last chosen, and without the gear that is still locked.
RunSetup ordinary_setup(const Profile& profile, const Catalog& catalog, Seed seed);

/// With the hero last chosen, and nothing else of the profile.
RunSetup seeded_setup(const Profile& profile, const Catalog& catalog, Seed seed);

/// The seed is the date's digits, such as 20270102, and the heroes take turns.
RunSetup daily_setup(const Catalog& catalog, std::chrono::sys_days day);

/// Such as "2027-01-02".
std::string date_text(std::chrono::sys_days day);

} // namespace td
