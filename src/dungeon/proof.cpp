#include "dungeon/proof.hpp"

#include "dungeon/link_map.hpp"
#include "dungeon/proof/checks.hpp"

#include <fmt/format.h>

namespace td {

Fault prove(const Floor& floor) {
    using namespace proof;
    // Each check relies on those before it.
    if (Fault fault = check_boxes(floor)) return fault;
    if (Fault fault = check_doorways(floor)) return fault;

    const Survey survey(floor);
    for (const auto check : {check_void, check_sealed_rooms, check_passages, check_links, check_markers,
                             check_room_contents, check_openers, check_walks, check_teleporters}) {
        if (Fault fault = check(survey)) return fault;
    }
    return std::nullopt;
}

Fault check_room_kinds(const Floor& floor) {
    constexpr std::array<std::pair<RoomKind, std::size_t>, 3> wanted{
        {{RoomKind::Shop, 1}, {RoomKind::Treasure, 2}, {RoomKind::Boss, 1}}};
    for (const auto& [kind, least] : wanted) {
        const std::size_t found = rooms_of_kind(floor, kind).size();
        if (found < least)
            return fmt::format("the floor has too few {} rooms: {} of {}", name_of(kind), found, least);
    }
    return std::nullopt;
}

} // namespace td
