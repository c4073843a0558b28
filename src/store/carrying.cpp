#include "store/carrying.hpp"

#include "store/kit_format.hpp"

#include <nlohmann/json.hpp>

namespace td {
namespace {

std::vector<Loot> what_is_left_of(const std::vector<Loot>& gear, const Catalog& from, const Catalog& to) {
    std::vector<Loot> left;
    for (const Loot loot : gear) {
        if (const std::optional<Loot> same = find_loot(to, id_of(from, loot))) left.push_back(*same);
    }
    return left;
}

} // namespace

RunSetup carried_over(const RunSetup& setup, const Catalog& from, const Catalog& to) {
    RunSetup carried = setup;
    const auto enemy = [&](EnemyId& id) { id = to.enemies.id(from.enemies.name(id)); };
    carried.hero = to.heroes.find(from.heroes.name(setup.hero)).value_or(HeroId{});
    if (const std::optional<Flow>& flow = setup.flow) {
        // One of the catalog's may be made of several files.
        const std::optional<FlowId> own = from.flows.find(flow->name);
        carried.flow = own && from.flows[*own].file == flow->file ? to.flows[to.flows.id(flow->name)]
                                                                  : load_flow(flow->file, to);
    }
    carried.spec.reset();
    carried.gifts = what_is_left_of(setup.gifts, from, to);
    carried.terms.withheld = what_is_left_of(setup.terms.withheld, from, to);

    Rehearsal& stage = carried.rehearsal;
    if (stage.room) stage.room = to.rooms.id(from.rooms.name(*stage.room));
    if (stage.boss) enemy(*stage.boss);
    std::ranges::for_each(stage.foes, enemy);
    return carried;
}

Run rebuilt(const Run& run, const Catalog& from, const Catalog& to) {
    Kit kit = run.world.hero.kit;
    // A designer who has just died wants another go.
    if (kit.health <= 0) kit.health = max_health(from, kit);

    Run again{.setup = carried_over(run.setup, from, to)};
    again.world.floor.number = run.world.floor.number;
    again.world.hero.kit = read_kit(Field::of(json_of(kit, from)), to);
    regenerate(again, to, run.world.floor.seed);
    return again;
}

} // namespace td
