#include "core/screen.hpp"
#include "dungeon/graph/check.hpp"
#include "flows.hpp"
#include "support/odds.hpp"

#include <map>

namespace td::graph {
namespace {

TEST(GameFlows, EachFloorHasSixOrMoreAndAllAreSound) {
    std::map<int, int> flows;
    for (const Flow& flow : game_catalog().flows) {
        for (const int number : flow.floors) {
            ++flows[number];
            EXPECT_EQ(check_flow(game_catalog(), flow, number), std::nullopt);
        }
    }
    for (const int number : graph_floors) EXPECT_GE(flows[number], 6);
}

TEST(GameFlows, AreDrawnEvenly) {
    std::map<int, std::map<std::string, int>> draws;
    for_game_floors(600, [&](const Floor& floor, int /*rebuilds*/) { ++draws[floor.number][floor.flow]; });
    for (const Flow& flow : game_catalog().flows) {
        for (const int number : flow.floors) {
            const Frequency drawn{draws[number][flow.name], 600};
            EXPECT_TRUE(drawn.is_about(1.0 / static_cast<double>(draws[number].size()))) << flow.name;
        }
    }
}

TEST(GameFloors, HaveFourteenToTwentyEightRoomsAndGrowWithDepth) {
    std::map<int, std::size_t> rooms;
    for_game_floors(400, [&](const Floor& floor, int /*rebuilds*/) {
        EXPECT_TRUE((Range{14, 28}).contains(static_cast<int>(floor.rooms.size()))) << floor.flow;
        rooms[floor.number] += floor.rooms.size();
    });
    EXPECT_LT(rooms[1], rooms[2]);
    EXPECT_LT(rooms[2], rooms[4]);
    EXPECT_LT(rooms[4], rooms[6]);
}

TEST(GameFloors, AtLeastSevenRoomsInTenAreOfStandardSize) {
    for_game_floors(400, [](const Floor& floor, int /*rebuilds*/) {
        const auto standard =
            std::ranges::count(floor.rooms, standard_room, [](const Room& room) { return room.box.size(); });
        EXPECT_GE(10 * standard, 7 * static_cast<int>(floor.rooms.size())) << floor.flow;
    });
}

TEST(GameFloors, CorridorsAreTwoToThirtyTilesAndTenOrLessOnAverage) {
    for_game_floors(400, [](const Floor& floor, int /*rebuilds*/) {
        std::size_t tiles = 0;
        for (const Link& link : floor.links) {
            EXPECT_TRUE((Range{2, 30}).contains(link.length));
            tiles += link.length;
        }
        EXPECT_LE(tiles, 10 * floor.links.size()) << floor.flow;
    });
}

TEST(GameFloors, RoomsFillTwoFifthsOfTheMapOnAverage) {
    constexpr int seeds = 400;
    std::map<int, double> fill;
    for_game_floors(seeds, [&](const Floor& floor, int /*rebuilds*/) {
        for (const Room& room : floor.rooms)
            fill[floor.number] += 1.0 * room.box.area() / floor.tiles.bounds().area();
    });
    for (const int number : graph_floors) EXPECT_GE(fill[number] / seeds, 0.4) << "floor " << number;
}

TEST(GameFloors, UnderOneInFiftyNeedsARebuild) {
    Frequency rebuilt;
    for_game_floors(400, [&](const Floor& /*floor*/, int rebuilds) { rebuilt.count(rebuilds > 0); });
    EXPECT_LT(50 * rebuilt.hits, rebuilt.trials);
}

} // namespace
} // namespace td::graph
