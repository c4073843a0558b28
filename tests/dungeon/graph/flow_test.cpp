#include "dungeon/graph/expand.hpp"
#include "flows.hpp"
#include "support/errors.hpp"
#include "support/odds.hpp"

#include <gmock/gmock.h>

namespace td::graph {
namespace {

using testing::HasSubstr;
using testing::UnorderedElementsAre;

std::vector<std::string> links_of(const RoomGraph& graph) {
    std::vector<std::string> links;
    for (const Edge& edge : graph.edges) {
        links.push_back(
            fmt::format("{} {} {}", graph.nodes[edge.from].id, name_of(edge.gate), graph.nodes[edge.to].id));
    }
    return links;
}

RoomGraph expanded(const Flow& flow) {
    Rng rng(Seed{1});
    return expand(flow, rng);
}

TEST(Expand, LinksEnterAChainAtItsFirstRoomAndLeaveFromItsLast) {
    Flow flow = flow_from_ways("entrance a exit");
    flow.rooms[FlowRoomId{1}].count = {3, 3};
    const RoomGraph graph = expanded(flow);
    EXPECT_EQ(graph.size(), 5);
    EXPECT_EQ(depths(graph)[*graph.first(RoomKind::Exit)], 4);
}

TEST(Expand, DrawsAChainsLengthEvenly) {
    Flow flow = flow_from_ways("entrance a exit");
    flow.rooms[FlowRoomId{1}].count = {1, 4};
    Rng rng(Seed{1});
    std::array<Frequency, 4> lengths;
    for (int trial = 0; trial < 4000; ++trial) {
        const int length = expand(flow, rng).size() - 2;
        for (int count = 1; count <= 4; ++count) lengths[count - 1].count(length == count);
    }
    for (const Frequency& length : lengths) EXPECT_TRUE(length.is_about(0.25));
}

TEST(Expand, AWayLeadsOnThroughADroppedRoomAndKeepsItsGate) {
    Flow flow = flow_from_ways("entrance a (locked) treasure");
    flow.rooms[FlowRoomId{1}].count = {0, 0};
    EXPECT_THAT(links_of(expanded(flow)), UnorderedElementsAre("entrance locked treasure"));
}

TEST(Expand, PrunesTheWayToADroppedDeadEnd) {
    Flow flow = flow_from_ways("entrance treasure; entrance exit");
    flow.rooms[FlowRoomId{1}].count = {0, 0};
    EXPECT_THAT(links_of(expanded(flow)), UnorderedElementsAre("entrance open exit"));
}

TEST(Expand, KeepsOneAlternativeOfEachChoiceEvenlyAndIndependently) {
    const Flow flow = flow_from_toml(R"(
        rooms = [{ id = "start", kind = "entrance" },
                 { id = "a", kind = "shop", branch = "wing/a" }, { id = "b", kind = "shrine", branch = "wing/b" },
                 { id = "c", kind = "quiet", branch = "wing/c" },
                 { id = "d", kind = "hub", branch = "way/d" }, { id = "e", kind = "fight", branch = "way/e" }]
        links = [{ from = "start", to = "a" }, { from = "start", to = "b" }, { from = "start", to = "c" },
                 { from = "start", to = "d" }, { from = "start", to = "e" }])");
    Rng rng(Seed{1});
    Frequency shop;
    Frequency shop_and_hub;
    for (int trial = 0; trial < 4000; ++trial) {
        const RoomGraph graph = expand(flow, rng);
        ASSERT_EQ(graph.size(), 3);
        ASSERT_EQ(graph.edges.size(), 2U);
        shop.count(graph.first(RoomKind::Shop).has_value());
        shop_and_hub.count(graph.first(RoomKind::Shop) && graph.first(RoomKind::Hub));
    }
    EXPECT_TRUE(shop.is_about(1.0 / 3));
    EXPECT_TRUE(shop_and_hub.is_about(1.0 / 6));
}

std::string error_in_links(const std::string& links) {
    const std::string rooms = R"(rooms = [{ id = "a", kind = "entrance" }, { id = "b", kind = "exit" }])";
    return error_of([&] { flow_from_toml(rooms + "\nlinks = [" + links + "]"); });
}

TEST(FlowFile, AFaultyLinkIsRefusedWithItsLine) {
    EXPECT_EQ(error_in_links(R"({ from = "a", to = "c" })"), "test.toml:2: there is no room 'c'");
    EXPECT_THAT(error_in_links(R"({ from = "a", to = "a" })"), HasSubstr("linked to itself"));
    EXPECT_THAT(error_in_links(R"({ from = "a", to = "b" }, { from = "b", to = "a" })"),
                HasSubstr("already linked"));
    EXPECT_THAT(error_in_links(R"({ from = "a", to = "b", gate = "sector" })"), HasSubstr("no sectors"));
    EXPECT_THAT(error_in_links(R"({ from = "a", to = "b", gate = "shortcut", corridor = "long" })"),
                HasSubstr("always short"));
    EXPECT_THAT(error_in_links(R"({ from = "a", to = "b", branch = "wing" })"),
                HasSubstr("choice/alternative"));
}

TEST(FlowFile, TwoRoomsCannotShareAnId) {
    const auto read = [] {
        flow_from_toml(R"(rooms = [{ id = "a", kind = "hub" }, { id = "a", kind = "exit" }])");
    };
    EXPECT_EQ(error_of(read), "test.toml:1: there is already a room 'a'");
}

} // namespace
} // namespace td::graph
