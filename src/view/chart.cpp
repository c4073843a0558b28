#include "view/chart.hpp"

#include "sim/knowledge.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

Knowledge knowledge_of(const World& world, AreaId area) {
    if (area == world.area) return Knowledge::Here;
    return world.seen[area] ? Knowledge::Visited : Knowledge::Glimpsed;
}

} // namespace

std::optional<MapIcon> icon_of(RoomKind kind) {
    switch (kind) {
    case RoomKind::Shop: return MapIcon::Shop;
    case RoomKind::Boss: return MapIcon::Boss;
    case RoomKind::Exit: return MapIcon::Exit;
    case RoomKind::Shrine: return MapIcon::Shrine;
    case RoomKind::Jail: return MapIcon::Jail;
    case RoomKind::Lift: return MapIcon::Lift;
    case RoomKind::Secret: return MapIcon::Secret;
    default: return std::nullopt;
    }
}

Inking inking_of(Knowledge knowledge) {
    constexpr std::array<Inking, 3> inkings{
        {{palette::bronze, palette::tan}, {palette::umber, palette::cream}, {palette::blood, palette::gold}}};
    return inkings[index_of(knowledge)];
}

Chart::Chart(const World& world) : shapes_(world.areas.count()) {
    for (const Point tile : world.map.bounds()) {
        const std::optional<AreaId> area = world.areas.at(tile);
        if (!area) continue;
        std::vector<Rect>& strips = shapes_[*area];
        if (!strips.empty() && strips.back().y == tile.y && strips.back().right() == tile.x) {
            ++strips.back().w;
        } else {
            strips.push_back(Rect::at(tile, {1, 1}));
        }
    }
}

Rect Chart::known_bounds(const World& world) const {
    const IdVector<AreaId, bool> known = known_areas(world);
    Rect bounds = shapes_[world.area].front();
    for (const AreaId area : shapes_.ids()) {
        if (!known[area]) continue;
        for (const Rect strip : shapes_[area]) bounds = bounds.joined(strip);
    }
    return bounds;
}

void Chart::draw_areas(Painter& painter, const World& world, const Projection& projection,
                       bool reveal) const {
    const IdVector<AreaId, bool> known = known_areas(world);
    std::vector<AreaId> shown;
    for (const AreaId area : shapes_.ids()) {
        if (known[area] || reveal) shown.push_back(area);
    }
    std::ranges::stable_sort(shown, {}, [&](AreaId area) { return knowledge_of(world, area); });
    // All the edges first, so that the ground of a passage opens the wall of its room.
    for (const auto& [colour, margin] : {std::pair(&Inking::edge, 1), std::pair(&Inking::ground, 0)}) {
        for (const AreaId area : shown) {
            const Inking inking = inking_of(knowledge_of(world, area));
            for (const Rect strip : shapes_[area])
                painter.canvas.fill(projection.of(strip).grown(margin), inking.*colour);
        }
    }
}

std::vector<Chart::Mark> Chart::marks(const World& world) {
    std::vector<Mark> all;
    const IdVector<AreaId, bool> known = known_areas(world);
    const auto put = [&](MapIcon icon, Point tile) { all.push_back({icon, tile}); };
    const auto put_if_seen = [&](MapIcon icon, Point tile) {
        if (world.seen[*world.areas.at(tile)]) put(icon, tile);
    };

    for (const RoomId id : world.floor.rooms.ids()) {
        const Room& room = world.floor.rooms[id];
        const std::optional<MapIcon> icon = icon_of(room.kind);
        if (icon && known[Areas::of(id)]) put(*icon, room.box.centre());
    }
    for (const DoorId id : world.floor.doors.ids()) {
        const Door& door = world.floor.doors[id];
        if (!world.doors[id].locked || door.gate == Gate::Secret ||
            !known[*world.areas.at(door.tiles.corner())])
            continue;
        put(door.gate == Gate::Shortcut ? MapIcon::Shortcut : MapIcon::Lock, door.tiles.corner());
    }
    for (const Chest& chest : world.chests) {
        if (!chest.opened_at) put_if_seen(MapIcon::Treasure, chest.tile);
    }
    for (const Opener& opener : world.openers) {
        if (!opener.used) put_if_seen(opener.sector ? MapIcon::Key : MapIcon::Switch, opener.tile);
    }
    for (const Teleporter& pad : world.teleporters)
        put_if_seen(pad.lit ? MapIcon::Teleporter : MapIcon::TeleporterOff, pad.tile);
    put(MapIcon::Hero, tile_at(world.hero.position));
    return all;
}

} // namespace td
