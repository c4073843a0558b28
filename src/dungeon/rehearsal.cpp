#include "dungeon/rehearsal.hpp"

#include "dungeon/generate.hpp"

namespace td {
namespace {

constexpr std::string_view stage_name = "on stage";

int floor_for(const Catalog& catalog, const Rehearsal& rehearsal, int number) {
    for (const FloorSpec& spec : catalog.floors) {
        if (rehearsal.boss && std::ranges::count(spec.bosses, *rehearsal.boss) > 0) return spec.number;
    }
    if (!rehearsal.room) return number;
    const RoomTemplate& room = catalog.rooms[*rehearsal.room];
    return room.is_for(number) || room.floors->empty() ? number : room.floors->front();
}

/// The room on stage hangs off the entrance, since some templates take only one door.
Flow flow_round(RoomKind kind, std::vector<std::string> tags) {
    Flow flow{.name = "rehearsal"};
    const FlowRoomId entrance = flow.rooms.add({.id = "entrance", .kind = RoomKind::Entrance});
    const FlowRoomId exit = flow.rooms.add({.id = "exit", .kind = RoomKind::Exit});
    const bool takes_a_part = kind == RoomKind::Entrance || kind == RoomKind::Exit;
    const FlowRoomId stage =
        takes_a_part ? (kind == RoomKind::Exit ? exit : entrance) : flow.rooms.add({.kind = kind});
    flow.rooms[stage].id = stage_name;
    flow.rooms[stage].tags = std::move(tags);
    if (!takes_a_part) flow.links.push_back({entrance, stage});
    flow.links.push_back({kind == RoomKind::Boss ? stage : entrance, exit});
    return flow;
}

void set_the_stage(Floor& floor, const std::vector<EnemyId>& foes) {
    const auto stage =
        static_cast<RoomId>(std::ranges::find(floor.rooms, stage_name, &Room::node) - floor.rooms.begin());
    const Door& door = *std::ranges::find(floor.doors, stage, &Door::room);
    std::size_t cast = 0;
    for (Marker& marker : floor.markers) {
        if (std::holds_alternative<mark::Start>(marker.what))
            marker = {stage, door.tiles.corner() - step_to(door.side) * apron_depth, mark::Start{}};
        if (auto* spot = std::get_if<mark::Enemy>(&marker.what); spot && !foes.empty())
            spot->enemy = foes[cast++ % foes.size()];
    }
}

} // namespace

Result<Floor> rehearsal_floor(const Catalog& catalog, const Rehearsal& rehearsal, Seed seed, int number) {
    number = floor_for(catalog, rehearsal, number);
    if (!catalog.floor(number))
        return Failure{"there is no floor " + std::to_string(number) + " to put that room on"};
    // A flow asks for templates by tag, so a copy of the catalog gives the room a tag of its own.
    Catalog staged = catalog;
    RoomKind kind = rehearsal.boss ? RoomKind::Boss : RoomKind::Fight;
    std::vector<std::string> tags;
    if (rehearsal.room) {
        RoomTemplate& room = staged.rooms[*rehearsal.room];
        if (!rehearsal.boss) kind = room.kinds.front();
        tags = {room.tags.emplace_back(stage_name)};
    }
    FloorSpec spec = *catalog.floor(number);
    if (rehearsal.boss) spec.bosses = {*rehearsal.boss};

    const Flow flow = flow_round(kind, std::move(tags));
    Result<Floor> floor =
        generate_floor(staged, {.seed = seed, .number = number, .flow = &flow, .bare = true, .spec = &spec});
    if (floor) set_the_stage(*floor, rehearsal.boss ? std::vector<EnemyId>() : rehearsal.foes);
    return floor;
}

} // namespace td
