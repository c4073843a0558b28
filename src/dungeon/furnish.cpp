#include "dungeon/furnish.hpp"

#include "dungeon/furnish/steps.hpp"
#include "dungeon/lair.hpp"

namespace td {
namespace {

using namespace furnishing;

void mark_ends(Site& site) {
    for (Interior& room : site.rooms) {
        if (room.kind() == RoomKind::Entrance) room.mark(SpotKind::Start, mark::Start{});
        if (room.kind() == RoomKind::Exit) room.mark(SpotKind::Exit, mark::Exit{});
    }
}

void mark_boss(Site& site, EnemyId boss) {
    for (Interior& room : site.rooms) {
        if (room.kind() != RoomKind::Boss) continue;
        if (room.mark(SpotKind::Boss, mark::Enemy{boss})) site.floor.boss = boss;
    }
}

/// Straight in from its gate, so that whoever looks through the bars sees it.
void place_switches(Site& site) {
    constexpr int tiles_from_gate = 3;
    for (const DoorId id : site.floor.doors.ids()) {
        const Door& door = site.floor.doors[id];
        if (door.gate != Gate::Shortcut) continue;
        const Point wanted = door.tiles.corner() - step_to(door.side) * tiles_from_gate;
        site.rooms[door.room].mark_near(wanted, 0, mark::Switch{{id}});
    }
}

} // namespace

void furnish(Floor& floor, const Catalog& catalog, const FloorSpec& spec, Seed build_seed) {
    const auto stream = [&](std::string_view purpose) { return Rng(derive(build_seed, purpose)); };
    Site site(floor, catalog, spec);

    // What needs most space, or a particular place, goes first.
    fill_slots(site, stream("props"));
    mark_ends(site);
    mark_boss(site, draw_boss(spec, floor.seed));
    place_prizes(site, stream("prizes"));
    place_teleporters(site);
    place_switches(site);
    strew_cover(site, stream("cover"));
    raise_waves(site, stream("waves"));
}

} // namespace td
