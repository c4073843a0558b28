#pragma once

// What the inventory, the codex and the history say about each thing. Numbers come from the definitions, so
// they cannot drift from the rules.

#include "screens/widgets.hpp"
#include "store/profile.hpp"
#include "view/palette.hpp"

namespace td {

struct Entry {
    struct Progress {
        int done;
        int whole;
    };

    /// A rough measure, as a row of pips.
    struct Gauge {
        static constexpr int pips = 6;
        std::string_view name;
        int lit;
    };

    ClipId icon{};
    std::string name;
    Colour colour = palette::gold;
    /// Under the name, such as "Fine weapon".
    std::string kind;
    std::string text;
    std::vector<std::string> facts;
    std::vector<ClipId> gear;
    std::optional<Progress> progress;
    /// Otherwise it shows unlit.
    bool known = true;
    /// What a synergy joins the weapon with.
    std::optional<ClipId> partner;
    std::vector<Gauge> gauges;
    /// On a card it takes the place of `kind`.
    Ledger ledger;
    /// The floor that a run ended on, and what ended it.
    std::optional<int> depth;
    std::optional<ClipId> killer;
};

Entry entry_of(const Catalog& catalog, HeroId id);
Entry entry_of(const Catalog& catalog, WeaponId id);
Entry entry_of(const Catalog& catalog, ItemId id);
Entry entry_of(const Catalog& catalog, SynergyId id);
Entry entry_of(const Catalog& catalog, EnemyId id);
/// What it opens, under its goal.
Entry entry_of(const Catalog& catalog, UnlockId id, const Profile& profile);
Entry entry_of(const Catalog& catalog, const Record& record);

/// Such as "12:05".
std::string clock_text(Ticks ticks);
/// Such as "Daily, Assisted", or nothing for an ordinary run.
std::string terms_text(const Record& record);

} // namespace td
