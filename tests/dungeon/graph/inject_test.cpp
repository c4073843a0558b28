#include "dungeon/graph/expand.hpp"
#include "dungeon/graph/inject.hpp"
#include "flows.hpp"
#include "support/odds.hpp"

namespace td::graph {
namespace {

/// The room that one of that kind hangs off, as it was in the flow; nothing if none was injected.
std::optional<Node> host_of(RoomKind kind, const Flow& flow, const FloorRequest& request, Rng& rng,
                            const Catalog& catalog = game_catalog()) {
    const RoomGraph before = expand(flow, rng);
    RoomGraph graph = before;
    inject_rooms(graph, catalog, request, rng, nullptr);
    const std::optional<RoomId> room = graph.first(kind);
    if (!room) return std::nullopt;
    return before.nodes[graph.edges[graph.nodes[*room].links.front()].from];
}

Frequency frequency_of(RoomKind kind, const FloorRequest& request, const Catalog& catalog = game_catalog()) {
    const Flow flow = flow_from_ways(paced_ways);
    Rng rng(Seed{1});
    Frequency frequency;
    for (int trial = 0; trial < 3000; ++trial)
        frequency.count(host_of(kind, flow, request, rng, catalog).has_value());
    return frequency;
}

TEST(Injection, ASecretIsOffAnyRoomOneTimeInFiveAndOtherwiseOffADeadEnd) {
    // Of the five rooms that can take it, one is a dead end.
    const Flow flow = flow_from_ways("entrance a b c boss exit; a d");
    Rng rng(Seed{1});
    Frequency off_the_dead_end;
    for (int trial = 0; trial < 10'000; ++trial) {
        if (const auto host = host_of(RoomKind::Secret, flow, {}, rng))
            off_the_dead_end.count(host->id == "d");
    }
    EXPECT_TRUE(off_the_dead_end.is_about(0.8 + (0.2 / 5)));
}

TEST(Injection, TheChanceHoldsInAFlowWithoutThePlace) {
    const Flow flow = flow_from_ways("entrance a boss exit");
    Rng rng(Seed{1});
    Frequency secret;
    for (int trial = 0; trial < 3000; ++trial)
        secret.count(host_of(RoomKind::Secret, flow, {}, rng).has_value());
    EXPECT_TRUE(secret.is_about(0.9));
}

TEST(Injection, AJailNeedsDepth) {
    EXPECT_TRUE(frequency_of(RoomKind::Jail, {.number = 2}).is_about(0.25));
    EXPECT_EQ(frequency_of(RoomKind::Jail, {.number = 1}).hits, 0);
}

TEST(Injection, AConditionCanRuleARoomOut) {
    Catalog catalog = game_catalog();
    catalog.injections[catalog.injections.id("jail")].unless = {"lift"};
    EXPECT_TRUE(frequency_of(RoomKind::Jail, {.number = 2}, catalog).is_about(0.25));
    EXPECT_EQ(frequency_of(RoomKind::Jail, {.number = 2, .conditions = {"lift"}}, catalog).hits, 0);
}

TEST(Injection, TheLiftComesWithItsUnlock) {
    EXPECT_EQ(frequency_of(RoomKind::Lift, {}).hits, 0);
    EXPECT_TRUE(frequency_of(RoomKind::Lift, {.conditions = {"lift"}}).is_about(1));
}

TEST(Injection, NothingHangsOffTheBossTheExitOrASealedRoom) {
    Flow flow = flow_from_ways("entrance a boss exit");
    flow.rooms[FlowRoomId{1}].sealed = true;
    Rng rng(Seed{1});
    Frequency off_the_entrance;
    for (int trial = 0; trial < 300; ++trial) {
        if (const auto host = host_of(RoomKind::Secret, flow, {}, rng))
            off_the_entrance.count(host->id == "entrance");
    }
    EXPECT_TRUE(off_the_entrance.is_about(1));
}

TEST(Injection, FinishedFloorsKeepTheStatedChances) {
    Frequency secret;
    Frequency shrine;
    for_game_floors(500, [&](const Floor& floor, int /*rebuilds*/) {
        secret.count(std::ranges::count(floor.rooms, RoomKind::Secret, &Room::kind) == 1);
        shrine.count(std::ranges::count(floor.rooms, RoomKind::Shrine, &Room::kind) == 1);
    });
    EXPECT_TRUE(secret.is_about(0.9));
    EXPECT_TRUE(shrine.is_about(0.35));
}

} // namespace
} // namespace td::graph
