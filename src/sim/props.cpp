#include "sim/props.hpp"

#include "sim/effects.hpp"

namespace td {

void place_prop(Sim sim, const PropSpot& spot) {
    const PropKind& kind = sim.catalog.props[spot.prop];
    const Rect tiles = Rect::at(spot.tile, kind.size);
    const PropIndex index = sim.world.props.add({spot.prop, tiles, kind.breaks ? kind.breaks->health : 0});
    if (kind.stature == Stature::Flat) return;
    sim.world.map.set(tiles, kind.stature == Stature::Low ? Obstacle::Low : Obstacle::Tall);
    sim.world.prop_at.fill(tiles, index);
}

std::optional<PropIndex> prop_on(const World& world, Point tile) {
    return world.prop_at.at_or(tile, std::nullopt);
}

void damage_prop(Sim sim, PropIndex index, int damage) {
    Prop& prop = sim.world.props[index];
    if (!sim.catalog.props[prop.kind].breaks) return;
    prop.hit_at = sim.world.tick;
    prop.health -= damage;
    if (prop.health > 0) return;
    sim.world.announce(event::Broke{prop.kind}, centre_of(prop.tiles));
    remove_prop(sim, index);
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
