#include "report/floor_statistics.hpp"

#include "core/screen.hpp"
#include "dungeon/link_map.hpp"

namespace td {
namespace {

using Measures = EnumArray<Measure, Histogram>;

template <class Items, class Test>
int count_of(const Items& items, Test test) {
    return static_cast<int>(std::ranges::count_if(items, test));
}

template <class Mark>
int count_of(const std::vector<Marker>& markers) {
    return count_of(markers, [](const Marker& marker) { return std::holds_alternative<Mark>(marker.what); });
}

void measure_graph(Measures& measures, const Floor& floor) {
    measures[Measure::Rooms].add(static_cast<int>(floor.rooms.size()));
    measures[Measure::Loops].add(loops_of(floor));
    measures[Measure::ExtraLinks].add(
        count_of(floor.links, [](const Link& link) { return link.origin == LinkOrigin::Extra; }));
    for (const Link& link : floor.links) measures[Measure::CorridorLength].add(link.length);
}

void measure_depths(Measures& measures, const Floor& floor) {
    const Distances depths = LinkMap(floor).depths();
    const auto add_nearest = [&](Measure measure, RoomKind kind) {
        std::optional<int> nearest;
        for (const RoomId room : rooms_of_kind(floor, kind)) {
            if (depths[room] != unreached) nearest = std::min(depths[room], nearest.value_or(depths[room]));
        }
        if (nearest) measures[measure].add(*nearest);
    };
    add_nearest(Measure::TreasureDepth, RoomKind::Treasure);
    add_nearest(Measure::ShopDepth, RoomKind::Shop);
    add_nearest(Measure::BossDepth, RoomKind::Boss);
}

void measure_shape(Measures& measures, const Floor& floor) {
    std::int64_t area = 0;
    for (const Room& room : floor.rooms) area += room.box.area();
    measures[Measure::FillPercent].add(static_cast<int>(100 * area / floor.tiles.bounds().area()));
    const int standard =
        count_of(floor.rooms, [](const Room& room) { return room.box.size() == standard_room; });
    measures[Measure::StandardPercent].add(100 * standard / static_cast<int>(floor.rooms.size()));
}

} // namespace

void FloorStatistics::add(const Catalog& catalog, const Floor& floor) {
    measure_graph(measures, floor);
    measure_depths(measures, floor);
    measure_shape(measures, floor);
    measures[Measure::Teleporters].add(count_of<mark::Teleporter>(floor.markers));
    measures[Measure::Enemies].add(count_of<mark::Enemy>(floor.markers));

    if (!floor.flow.empty()) ++draws[Drawn::Flows][floor.flow];
    if (floor.boss) ++draws[Drawn::Bosses][catalog.enemies.name(*floor.boss)];
    for (const Link& link : floor.links) {
        if (link.origin == LinkOrigin::Injected)
            ++draws[Drawn::Injections][std::string(name_of(floor.rooms[link.to].kind))];
    }
    for (const Room& room : floor.rooms) {
        if (room.from_template) ++draws[Drawn::Templates][catalog.rooms.name(*room.from_template)];
    }
}

void FloorStatistics::add(const FloorStatistics& other) {
    for (const Measure measure : all_of_enum<Measure>()) measures[measure].add(other.measures[measure]);
    for (const Drawn drawn : all_of_enum<Drawn>()) {
        for (const auto& [name, count] : other.draws[drawn]) draws[drawn][name] += count;
    }
}

} // namespace td
