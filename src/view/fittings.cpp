#include "view/fittings.hpp"

#include "sim/traps.hpp"

namespace td {
namespace {

void draw_in_door(const Frame& frame, const Door& door, ClipId clip, Ticks age) {
    const Rect box = frame.place(door.tiles);
    const bool west = door.side == Side::West;
    frame.draw_on(door.tiles.corner(), {clip, age, west}, {west ? box.right() : box.x, box.y});
}

void draw_gate(const Frame& frame, const Door& door, const Looks::GateLook& look, bool shut, Ticks moved_at) {
    const ClipId opening = look.opening.in(door.side);
    const Ticks length = frame.catalog.clips[opening].length();
    const Ticks since = frame.world.since(moved_at);
    if (since < length) {
        draw_in_door(frame, door, opening, shut ? length - 1 - since : since);
    } else if (shut) {
        draw_in_door(frame, door, look.shut.in(door.side), frame.world.tick);
    }
}

void draw_door(const Frame& frame, const Door& door, const DoorState& state) {
    const Looks& looks = frame.painter.looks;
    const auto own_gate = [&](const Looks::GateLook& look) {
        draw_gate(frame, door, look, state.locked, state.unlocked_at);
    };
    switch (door.gate) {
    case Gate::Open: break;
    case Gate::Shortcut: own_gate(looks.shortcut); break;
    case Gate::Locked: own_gate(looks.lock); break;
    case Gate::Sector: own_gate(looks.sector_gates[door.sector % Looks::sectors]); break;
    case Gate::Secret:
        if (state.locked) draw_in_door(frame, door, looks.crack.in(door.side), 0);
        break;
    }
    if (!state.locked) draw_gate(frame, door, looks.bars, state.barred, state.bars_moved_at);
}

} // namespace

void draw_flat_props(const Frame& frame) {
    for (const Prop& prop : frame.world.props) {
        if (frame.catalog.props[prop.kind].stature == Stature::Flat && frame.tiles(1).overlaps(prop.tiles))
            frame.lay(sprite_of(frame, prop), foot_of(frame, prop));
    }
}

void draw_fittings(const Frame& frame) {
    const World& world = frame.world;
    const Looks& looks = frame.painter.looks;
    const auto lay = [&](ClipId clip, Point tile) {
        frame.draw_on(tile, {clip, world.tick}, frame.place(centre_of(tile)));
    };

    for (const Teleporter& pad : world.teleporters)
        lay(pad.lit ? looks.teleporter_on : looks.teleporter_off, pad.tile);
    for (const Opener& opener : world.openers) {
        if (!opener.sector) lay(opener.used ? looks.switch_down : looks.switch_up, opener.tile);
    }
    for (const Pickup& pickup : world.pickups) {
        if (pickup.price > 0) lay(looks.stand, tile_at(pickup.position));
    }
    if (world.exit) lay(looks.stairs, *world.exit);
    for (const DoorId id : world.floor.doors.ids()) draw_door(frame, world.floor.doors[id], world.doors[id]);
}

void draw_arches(const Frame& frame) {
    for (const DoorId id : frame.world.floor.doors.ids()) {
        const Door& door = frame.world.floor.doors[id];
        if (door.gate != Gate::Secret) draw_in_door(frame, door, frame.painter.looks.arch.in(door.side), 0);
    }
}

Sprite sprite_of(const Frame& frame, const Prop& prop) {
    const PropKind& kind = frame.catalog.props[prop.kind];
    if (const auto left = kind.trap ? trap_countdown(frame.world, prop, *kind.trap) : std::nullopt)
        return {kind.trap->warn_pose, kind.trap->warning - *left};
    // Flames flicker out of step with each other, and the tiles of a stream flow as one.
    return {kind.clip, frame.world.tick + (kind.stature == Stature::Flat ? 0 : prop.tiles.x * 5)};
}

Point foot_of(const Frame& frame, const Prop& prop) {
    const Rect box = frame.place(prop.tiles);
    return {box.centre().x, box.bottom()};
}

} // namespace td
