#include "report/floor_text.hpp"

#include "report/floor_letters.hpp"

#include <fmt/format.h>

namespace td {
namespace {

// In the order of Gate, and of Marker::What.
constexpr std::string_view gate_letters = "+=XL?";
constexpr std::string_view marker_letters = "@>TSKC$e";
static_assert(gate_letters.size() == names_of(Gate{}).size());
static_assert(marker_letters.size() == std::variant_size_v<Marker::What>);

constexpr std::string_view key = R"(. ground  ^ hazard  # solid  % breakable  ~ pit
+ door  = shortcut  X sector lock  L plain lock  ? cracked wall
@ start  > exit  T teleporter  S switch  K sector key  C chest  $ ware  e enemy
)";

std::vector<std::string> map_of(const Floor& floor) {
    std::vector<std::string> rows = rows_of(floor.tiles);
    for (const Door& door : floor.doors) {
        for (const Point tile : door.tiles) rows[tile.y][tile.x] = gate_letters[index_of(door.gate)];
    }
    for (const Marker& marker : floor.markers)
        rows[marker.tile.y][marker.tile.x] = marker_letters[marker.what.index()];
    for (std::string& row : rows) row.erase(row.find_last_not_of(' ') + 1);
    return rows;
}

std::string rooms_of(const Catalog& catalog, const Floor& floor) {
    IdVector<RoomId, std::vector<std::size_t>> neighbours(floor.rooms.size());
    for (const Link& link : floor.links) {
        neighbours[link.from].push_back(index_of(link.to));
        neighbours[link.to].push_back(index_of(link.from));
    }
    constexpr std::string_view line = "{:>4}  {:<9}{:<9}{:<7}{:<18} {:<24} {}\n";
    std::string text = fmt::format(line, "room", "kind", "at", "size", "node", "template", "links");
    for (const RoomId id : floor.rooms.ids()) {
        const Room& room = floor.rooms[id];
        text +=
            fmt::format(line, index_of(id), name_of(room.kind), fmt::format("{},{}", room.box.x, room.box.y),
                        fmt::format("{}x{}", room.box.w, room.box.h), room.node.empty() ? "-" : room.node,
                        room.from_template ? catalog.rooms.name(*room.from_template) : "-",
                        fmt::join(neighbours[id], " "));
    }
    return text;
}

} // namespace

std::string floor_text(const Catalog& catalog, const Floor& floor) {
    std::string heading =
        fmt::format("Floor {}, seed {}: {}", floor.number, number_of(floor.seed), name_of(floor.generator));
    if (!floor.flow.empty()) heading += ", flow " + floor.flow;
    if (floor.boss) heading += ", boss " + catalog.enemies.name(*floor.boss);
    return fmt::format("{}\n\n{}\n\n{}\n{}", heading, fmt::join(map_of(floor), "\n"), key,
                       rooms_of(catalog, floor));
}

} // namespace td
