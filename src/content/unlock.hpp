#pragma once

#include "content/ids.hpp"
#include "core/names.hpp"

#include <string>
#include <variant>

namespace td {

/// What the profile counts over all runs. The last four keep the best of any one run, and not a sum.
enum class Feat : std::uint8_t {
    Kills,
    Rooms,
    Flawless,
    Grazes,
    Flips,
    Falls,
    Chests,
    Secrets,
    Purchases,
    Bargains,
    Synergies,
    Prisoners,
    Deaths,
    Wins,
    HardWins,
    Dailies,
    Depth,
    Coins,
    Weapons,
    Items,
};
constexpr auto names_of(Feat /*tag*/) {
    return name_list("kills", "rooms", "flawless", "grazes", "flips", "falls", "chests", "secrets",
                     "purchases", "bargains", "synergies", "prisoners", "deaths", "wins", "hard_wins",
                     "dailies", "depth", "coins", "weapons", "items");
}

/// The name that a feat is counted under, such as "kills" or, narrowed to a subject, "kills.rat".
std::string counter_of(Feat feat, std::string_view subject = {});

/// Something that is kept out of runs until a feat has been done often enough.
struct Unlock {
    /// Opens nothing by itself. Injection rules see the name of every unlock earned as a condition.
    struct Passage {
        std::string name;
        std::string text;
        ClipId icon{};
    };
    using Reward = std::variant<HeroId, WeaponId, ItemId, Passage>;

    /// In words for the player.
    std::string goal;
    std::string counter;
    int count = 1;
    Reward reward;
};

Unlock read_unlock(const Toml& source, const Catalog& catalog);

} // namespace td
