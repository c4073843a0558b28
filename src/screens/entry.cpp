#include "screens/entry.hpp"

#include "core/overloaded.hpp"
#include "sim/feel.hpp"
#include "store/unlocks.hpp"

#include <fmt/format.h>

namespace td {
namespace {

constexpr std::array<const char*, best_quality> quality_words{"Plain", "Fine", "Grand"};
constexpr std::array<Colour, best_quality> quality_colours{palette::wax, palette::sky, palette::gold};

std::string seconds_text(Ticks ticks) {
    return fmt::format("{:.2g} s", static_cast<double>(ticks) / ticks_per_second);
}

std::string stat_text(Stat stat, int amount) {
    std::string words(name_of(stat));
    std::ranges::replace(words, '_', ' ');
    if (stat == Stat::Flight || stat == Stat::GhostShots || stat == Stat::FreeLocks) return words;
    return fmt::format("{} {:+}{}", words, amount, stat >= Stat::Damage ? "%" : "");
}

void add_stats(Entry& entry, const Perks& perks) {
    constexpr auto whens =
        name_list("", "At one heart: ", "At full health: ", "Standing still: ", "Moving: ", "With {} coins: ",
                  "When empty: ", "Fully loaded: ", "In armour: ", "Unhurt: ");
    static_assert(whens.size() == names_of(Condition{}).size());
    std::vector<std::string> changes;
    for (const Stat stat : all_of_enum<Stat>()) {
        if (perks.adds[stat] != 0) changes.push_back(stat_text(stat, perks.adds[stat]));
    }
    if (changes.empty()) return;
    const std::string when = fmt::format(fmt::runtime(whens[index_of(perks.adds_when)]), feel::riches);
    std::string line = fmt::format("{}{}", when, fmt::join(changes, ", "));
    line[0] = static_cast<char>(std::toupper(line[0]));
    entry.facts.push_back(line);
}

/// One pip, and one more for each of these that the value reaches.
Entry::Gauge gauge(std::string_view name, int value, const std::array<int, Entry::Gauge::pips - 1>& steps) {
    return {name,
            1 + static_cast<int>(std::ranges::count_if(steps, [&](int step) { return value >= step; }))};
}

Entry gear_entry(const Gear& gear, std::string_view noun) {
    return {gear.label.icon, gear.label.name, quality_colours[gear.quality - 1],
            fmt::format("{} {}", quality_words[gear.quality - 1], noun), gear.label.text};
}

/// "a Moth", but "the Rat King".
std::string with_article(const EnemyKind& enemy) {
    if (enemy.name.starts_with("The ")) return "the " + enemy.name.substr(4);
    if (enemy.rank != Rank::Common) return enemy.name;
    return (enemy.name.find_first_of("AEIOU") == 0 ? "an " : "a ") + enemy.name;
}

std::string fate_text(const Catalog& catalog, const Record& record) {
    const std::optional<EnemyId> killer = catalog.enemies.find(record.killer);
    switch (record.fate) {
    case Fate::Won: return "Relit the furnace";
    case Fate::Slain:
        return "Put out by " + (killer ? with_article(catalog.enemies[*killer]) : record.killer);
    case Fate::Fell: return "Put out by a fall";
    case Fate::Trapped: return "Put out by a trap or a blast";
    case Fate::Abandoned: break;
    }
    return "Given up";
}

} // namespace

Entry entry_of(const Catalog& catalog, HeroId id) {
    const HeroKind& hero = catalog.heroes[id];
    Entry entry{hero.poses.idle, hero.name, palette::wax, "Hero", hero.text};
    add_stats(entry, hero.perks);
    return entry;
}

Entry entry_of(const Catalog& catalog, WeaponId id) {
    const Weapon& weapon = catalog.weapons[id];
    Entry entry = gear_entry(weapon, "weapon");
    std::vector<int> damages;
    for (const AttackId attack : weapon.attacks) {
        const int damage = catalog.projectiles[catalog.attacks[attack].projectile].damage;
        if (damage > 0 && std::ranges::count(damages, damage) == 0) damages.push_back(damage);
    }
    if (!damages.empty()) entry.facts.push_back(fmt::format("A hit does {}", fmt::join(damages, ", ")));
    entry.facts.push_back(
        fmt::format("{} every {}", weapon.magazine ? "Fires" : "Swings", seconds_text(weapon.cooldown)));
    if (!damages.empty()) entry.gauges.push_back(gauge("Hit", std::ranges::max(damages), {4, 7, 12, 20, 40}));
    entry.gauges.push_back(gauge("Rate", 60 * ticks_per_second / weapon.cooldown, {80, 130, 200, 320, 500}));
    if (weapon.magazine) entry.gauges.push_back(gauge("Load", weapon.magazine->size, {3, 6, 10, 20, 40}));
    if (weapon.charge) entry.facts.back() += ", charges in " + seconds_text(weapon.charge->ticks);
    if (weapon.wind_up) entry.facts.back() += ", then " + seconds_text(weapon.wind_up->cooldown);
    if (weapon.magazine)
        entry.facts.push_back(
            fmt::format("Loads {} in {}", weapon.magazine->size, seconds_text(weapon.magazine->reload)));
    add_stats(entry, weapon.perks);
    const char* unlimited = weapon.costs_coins ? "Each shot costs a coin" : "Never runs out";
    entry.facts.push_back(weapon.ammo ? fmt::format("Holds {}", *weapon.ammo) : unlimited);
    return entry;
}

Entry entry_of(const Catalog& catalog, ItemId id) {
    const Item& item = catalog.items[id];
    Entry entry = gear_entry(item, item.active ? "active item" : "item");
    add_stats(entry, item.perks);
    if (item.active) entry.facts.push_back(fmt::format("Ready again after {} kills", item.active->kills));
    return entry;
}

Entry entry_of(const Catalog& catalog, SynergyId id) {
    const Synergy& synergy = catalog.synergies[id];
    const Label& weapon = catalog.weapons[synergy.weapon].label;
    Entry entry{weapon.icon, synergy.name, palette::green, "Synergy", synergy.text};
    std::vector<std::string> partners;
    for (const Loot partner : synergy.partners) {
        partners.push_back(label_of(catalog, partner).name);
        entry.gear.push_back(label_of(catalog, partner).icon);
    }
    if (!entry.gear.empty()) entry.partner = entry.gear.front();
    if (entry.gear.size() == 1) entry.gear.clear();
    add_stats(entry, synergy.perks);
    entry.facts.push_back(fmt::format("{} in hand, with {}", weapon.name, fmt::join(partners, " or ")));
    return entry;
}

Entry entry_of(const Catalog& catalog, EnemyId id) {
    const EnemyKind& enemy = catalog.enemies[id];
    const bool common = enemy.rank == Rank::Common;
    std::string kind(common ? name_of(enemy.role) : name_of(enemy.rank));
    kind[0] = static_cast<char>(std::toupper(kind[0]));
    return {enemy.poses.idle, enemy.name, common ? palette::wax : palette::orange,
            fmt::format("{}, {} health", kind, enemy.health), enemy.text};
}

Entry entry_of(const Catalog& catalog, UnlockId id, const Profile& profile) {
    const Unlock& unlock = catalog.unlocks[id];
    Entry entry = std::visit(
        Overloaded{[](const Unlock::Passage& passage) {
                       return Entry{.icon = passage.icon, .name = passage.name, .text = passage.text};
                   },
                   [&](auto opened) { return entry_of(catalog, opened); }},
        unlock.reward);
    entry.known = has_earned(profile, catalog, id);
    entry.progress = {entry.known ? unlock.count : profile.count(unlock.counter), unlock.count};
    entry.facts = {entry.known ? "Unlocked" : fmt::format("{} of {}", entry.progress->done, unlock.count)};
    entry.kind = unlock.goal;
    if (!entry.known) entry.colour = palette::silver;
    return entry;
}

Entry entry_of(const Catalog& catalog, const Record& record) {
    const std::optional<HeroId> hero = catalog.heroes.find(record.hero);
    const Tally& tally = record.tally;
    Entry entry{catalog.heroes[hero.value_or(HeroId{})].poses.idle,
                fate_text(catalog, record),
                record.fate == Fate::Won ? palette::gold : palette::wax,
                fmt::format("{}, floor {}, {}", hero ? catalog.heroes[*hero].name : record.hero, record.floor,
                            clock_text(tally.ticks)),
                terms_text(record),
                {record.date, fmt::format("Seed {}", number_of(record.seed))}};
    entry.ledger = {{"Floor", std::to_string(record.floor)},
                    {"Time", clock_text(tally.ticks)},
                    {"Rooms", std::to_string(tally.fights_won)},
                    {"Foes", std::to_string(tally.kills)},
                    {"Wounds", std::to_string(tally.wounds)}};
    entry.depth = record.floor;
    if (const std::optional<EnemyId> killer = catalog.enemies.find(record.killer))
        entry.killer = catalog.enemies[*killer].poses.idle;
    for (const std::string& name : record.gear) {
        if (const std::optional<Loot> gear = find_loot(catalog, name))
            entry.gear.push_back(label_of(catalog, *gear).icon);
    }
    return entry;
}

std::string clock_text(Ticks ticks) {
    const int seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string terms_text(const Record& record) {
    std::vector<std::string_view> words;
    if (record.mode != RunMode::Ordinary)
        words.emplace_back(record.mode == RunMode::Daily ? "Daily" : "Seeded");
    if (record.hard) words.emplace_back("Hard");
    if (record.assisted) words.emplace_back("Assisted");
    return fmt::format("{}", fmt::join(words, ", "));
}

} // namespace td
