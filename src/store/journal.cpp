#include "store/journal.hpp"

#include "store/unlocks.hpp"

namespace td {
namespace {

/// Whether a save would lose nothing that matters.
bool is_at_rest(const World& world) {
    const std::optional<RoomId> room = world.areas.room_of(world.area);
    return !world.fight && (!room || world.cleared[*room]) && world.pending.empty() && world.hero.can_act();
}

/// Out of the doorway of a room that is still to be fought, so that a run never resumes into a fight.
Vec waiting_place(const World& world) {
    const Point tile = tile_at(world.hero.footing);
    for (const Door& door : world.floor.doors) {
        const Point outside = tile + step_to(door.side);
        if (door.tiles.contains(tile) && !world.cleared[door.room] &&
            !world.map.blocks(outside, Mover::Walker))
            return centre_of(outside);
    }
    return world.hero.footing;
}

/// Leaving a fight undoes neither its wounds nor the rescue that it used up, and is no way to win it unhurt.
void carry_wounds(const World& now, World& before) {
    Kit& kit = before.hero.kit;
    kit.health = std::min(kit.health, now.hero.kit.health);
    kit.armour = std::min(kit.armour, now.hero.kit.armour);
    kit.strain = now.hero.kit.strain;
    std::erase_if(kit.items, [&](ItemId item) {
        return !holds(now.hero.kit, item) && std::ranges::count(now.pickups, Loot(item), &Pickup::loot) == 0;
    });
    const std::optional<RoomId> room = now.areas.room_of(now.area);
    if (room && now.floor.number == before.floor.number && now.tally.wounds > before.tally.wounds &&
        !before.cleared[*room] && std::ranges::count(before.left_hurt, *room) == 0)
        before.left_hurt.push_back(*room);
    before.tally.wounds = now.tally.wounds;
    before.tally.ticks = now.tally.ticks;
}

} // namespace

Journal::Journal(Store& store, const Run& run) : store_(store), at_rest_(run) {
    save(run);
}

void Journal::follow(const Run& run) {
    if (ended_) return;
    const World& world = run.world;
    witness(store_.profile(), world, store_.catalog());
    note(earn_unlocks(store_.profile(), store_.catalog()));

    if (run.outcome() != Outcome::Playing) {
        ended_ = true;
        note(store_.end(run));
    } else if (is_at_rest(world)) {
        const bool milestone = world.tally.fights_won != at_rest_.world.tally.fights_won ||
                               world.floor.number != at_rest_.world.floor.number;
        at_rest_ = run;
        if (milestone) store_.begin_saving(to_keep(run));
    }
}

void Journal::save(const Run& run) const {
    if (!ended_) store_.save(to_keep(run));
}

Run Journal::to_keep(const Run& run) const {
    Run saved = at_rest_;
    saved.assisted = run.assisted;
    carry_wounds(run.world, saved.world);
    Hero& hero = saved.world.hero;
    hero.footing = waiting_place(saved.world);
    hero.place(hero.footing);
    return saved;
}

void Journal::note(const std::vector<UnlockId>& unlocks) {
    earned_.insert(earned_.end(), unlocks.begin(), unlocks.end());
}

} // namespace td
