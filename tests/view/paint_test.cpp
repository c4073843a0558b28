#include "dungeon/paint.hpp"
#include "support/floor_plan.hpp"

#include <gtest/gtest.h>

#include <set>

namespace td {
namespace {

TEST(Paint, ATilesRoleComesFromItsNeighbours) {
    const Floor floor = FloorPlan(R"(
        ########_
        #......#_
        #.~~...#_
        #....###_
        #....#___
        ######___)")
                            .floor();
    const auto role = [&](Point tile) { return name_of(role_of(floor.tiles, tile).value()); };
    EXPECT_EQ(role({0, 0}), "corner_north_west");
    EXPECT_EQ(role({5, 5}), "corner_south_east");
    EXPECT_EQ(role({3, 0}), "face");
    EXPECT_EQ(role({0, 2}), "wall_west");
    EXPECT_EQ(role({7, 1}), "wall_east");
    EXPECT_EQ(role({2, 5}), "wall_south");
    EXPECT_EQ(role({5, 3}), "tip_north_west");
    EXPECT_EQ(role({2, 2}), "pit_nsw");
    EXPECT_EQ(role({1, 1}), "ground");
    EXPECT_FALSE(role_of(floor.tiles, {8, 0}));
}

TEST(Paint, UsesEveryVariantOfARoleAndNoOtherTile) {
    const Floor floor{.tiles = Grid<Terrain>({60, 60}, Terrain::Ground)};
    const Theme& theme = game_catalog().themes[floor.theme];
    std::set<TileId> used;
    for (const Point tile : floor.tiles.bounds()) used.insert(paint(floor, theme, floor.tiles, tile));
    const std::vector<TileId>& listed = theme.tiles[TileRole::Ground];
    EXPECT_EQ(used, std::set(listed.begin(), listed.end()));
    EXPECT_GE(used.size(), 32U);
}

} // namespace
} // namespace td
