#include "dungeon/graph/pacing.hpp"
#include "dungeon/link_map.hpp"
#include "flows.hpp"
#include "support/odds.hpp"

namespace td::graph {
namespace {

int extra_links_in(const Floor& floor) {
    return static_cast<int>(std::ranges::count(floor.links, LinkOrigin::Extra, &Link::origin));
}

/// Visits floors with no extra link, and the same floors with all that there can be.
template <class Visit>
void for_pairs_of_floors(std::uint64_t seeds, Visit visit) {
    for (const int number : graph_floors) {
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            const FloorRequest request{.seed = Seed{seed}, .number = number};
            visit(request, *build(request, {.extra_link_chance = 0}),
                  *build(request, {.extra_link_chance = 100}));
        }
    }
}

TEST(ExtraLinks, JoinNeighboursByTheFloorsChance) {
    Frequency joined;
    for_pairs_of_floors(400, [&](const FloorRequest& request, const Floor& none, const Floor& all) {
        EXPECT_EQ(extra_links_in(none), 0);
        // Where there are more, one can take the socket of another.
        if (extra_links_in(all) == 1)
            joined.count(extra_links_in(*build(request, {.extra_link_chance = 30})) > 0);
    });
    EXPECT_TRUE(joined.is_about(0.3));
}

TEST(ExtraLinks, BypassNoGateAndNoPacing) {
    for_pairs_of_floors(150, [](const FloorRequest& /*request*/, const Floor& none, const Floor& all) {
        EXPECT_EQ(check_pacing(all), std::nullopt);
        const Distances before = LinkMap(none).depths();
        const Distances after = LinkMap(all).depths();
        for (const RoomId id : all.rooms.ids()) {
            const RoomKind kind = all.rooms[id].kind;
            const bool paced = kind == RoomKind::Treasure || kind == RoomKind::Shop || kind == RoomKind::Boss;
            EXPECT_TRUE(after[id] == before[id] || (!paced && before[id] != unreached));
        }
    });
}

bool is_barred_from_extra_links(const Floor& floor, RoomId id) {
    const Room& room = floor.rooms[id];
    if (room.kind == RoomKind::Boss || room.kind == RoomKind::Exit || room.kind == RoomKind::Secret)
        return true;
    const Flow& flow = game_catalog().flows[*game_catalog().flows.find(floor.flow)];
    const auto is_sealed = [&](const FlowRoom& written) { return written.id == room.node && written.sealed; };
    const auto opens_shortcut = [&](const Link& link) {
        return link.from == id && link.gate == Gate::Shortcut;
    };
    return std::ranges::any_of(flow.rooms, is_sealed) || std::ranges::any_of(floor.links, opens_shortcut);
}

TEST(ExtraLinks, SpareSealedShortcutSecretBossAndExitRooms) {
    Frequency barred;
    for_pairs_of_floors(100, [&](const FloorRequest& /*request*/, const Floor& /*none*/, const Floor& all) {
        for (const Link& link : all.links) {
            if (link.origin != LinkOrigin::Extra) continue;
            for (const RoomId end : {link.from, link.to}) barred.count(is_barred_from_extra_links(all, end));
        }
    });
    EXPECT_TRUE(barred.is_about(0));
}

} // namespace
} // namespace td::graph
