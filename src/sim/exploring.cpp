#include "sim/exploring.hpp"

#include "sim/doors.hpp"

namespace td {
namespace {

void tread(World& world, const Hero& hero, Opener& opener) {
    constexpr Fixed reach = 10;
    if (opener.used || !(hero.position - centre_of(opener.tile)).within(reach)) return;
    opener.used = true;
    world.announce(opener.sector ? Cue::Gear : Cue::Switch, centre_of(opener.tile));
    for (const DoorId door : opener.opens) unlock(world, door);
}

} // namespace

void explore(World& world, const Hero& hero) {
    world.area = world.areas.at(tile_at(hero.position)).value_or(world.area);
    world.seen[world.area] = true;
    if (const auto gate = gate_in_view(world)) world.seen[Areas::of(world.floor.doors[*gate].room)] = true;

    for (Opener& opener : world.openers) tread(world, hero, opener);
    for (Teleporter& pad : world.teleporters) {
        if (pad.lit || Areas::of(pad.room) != world.area || !world.cleared[pad.room]) continue;
        pad.lit = true;
        world.announce(Cue::TeleporterLit, centre_of(pad.tile));
    }
}

std::optional<DoorId> gate_in_view(const World& world) {
    for (const DoorId id : world.floor.doors.ids()) {
        const Door& door = world.floor.doors[id];
        const bool shut = door.gate == Gate::Shortcut && world.doors[id].locked;
        if (shut && world.areas.at(door.tiles.corner()) == world.area) return id;
    }
    return std::nullopt;
}

bool can_teleport(const World& world, const Hero& hero) {
    return !world.fight && hero.can_act();
}

void teleport(World& world, Hero& hero, TeleporterId goal) {
    const bool lit = index_of(goal) < world.teleporters.size() && world.teleporters[goal].lit;
    if (!lit || !can_teleport(world, hero)) return;
    hero.take_stance(Stance::Teleporting);
    hero.teleport_goal = centre_of(world.teleporters[goal].tile);
    world.announce(Cue::Teleport, hero.position);
}

} // namespace td
