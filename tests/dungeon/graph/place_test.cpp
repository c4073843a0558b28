#include "dungeon/graph/corridor.hpp"
#include "flows.hpp"
#include "support/graphs.hpp"
#include "support/odds.hpp"

#include <gmock/gmock.h>

#include <set>

namespace td::graph {
namespace {

/// Whether a proved floor has exactly the flow's rooms and links, with no corridor too long.
testing::AssertionResult lays_out(const Flow& flow, std::uint64_t seed) {
    const Result<Generated> made =
        generate_counted(game_catalog(), {.seed = Seed{seed}, .flow = &flow, .bare = true});
    const auto failure = [&] { return testing::AssertionFailure() << "seed " << seed << ": "; };
    if (!made) return failure() << made.error().cause;
    if (made->rebuilds > 0) return failure() << "a layout failed the proof";

    const Floor& floor = made->floor;
    std::multiset<std::pair<std::string, std::string>> wanted;
    std::multiset<std::pair<std::string, std::string>> found;
    for (const FlowLink& link : flow.links) wanted.emplace(flow.rooms[link.from].id, flow.rooms[link.to].id);
    for (const Link& link : floor.links) {
        if (link.length > longest_corridor) return failure() << "a corridor of " << link.length;
        found.emplace(floor.rooms[link.from].node, floor.rooms[link.to].node);
    }
    if (found != wanted || floor.rooms.size() != flow.rooms.size()) return failure() << "another graph";
    return testing::AssertionSuccess();
}

class Drawable : public testing::TestWithParam<std::size_t> {};

TEST_P(Drawable, GraphsOfUpToSixtyRoomsAndSixLoopsAreLaidOut) {
    Rng rng(Seed{1});
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const int rooms = rng.between(20, 60);
        const int loops = rng.between(0, 6);
        EXPECT_TRUE(lays_out(flow_of(drawable_families[GetParam()].make(rooms, loops, rng)), seed));
    }
}

INSTANTIATE_TEST_SUITE_P(Place, Drawable, testing::Range(std::size_t{0}, drawable_families.size()),
                         [](const auto& test) { return std::string(drawable_families[test.param].name); });

TEST(Place, LaysOutSmallKnots) {
    for (const char* ways : {
             "entrance exit",
             "entrance a exit entrance",
             "entrance a b exit a; exit entrance b",
             "entrance hub exit; a hub b; c hub d; e hub f",
             "entrance hub exit entrance; a hub b a; c hub d c; e hub f e",
             "entrance a b c d exit entrance hub a; b hub c; d hub exit",
             "entrance a exit b entrance c exit d entrance",
         }) {
        for (std::uint64_t seed = 0; seed < 10; ++seed)
            EXPECT_TRUE(lays_out(flow_from_ways(ways), seed)) << ways;
    }
}

TEST(Place, TightensALoopThatLiesInsideAnother) {
    const Flow cube = flow_from_ways("entrance a b c entrance d e f exit d; a e; b f; c exit");
    EXPECT_TRUE(lays_out(cube, 0));
}

TEST(Place, LaysOutLoopsThatShareLongStretches) {
    Rng rng(Seed{1});
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        EXPECT_TRUE(lays_out(flow_of(subdivided(planar_graph(bushy, 10, 3, rng), 50, rng)), seed));
    }
}

TEST(Place, LaysOutTenGraphsInARow) {
    Rng rng(Seed{1});
    for (std::uint64_t seed = 0; seed < 10; ++seed)
        EXPECT_TRUE(lays_out(flow_of(graphs_in_a_row(10, 20, 3, rng)), seed));
}

TEST(Place, LaysOutFiveHundredRooms) {
    Rng rng(Seed{1});
    EXPECT_TRUE(lays_out(flow_of(lattice_graph(Mesh::Square, bushy, 500, 0, rng)), 0));
    EXPECT_TRUE(lays_out(flow_of(lattice_graph(Mesh::Square, snaking, 500, 6, rng)), 0));
    EXPECT_TRUE(lays_out(flow_of(subdivided({3, {{0, 1}, {1, 2}, {2, 0}}}, 500, rng)), 0));
}

TEST(Corridor, KeepsToItsType) {
    Flow flow = flow_from_ways("entrance a b exit");
    flow.links[0].corridor = CorridorType::Short;
    flow.links[1].corridor = CorridorType::Long;
    flow.links[2].corridor = CorridorType::Bent;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Floor floor = *build({.seed = Seed{seed}, .flow = &flow, .bare = true}, {.usual_gap = 6});
        EXPECT_LE(floor.links[LinkId{0}].length, 4);
        EXPECT_GE(floor.links[LinkId{1}].length, 10);
        const Door& out = floor.doors[DoorId{4}];
        const Door& in = floor.doors[DoorId{5}];
        const bool in_line =
            is_north_or_south(out.side) ? out.tiles.x == in.tiles.x : out.tiles.y == in.tiles.y;
        EXPECT_FALSE(in_line && in.side == opposite(out.side)) << seed;
    }
}

TEST(Corridor, AGateIsOnOneDoorOfItsLink) {
    const Flow flow =
        flow_from_ways("entrance (locked) a; entrance (secret) secret; entrance exit b (shortcut) entrance");
    const Floor floor = *build({.flow = &flow, .bare = true});
    std::vector<std::string> gates;
    for (const Door& door : floor.doors) {
        if (door.gate != Gate::Open)
            gates.push_back(fmt::format("{} {}", floor.rooms[door.room].node, name_of(door.gate)));
    }
    EXPECT_THAT(gates, testing::ElementsAre("a locked", "entrance secret", "b shortcut"));
}

TEST(Deck, DealsNoTemplateTwiceWhileOthersAreLeft) {
    const Flow flow = flow_from_ways("entrance a b c d e f exit");
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Floor floor = *build({.seed = Seed{seed}, .flow = &flow, .bare = true});
        std::set<TemplateId> used;
        for (const Room& room : floor.rooms) used.insert(*room.from_template);
        EXPECT_EQ(used.size(), floor.rooms.size());
    }
}

TEST(Deck, MirrorsHalfOfTheRoomsThatMayBe) {
    Frequency mirrored;
    for_game_floors(100, [&](const Floor& floor, int /*rebuilds*/) {
        for (const Room& room : floor.rooms) {
            if (game_catalog().rooms[*room.from_template].shapes.size() == 2) mirrored.count(room.shape == 1);
        }
    });
    EXPECT_TRUE(mirrored.is_about(0.5));
}

} // namespace
} // namespace td::graph
