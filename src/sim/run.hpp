#pragma once

#include "dungeon/rehearsal.hpp"
#include "sim/world.hpp"

namespace td {

/// Seeded and daily runs have the same floors for everyone: unlocks and items held do not shape those.
enum class RunMode : std::uint8_t { Seeded, Daily, Ordinary };
constexpr auto names_of(RunMode /*tag*/) {
    return name_list("seeded", "daily", "ordinary");
}

struct RunSetup {
    Seed seed{};
    int floor = 1;
    HeroId hero{};
    /// A designer's flow and settings, for the floor that the run starts on.
    std::optional<Flow> flow;
    std::optional<FloorSpec> spec;
    /// In place of that floor.
    Rehearsal rehearsal;
    /// Handed over at the start.
    std::vector<Loot> gifts;
    Terms terms;
    RunMode mode{};
    /// The names of the unlocks earned before it began.
    std::vector<std::string> unlocks;
    /// These two tell it from the player's other runs, and the rules never read them.
    std::string id;
    std::string date;
};

enum class Outcome : std::uint8_t { Playing, Died, Won };

/// One descent, from its first floor to death or victory.
struct Run {
    RunSetup setup;
    World world;
    bool won = false;
    /// The player has been shown what lies ahead.
    bool assisted = false;

    Outcome outcome() const {
        if (won) return Outcome::Won;
        return world.hero.stance == Stance::Dead ? Outcome::Died : Outcome::Playing;
    }
};

/// Throws an InputError if what it asks for cannot be staged, or NoFloor if the seed gives no floor.
Run start_run(const Catalog& catalog, RunSetup setup);

/// Steps the world, and goes down when the hero has taken the exit.
void step(Run& run, const Catalog& catalog, const Input& input);

/// Goes to the next floor, or wins if this is the last.
void descend(Run& run, const Catalog& catalog);

/// Builds the current floor again from another seed. The hero keeps its kit.
void regenerate(Run& run, const Catalog& catalog, Seed seed);

} // namespace td
