#include "screens/browser.hpp"
#include "screens/screens.hpp"

#include <fmt/core.h>

namespace td {
namespace {

using Shelf = Browser::Shelf;

Entry unknown(const Entry& entry, std::string hint) {
    return {.icon = entry.icon,
            .name = "???",
            .colour = palette::ash,
            .text = std::move(hint),
            .known = false,
            .partner = entry.partner};
}

Shelf counted(Shelf shelf, std::string_view verb) {
    shelf.note = fmt::format("{} of {} {}", std::ranges::count(shelf.entries, true, &Entry::known),
                             shelf.entries.size(), verb);
    return shelf;
}

/// The first floor that may hold it. Those that are only summoned come last.
int first_floor_of(const Catalog& catalog, EnemyId enemy) {
    int first = max_floor;
    for (const FloorSpec& spec : catalog.floors) {
        const bool in_waves =
            std::ranges::any_of(spec.waves.enemies, [&](const auto& odds) { return odds.value == enemy; });
        if (in_waves || std::ranges::count(spec.bosses, enemy) > 0) first = std::min(first, spec.number);
    }
    return first;
}

Shelf bestiary(const Catalog& catalog, const Profile& profile, bool bosses) {
    std::multimap<int, EnemyId> by_floor;
    for (const EnemyId id : catalog.enemies.ids()) {
        if ((catalog.enemies[id].rank != Rank::Common) == bosses)
            by_floor.emplace(first_floor_of(catalog, id), id);
    }
    Shelf shelf{bosses ? "Bosses" : "Foes", bosses ? Browser::Layout::Portraits : Browser::Layout::Icons};
    for (const auto& [floor, id] : by_floor) {
        const std::string& name = catalog.enemies.name(id);
        const std::string haunt =
            floor == max_floor ? "Comes with others" : fmt::format("From floor {}", floor);
        Entry entry = entry_of(catalog, id);
        entry.facts = {fmt::format("{}. Beaten: {}", haunt, profile.count(counter_of(Feat::Kills, name)))};
        shelf.entries.push_back(profile.enemies.contains(name) ? entry : unknown(entry, haunt + "."));
    }
    return counted(std::move(shelf), "met");
}

template <class Id, class T>
Shelf finds(const char* title, Browser::Layout layout, const Catalog& catalog, const Table<Id, T>& table,
            const Names& found) {
    Shelf shelf{title, layout};
    for (const Id id : table.ids()) {
        const Entry entry = entry_of(catalog, id);
        shelf.entries.push_back(found.contains(table.name(id)) ? entry : unknown(entry, "Not found yet."));
    }
    std::ranges::stable_partition(shelf.entries, &Entry::known);
    return counted(std::move(shelf), "found");
}

Shelf goals(const Catalog& catalog, const Profile& profile) {
    Shelf shelf{"Unlocks", Browser::Layout::Rows};
    for (const UnlockId id : catalog.unlocks.ids()) shelf.entries.push_back(entry_of(catalog, id, profile));
    return counted(std::move(shelf), "earned");
}

} // namespace

std::unique_ptr<Screen> codex_screen(const Shell& shell, CodexShelf first) {
    using enum Browser::Layout;
    const Catalog& catalog = shell.catalog;
    const Profile& profile = shell.store.profile();
    auto codex = std::make_unique<Browser>(
        "codex", std::vector{bestiary(catalog, profile, false), bestiary(catalog, profile, true),
                             finds("Weapons", Weapons, catalog, catalog.weapons, profile.gear),
                             finds("Items", Items, catalog, catalog.items, profile.gear),
                             finds("Synergies", Pairs, catalog, catalog.synergies, profile.synergies),
                             goals(catalog, profile)});
    codex->open_shelf(index_of(first));
    return codex;
}

} // namespace td
