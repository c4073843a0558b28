#pragma once

#include "report/ending.hpp"
#include "report/histogram.hpp"

namespace td {

/// What is measured of a run's tempo and economy.
enum class Pace : std::uint8_t {
    FirstFight,
    FirstWeapon,
    HitsAKill,
    RoomFight,
    GuardianFight,
    BossFight,
    WinningRun,
    Backtracking,
    Synergies,
    // For each floor that was finished.
    GearChests,
    OtherChests,
    Gear,
    Purchases,
    Coins,
    Keys,
    Locks,
    Healing,
};
constexpr auto names_of(Pace /*tag*/) {
    return name_list("seconds to the first fight", "seconds to the first new weapon",
                     "hits a kill in the first fight", "seconds in an ordinary room",
                     "seconds with a guardian", "seconds with a boss", "minutes in a winning run",
                     "% of a run on ground seen before", "synergies in a winning run",
                     "chests of gear opened on a floor", "other chests opened on a floor",
                     "gear found on a floor", "purchases on a floor", "coins found on a floor",
                     "keys found on a floor", "locks on a floor", "half hearts found on a floor");
}

/// Attempts at one floor, or at one boss.
struct Attempts {
    Count tried = 0;
    Count passed = 0;
    Count unhurt = 0;
    Count deaths = 0;
    Count wounds = 0;
    /// Of those passed.
    Histogram seconds;

    void add(const Attempts& other);
};

/// What one kind of enemy did to the hero.
struct Toll {
    Count wounds = 0;
    Count deaths = 0;

    void add(const Toll& other) {
        wounds += other.wounds;
        deaths += other.deaths;
    }
};

/// What came of some runs. None of it depends on the machine or the number of threads.
struct Balance {
    /// By the order in which they were asked for.
    std::map<Count, Ending> endings;
    /// Likewise, why each of the other seeds gave no floor. They count toward nothing else.
    std::map<Count, std::string> failures;
    std::map<int, Attempts> floors;
    /// The seconds that ordinary rooms took, by floor.
    std::map<int, Histogram> rooms;
    /// By the floor that each was met on.
    std::map<std::pair<int, EnemyId>, Attempts> bosses;
    /// Falls, traps and kegs come under no enemy.
    std::map<std::optional<EnemyId>, Toll> causes;
    EnumArray<Pace, Histogram> paces;

    void add(const Balance& other);
    Count runs_that(Verdict verdict) const;
};

std::string balance_text(const Balance& balance, const Catalog& catalog);

} // namespace td
