#pragma once

#include "report/balance.hpp"

namespace td {

/// Watches one run, and keeps its figures.
class Scorer {
public:
    Scorer(const Catalog& catalog, const Run& run);

    /// After each step.
    void watch(const World& world);

    /// `index` is the run's place among those asked for.
    Balance finish(const Run& run, Count index) &&;

private:
    /// A floor or a fight in progress.
    struct Spell {
        Tally at_start;
        /// Of a floor.
        int number = 0;
        /// Of a fight.
        std::optional<EnemyId> boss;
    };
    enum class End : std::uint8_t { Passed, Died, Left };

    static Attempts attempt(const Spell& spell, const Tally& now, End end);

    void begin_floor(const World& world);
    void end_floor(const Tally& tally, End end);
    void begin_fight(const World& world);
    void end_fight(const Tally& tally, End end);
    void note(const Event& event, const World& world);
    void note_finds(const World& world);
    void note_ground(const World& world);

    const Catalog& catalog_;
    Balance balance_;
    Spell floor_;
    std::optional<Spell> fight_;
    /// What has been counted on this floor so far.
    EnumArray<Pace, int> on_floor_;
    /// Pickups with lower ids have been counted.
    EntityId next_find_{};
    AreaId area_{};
    IdVector<AreaId, bool> visited_;
    bool revisiting_ = false;
    Ticks backtracking_ = 0;
    int wounds_ = 0;
    int hits_ = 0;
    int synergies_ = 0;
};

} // namespace td
