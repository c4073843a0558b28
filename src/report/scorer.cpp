#include "report/scorer.hpp"

#include "sim/loot.hpp"

namespace td {
namespace {

int whole_seconds(Ticks ticks) {
    return (ticks + (ticks_per_second / 2)) / ticks_per_second;
}

int whole_minutes(Ticks ticks) {
    return whole_seconds(ticks / 60);
}

} // namespace

Scorer::Scorer(const Catalog& catalog, const Run& run) : catalog_(catalog) {
    begin_floor(run.world);
}

void Scorer::watch(const World& world) {
    if (world.floor.number != floor_.number) {
        end_floor(world.tally, End::Passed);
        begin_floor(world);
    }
    if (world.fight && !fight_) begin_fight(world);
    for (const Event& event : world.events) note(event, world);
    if (world.tally.wounds > wounds_)
        balance_.causes[world.hero.last_hurt_by].wounds += world.tally.wounds - wounds_;
    wounds_ = world.tally.wounds;
    if (fight_ && !world.fight) end_fight(world.tally, End::Passed);
    note_finds(world);
    note_ground(world);
}

Balance Scorer::finish(const Run& run, Count index) && {
    const Tally& tally = run.world.tally;
    const bool died = run.outcome() == Outcome::Died;
    const End cut_short = died ? End::Died : End::Left;
    if (fight_) end_fight(tally, cut_short);
    end_floor(tally, run.won ? End::Passed : cut_short);
    if (died) ++balance_.causes[run.world.hero.last_hurt_by].deaths;
    if (run.won) {
        balance_.paces[Pace::WinningRun].add(whole_minutes(tally.ticks));
        balance_.paces[Pace::Synergies].add(synergies_);
    }
    balance_.paces[Pace::Backtracking].add(100 * backtracking_ / std::max(tally.ticks, 1));
    balance_.endings.emplace(index, run);
    if (run.setup.rehearsal.is_wanted()) balance_.floors.clear();
    return std::move(balance_);
}

Attempts Scorer::attempt(const Spell& spell, const Tally& now, End end) {
    const auto wounds = static_cast<Count>(now.wounds - spell.at_start.wounds);
    Attempts one{.tried = 1, .deaths = end == End::Died ? 1U : 0U, .wounds = wounds};
    if (end != End::Passed) return one;
    one.passed = 1;
    one.unhurt = wounds == 0 ? 1 : 0;
    one.seconds.add(whole_seconds(now.ticks - spell.at_start.ticks));
    return one;
}

void Scorer::begin_floor(const World& world) {
    floor_ = {world.tally, world.floor.number};
    on_floor_ = {};
    on_floor_[Pace::Locks] =
        static_cast<int>(std::ranges::count(world.chests, true, &Chest::locked) +
                         std::ranges::count(world.floor.doors, Gate::Locked, &Door::gate));
    next_find_ = {};
    area_ = world.area;
    visited_ = IdVector<AreaId, bool>(world.areas.count(), false);
    revisiting_ = false;
}

void Scorer::end_floor(const Tally& tally, End end) {
    balance_.floors[floor_.number].add(attempt(floor_, tally, end));
    for (const Pace pace : all_of_enum<Pace>()) {
        if (end == End::Passed && pace >= Pace::GearChests) balance_.paces[pace].add(on_floor_[pace]);
    }
}

void Scorer::begin_fight(const World& world) {
    const bool with_boss = world.floor.rooms[world.fight->room].kind == RoomKind::Boss;
    fight_ = {.at_start = world.tally, .boss = with_boss ? world.floor.boss : std::nullopt};
    if (world.tally.fights_won == 0) balance_.paces[Pace::FirstFight].add(whole_seconds(world.tally.ticks));
}

void Scorer::end_fight(const Tally& tally, End end) {
    const Spell fight = *std::exchange(fight_, std::nullopt);
    const Attempts one = attempt(fight, tally, end);
    if (fight.boss) {
        const bool is_guardian = catalog_.enemies[*fight.boss].rank == Rank::Guardian;
        balance_.bosses[{floor_.number, *fight.boss}].add(one);
        balance_.paces[is_guardian ? Pace::GuardianFight : Pace::BossFight].add(one.seconds);
        return;
    }
    balance_.rooms[floor_.number].add(one.seconds);
    balance_.paces[Pace::RoomFight].add(one.seconds);
    if (fight.at_start.fights_won == 0 && tally.kills > 0)
        balance_.paces[Pace::HitsAKill].add((hits_ + (tally.kills / 2)) / tally.kills);
}

void Scorer::note(const Event& event, const World& world) {
    if (const auto* cue = std::get_if<Cue>(&event.what)) {
        if (*cue == Cue::Hit || *cue == Cue::Critical) ++hits_;
        if (*cue == Cue::Chest) {
            const Chest& chest = *std::ranges::find(world.chests, tile_at(event.at), &Chest::tile);
            ++on_floor_[holds_gear(catalog_.loot[chest.loot]) ? Pace::GearChests : Pace::OtherChests];
        }
        if (*cue == Cue::Buy) ++on_floor_[Pace::Purchases];
    }
    if (std::holds_alternative<event::Joined>(event.what)) ++synergies_;
    const auto* gained = std::get_if<event::Gained>(&event.what);
    Histogram& first_weapon = balance_.paces[Pace::FirstWeapon];
    if (gained && std::holds_alternative<WeaponId>(gained->loot) && first_weapon.empty())
        first_weapon.add(whole_seconds(world.tally.ticks));
}

/// All that is laid out or dropped for free counts, taken or not.
void Scorer::note_finds(const World& world) {
    if (world.pickups.empty() || world.pickups.back().id < next_find_) return;
    for (const Pickup& pickup : world.pickups) {
        if (pickup.id < next_find_ || pickup.price > 0 || pickup.put_down) continue;
        const auto* id = std::get_if<SupplyId>(&pickup.loot);
        if (!id) {
            ++on_floor_[Pace::Gear];
            continue;
        }
        const Supply& supply = catalog_.supplies[*id];
        if (supply.resource == Resource::Coins) on_floor_[Pace::Coins] += supply.amount;
        if (supply.resource == Resource::Keys) on_floor_[Pace::Keys] += supply.amount;
        if (supply.resource == Resource::Health) on_floor_[Pace::Healing] += supply.amount;
    }
    next_find_ = static_cast<EntityId>(world.entities_made);
}

void Scorer::note_ground(const World& world) {
    if (std::exchange(area_, world.area) != world.area) revisiting_ = visited_[area_];
    visited_[area_] = true;
    if (revisiting_ && !world.fight) ++backtracking_;
}

} // namespace td
