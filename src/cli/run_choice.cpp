#include "cli/run_choice.hpp"

namespace td {

RunSetup RunChoice::setup(const Catalog& catalog) const {
    const auto enemy_named = [&](const std::string& name, bool common) {
        const EnemyId id = catalog.enemies.id(name);
        if ((catalog.enemies[id].rank == Rank::Common) != common)
            throw InputError("'" + name + (common ? "' is a boss: use --boss" : "' is no boss: use --foe"));
        return id;
    };

    RunSetup setup{floor.seed, floor.number, hero ? catalog.heroes.id(*hero) : HeroId{},
                   floor.checked_flow(catalog)};
    if (room) setup.rehearsal.room = catalog.rooms.id(*room);
    if (boss) setup.rehearsal.boss = enemy_named(*boss, false);
    for (const std::string& name : foes) setup.rehearsal.foes.push_back(enemy_named(name, true));
    for (const std::string& name : gifts) setup.gifts.push_back(loot_named(catalog, name));
    return setup;
}

RunSetup RunChoice::workshop_setup(const Catalog& catalog) const {
    if (room || boss || !foes.empty())
        throw InputError("the workshop builds whole floors, and cannot go with --room, --boss or --foe");
    return setup(catalog);
}

} // namespace td
