#include "sim/props.hpp"

#include "sim/effects.hpp"
#include "sim/perks.hpp"

namespace td {
namespace {

void ignite(Sim sim, PropIndex index) {
    Prop& prop = sim.world.props[index];
    if (prop.gone || prop.lit_at || !sim.catalog.props[prop.kind].burns) return;
    prop.lit_at = sim.world.tick;
    sim.world.fires.push_back(index);
}

/// Those that stand in the way and have an edge within the radius, each once.
std::vector<PropIndex> props_within(const World& world, Vec at, Fixed radius) {
    std::vector<PropIndex> found;
    for (const Point tile : tiles_under(at, Point{1, 1} * (radius.floor() + 1)).clipped(world.map.bounds())) {
        const std::optional<PropIndex> index = prop_on(world, tile);
        if (!index || std::ranges::count(found, *index) > 0) continue;
        if ((nearest_in(world.props[*index].tiles, at) - at).within(radius)) found.push_back(*index);
    }
    return found;
}

} // namespace

void place_prop(Sim sim, const PropSpot& spot) {
    const PropKind& kind = sim.catalog.props[spot.prop];
    const Rect tiles = Rect::at(spot.tile, kind.size);
    const PropIndex index = sim.world.props.add({spot.prop, tiles, kind.breaks ? kind.breaks->health : 0});
    if (kind.trap) sim.world.traps.push_back(index);
    if (kind.slippery || !kind.current.is_zero()) sim.world.surfaces.fill(tiles, spot.prop);
    if (kind.stature == Stature::Flat) return;
    sim.world.map.set(tiles, kind.stature == Stature::Low ? Obstacle::Low : Obstacle::Tall);
    sim.world.prop_at.fill(tiles, index);
}

std::optional<PropIndex> prop_on(const World& world, Point tile) {
    return world.prop_at.at_or(tile, std::nullopt);
}

void damage_prop(Sim sim, PropIndex index, int damage) {
    Prop& prop = sim.world.props[index];
    if (prop.gone || !sim.catalog.props[prop.kind].breaks) return;
    prop.hit_at = sim.world.tick;
    prop.health -= damage;
    if (prop.health > 0) return;
    sim.world.announce(event::Broke{prop.kind}, centre_of(prop.tiles));
    remove_prop(sim, index);
    trigger(sim, sim.world.hero, Trigger::Break,
            {.team = Team::Hero, .at = centre_of(prop.tiles), .aim = sim.world.hero.aim});
}

void strike_prop(Sim sim, PropIndex index, const Shot& shot) {
    for (const Effect& effect : sim.catalog.projectiles[shot.kind].on_hit) {
        const auto* harm = std::get_if<effect::Afflict>(&effect.deed);
        if (harm && harm->ailment == Ailment::Burning && sim.world.combat_rng.chance(effect.chance))
            ignite(sim, index);
    }
    damage_prop(sim, index, shot.damage);
}

void blast_props(Sim sim, Vec at, const effect::Blast& blast) {
    for (const PropIndex index : props_within(sim.world, at, blast.radius)) {
        // A pixel short of the prop, or it would hide itself.
        const Vec edge = nearest_in(sim.world.props[index].tiles, at);
        if (!sim.world.map.sees(at, edge + (at - edge).at_most(2))) continue;
        ignite(sim, index);
        damage_prop(sim, index, blast.damage);
    }
}

void ignite_props(Sim sim, Vec at, Fixed radius) {
    for (const PropIndex index : props_within(sim.world, at, radius)) ignite(sim, index);
}

void burn_props(Sim sim) {
    constexpr Ticks flare_up = 36;
    constexpr Ticks burnt_out = 4 * flare_up;
    World& world = sim.world;
    for (const PropIndex index : world.fires) {
        const Prop& prop = world.props[index];
        const Ticks age = world.since(*prop.lit_at);
        if (age == 0 || age % flare_up != 0) continue;
        const Fixed reach = (std::max(prop.tiles.w, prop.tiles.h) * tile_size / 2) + (tile_size * 3 / 4);
        queue(world, {{effect::Afflict{Ailment::Burning, 2 * ticks_per_second, 6, reach}}},
              {.team = Team::Wild, .at = centre_of(prop.tiles)});
        if (age >= burnt_out) damage_prop(sim, index, prop.health);
    }
    std::erase_if(world.fires, [&](PropIndex index) { return world.props[index].gone; });
}

void remove_prop(Sim sim, PropIndex index) {
    Prop& prop = sim.world.props[index];
    prop.gone = true;
    sim.world.map.set(prop.tiles, Obstacle::None);
    sim.world.prop_at.fill(prop.tiles, std::nullopt);
    if (const auto& breaks = sim.catalog.props[prop.kind].breaks) {
        queue(sim.world, breaks->effects, {.team = Team::Wild, .at = centre_of(prop.tiles)});
    }
}

std::optional<Side> flip_side(const Catalog& catalog, const Prop& prop, Vec from) {
    if (prop.flipped) return std::nullopt;
    const Vec push = centre_of(prop.tiles) - from;
    const auto along = [&](Side side) { return dot(push, Vec::of(step_to(side))); };
    std::optional<Side> best;
    for (const Side side : all_sides) {
        if (catalog.props[prop.kind].flipped[side] && (!best || along(side) > along(*best))) best = side;
    }
    return best;
}

void flip_prop(World& world, PropIndex index, Side side) {
    Prop& prop = world.props[index];
    prop.flipped = side;
    world.map.set(prop.tiles, Obstacle::Tall);
    world.announce(Cue::Flip, centre_of(prop.tiles));
}

} // namespace td
