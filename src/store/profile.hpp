#pragma once

#include "sim/run.hpp"

#include <map>
#include <set>

namespace td {

enum class Fate : std::uint8_t { Won, Slain, Fell, Trapped, Abandoned };
constexpr auto names_of(Fate /*tag*/) {
    return name_list("won", "slain", "fell", "trapped", "abandoned");
}

/// A run that has ended.
struct Record {
    std::string id;
    std::string date;
    RunMode mode{};
    Seed seed{};
    std::string hero;
    bool hard = false;
    bool assisted = false;
    Fate fate{};
    /// Empty unless it was slain.
    std::string killer;
    int floor = 0;
    Tally tally;
    /// Weapons, and then items.
    std::vector<std::string> gear;
};

/// A run that is still being played counts as abandoned.
Record record_of(const Run& run, const Catalog& catalog);

using Names = std::set<std::string, std::less<>>;

/// What lasts from run to run. It names all content by string id, even in memory, so what a mod or another
/// release put there is carried along untouched.
struct Profile {
    static constexpr std::size_t longest_history = 200;

    /// By counter_of.
    std::map<std::string, int, std::less<>> feats;
    /// Earned for good, even if a goal is later raised.
    Names unlocks;
    /// What the codex shows.
    Names enemies;
    Names gear;
    Names synergies;
    /// The controls that need no more teaching.
    Names lessons;
    /// As last chosen.
    std::string hero;
    bool hard = false;
    /// The oldest first.
    std::vector<Record> history;

    int count(std::string_view counter) const {
        const auto found = feats.find(counter);
        return found == feats.end() ? 0 : found->second;
    }
    bool has_won() const { return count(counter_of(Feat::Wins)) > 0; }
    bool has_ended(std::string_view run_id) const {
        return std::ranges::count(history, run_id, &Record::id) > 0;
    }
};

/// Notes what the last step showed and achieved.
void witness(Profile& profile, const World& world, const Catalog& catalog);

void add_record(Profile& profile, Record record);

} // namespace td
