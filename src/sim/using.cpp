#include "sim/using.hpp"

#include "sim/arms.hpp"
#include "sim/doors.hpp"
#include "sim/feel.hpp"
#include "sim/loot.hpp"
#include "sim/perks.hpp"
#include "sim/props.hpp"
#include "sim/stations.hpp"

namespace td {
namespace {

/// Keeps the nearest of the things offered that are within reach.
class Nearest {
public:
    explicit Nearest(Vec from) : from_(from) {}

    void offer(Usable::What what, Rect tiles) { offer(what, centre_of(tiles), nearest_in(tiles, from_)); }

    void offer(Usable::What what, Vec at, Vec edge) {
        if (!(edge - from_).within(reach_)) return;
        reach_ = (edge - from_).length();
        found_ = {what, at};
    }

    const std::optional<Usable>& found() const { return found_; }

private:
    Vec from_;
    Fixed reach_ = feel::use_reach;
    std::optional<Usable> found_;
};

void offer_props(const World& world, const Catalog& catalog, const Hero& hero, Nearest& nearest) {
    for (const Point tile : around(tile_at(hero.position), 1)) {
        const std::optional<PropIndex> index = prop_on(world, tile);
        if (!index) continue;
        const Prop& prop = world.props[*index];
        if (catalog.props[prop.kind].thrown) nearest.offer(use::Lift{*index}, prop.tiles);
        if (const auto side = flip_side(catalog, prop, hero.position))
            nearest.offer(use::Flip{*index, *side}, prop.tiles);
    }
}

struct Using {
    Sim sim;
    Hero& hero;

    /// Takes the price from the purse, or refuses.
    bool pay(int& purse, int price) const {
        if (purse < price) return refuse();
        purse -= price;
        return true;
    }

    bool pay_key() const { return hero.stats[Stat::FreeLocks] > 0 || pay(hero.kit.keys, 1); }

    bool refuse() const {
        sim.world.announce(Cue::Denied, hero.position);
        return false;
    }

    void operator()(use::Open open) const {
        Chest& chest = sim.world.chests[open.chest];
        if (chest.locked && !pay_key()) return;
        chest.opened_at = sim.world.tick;
        sim.world.announce(Cue::Chest, centre_of(chest.tile), Angle::degrees(-90));
        Rng rng = prize_stream(sim.world, "chest", index_of(open.chest));
        drop(sim, chest.loot, centre_of(chest.tile) + Vec{0, (tile_size / 2) - 1}, rng, chest.quality);
        trigger(sim, hero, Trigger::Chest);
    }

    void operator()(use::Take take) const {
        std::vector<Pickup>& pickups = sim.world.pickups;
        const Pickup pickup = pickups[take.pickup];
        if (!(is_wanted(sim.catalog, hero.kit, pickup.loot) ? pay(hero.kit.coins, price_for(hero, pickup))
                                                            : refuse()))
            return;
        if (pickup.price > 0) {
            sim.world.announce(Cue::Buy, pickup.position);
            trigger(sim, hero, Trigger::Buy);
        }
        pickups.erase(pickups.begin() + static_cast<std::ptrdiff_t>(take.pickup));
        gain(sim, hero, pickup.loot, !pickup.put_down);
    }

    void operator()(use::TryGate gate) const {
        const bool plain = sim.world.floor.doors[gate.door].gate == Gate::Locked;
        if (plain ? pay_key() : refuse()) unlock(sim.world, gate.door);
    }

    void operator()(use::Flip flip) const {
        flip_prop(sim.world, flip.prop, flip.side);
        trigger(sim, hero, Trigger::Flip);
    }

    void operator()(use::Lift lift) const {
        hero.carried = sim.world.props[lift.prop].kind;
        hero.charge = 0;
        remove_prop(sim, lift.prop);
        sim.world.announce(Cue::Lift, hero.position);
    }

    void operator()(use::Visit call) const { use_station(sim, hero, call.station); }

    void operator()(use::Descend /*tag*/) const {
        hero.take_stance(Stance::Descending);
        hero.position = centre_of(*sim.world.exit);
        sim.world.announce(Cue::Descend, hero.position);
    }
};

} // namespace

std::optional<Usable> find_usable(const World& world, const Catalog& catalog, const Hero& hero) {
    if (hero.stance != Stance::Upright || hero.carried) return std::nullopt;
    Nearest nearest(hero.position);
    offer_props(world, catalog, hero, nearest);
    for (const DoorId id : world.floor.doors.ids()) {
        const Door& door = world.floor.doors[id];
        const DoorState& state = world.doors[id];
        if (state.locked && !state.barred && door.gate != Gate::Secret)
            nearest.offer(use::TryGate{id}, door.tiles);
    }
    for (const ChestId id : world.chests.ids()) {
        if (!world.chests[id].opened_at)
            nearest.offer(use::Open{id}, Rect::at(world.chests[id].tile, {1, 1}));
    }
    for (std::size_t index = 0; index < world.pickups.size(); ++index) {
        const Pickup& pickup = world.pickups[index];
        if (!needs_press(pickup)) continue;
        // As easy to reach as something that fills its tile.
        const Vec edge = pickup.position + (hero.position - pickup.position).at_most(tile_size / 2);
        nearest.offer(use::Take{index}, pickup.position, edge);
    }
    for (const StationId id : world.stations.ids()) {
        if (!world.stations[id].used) nearest.offer(use::Visit{id}, world.stations[id].tiles);
    }
    if (world.exit && !world.fight) nearest.offer(use::Descend{}, Rect::at(*world.exit, {1, 1}));
    return nearest.found();
}

void use_things(Sim sim, Hero& hero) {
    if (hero.stance != Stance::Upright || hero.buffered[Action::Use] == 0) return;
    if (hero.carried) {
        hero.take_press(Action::Use);
        throw_carried(sim, hero);
    } else if (const std::optional<Usable> usable = find_usable(sim.world, sim.catalog, hero)) {
        hero.take_press(Action::Use);
        std::visit(Using{sim, hero}, usable->what);
    }
}

} // namespace td
