#include "store/unlocks.hpp"

#include <fmt/core.h>

namespace td {

std::vector<UnlockId> earn_unlocks(Profile& profile, const Catalog& catalog) {
    std::vector<UnlockId> earned;
    for (const UnlockId id : catalog.unlocks.ids()) {
        const Unlock& unlock = catalog.unlocks[id];
        if (profile.count(unlock.counter) < unlock.count) continue;
        if (profile.unlocks.insert(catalog.unlocks.name(id)).second) earned.push_back(id);
    }
    return earned;
}

bool has_earned(const Profile& profile, const Catalog& catalog, UnlockId unlock) {
    return profile.unlocks.contains(catalog.unlocks.name(unlock));
}

std::optional<UnlockId> lock_on(const Profile& profile, const Catalog& catalog, HeroId hero) {
    for (const UnlockId id : catalog.unlocks.ids()) {
        const auto* opened = std::get_if<HeroId>(&catalog.unlocks[id].reward);
        if (opened && *opened == hero && !has_earned(profile, catalog, id)) return id;
    }
    return std::nullopt;
}

HeroId chosen_hero(const Profile& profile, const Catalog& catalog) {
    const std::optional<HeroId> hero = catalog.heroes.find(profile.hero);
    return hero && !lock_on(profile, catalog, *hero) ? *hero : HeroId{};
}

RunSetup ordinary_setup(const Profile& profile, const Catalog& catalog, Seed seed) {
    RunSetup setup{.seed = seed,
                   .hero = chosen_hero(profile, catalog),
                   .terms = {.hard = profile.hard && profile.has_won()},
                   .mode = RunMode::Ordinary,
                   .unlocks = {profile.unlocks.begin(), profile.unlocks.end()}};
    for (const UnlockId id : catalog.unlocks.ids()) {
        if (has_earned(profile, catalog, id)) continue;
        const Unlock::Reward& reward = catalog.unlocks[id].reward;
        if (const auto* weapon = std::get_if<WeaponId>(&reward)) setup.terms.withheld.emplace_back(*weapon);
        if (const auto* item = std::get_if<ItemId>(&reward)) setup.terms.withheld.emplace_back(*item);
    }
    return setup;
}

RunSetup seeded_setup(const Profile& profile, const Catalog& catalog, Seed seed) {
    return {.seed = seed, .hero = chosen_hero(profile, catalog), .mode = RunMode::Seeded};
}

RunSetup daily_setup(const Catalog& catalog, std::chrono::sys_days day) {
    std::string digits = date_text(day);
    std::erase(digits, '-');
    const auto turn = static_cast<std::size_t>(day.time_since_epoch().count()) % catalog.heroes.size();
    return {.seed = parse_seed(digits), .hero = static_cast<HeroId>(turn), .mode = RunMode::Daily};
}

std::string date_text(std::chrono::sys_days day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

} // namespace td
