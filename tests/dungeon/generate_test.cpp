#include "core/flood.hpp"
#include "core/toml.hpp"
#include "dungeon/link_map.hpp"
#include "dungeon/observer.hpp"
#include "dungeon/proof.hpp"
#include "dungeon/samples.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

using testing::HasSubstr;

/// Rooms of these kinds in a row, and any further links.
Flow row_of(const std::vector<std::string>& kinds, const std::string& more_links = "") {
    std::string rooms;
    std::string links;
    for (std::size_t room = 0; room < kinds.size(); ++room) {
        const std::string id = "'r" + std::to_string(room) + "'";
        rooms += "{ id = " + id + ", kind = '" + kinds[room] + "' },";
        if (room > 0) links += "{ from = 'r" + std::to_string(room - 1) + "', to = " + id + " },";
    }
    const std::string text = "rooms = [" + rooms + "]\nlinks = [" + links + more_links + "]";
    return read_flow(Toml::parse(text, "row.toml"), game_catalog());
}

class EachFloor : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Generate, EachFloor, testing::Range(1, 7), testing::PrintToStringParamName());

TEST_P(EachFloor, PassesTheProofOnAThousandSeedsAndIsSeldomRebuilt) {
    int rebuilt = 0;
    for (int seed = 0; seed < 1000; ++seed) {
        const auto made = generate_counted(game_catalog(), {.seed = Seed{} + seed, .number = GetParam()});
        ASSERT_TRUE(made) << "seed " << seed << ": " << made.error().cause;
        ASSERT_EQ(prove(made->floor), std::nullopt) << "seed " << seed;
        ASSERT_EQ(check_room_kinds(made->floor), std::nullopt) << "seed " << seed;
        rebuilt += made->rebuilds > 0 ? 1 : 0;
    }
    EXPECT_LT(rebuilt, 20);
}

TEST_P(EachFloor, DependsOnlyOnTheRequestWatchedOrNot) {
    const Floor floor = floor_for({.seed = Seed{7}, .number = GetParam()});
    EXPECT_NE(floor.tiles, floor_for({.seed = Seed{8}, .number = GetParam()}).tiles);
    BuildRecording recording;
    EXPECT_EQ(floor, floor_for({.seed = Seed{7}, .number = GetParam(), .observer = &recording}));
    EXPECT_EQ(recording.steps.back().sketch.tiles, floor.tiles);
}

/// A second opinion on the proof, by a plain flood with the doors that `is_shut` names walled up.
template <class IsShut>
Grid<char> reached_on_foot(const Floor& floor, IsShut is_shut) {
    Grid<Terrain> tiles = floor.tiles;
    for (const Door& door : floor.doors) {
        if (is_shut(door)) tiles.fill(door.tiles, Terrain::Wall);
    }
    for_markers<mark::Chest>(floor,
                             [&](const Marker& chest, const auto&) { tiles[chest.tile] = Terrain::Solid; });
    Grid<char> reached(tiles.size());
    for_markers<mark::Start>(floor, [&](const Marker& start, const auto&) {
        flood(start.tile, [&](Point tile, Point /*from*/) {
            return std::exchange(reached[tile], 1) == 0 && is_walkable(tiles[tile]);
        });
    });
    return reached;
}

TEST_P(EachFloor, APlainFloodAgreesWithTheProof) {
    for_seeds(GetParam(), 20, [](const Floor& floor) {
        const auto all = reached_on_foot(floor, [](const Door& door) { return door.gate == Gate::Shortcut; });
        for (const Marker& marker : floor.markers) EXPECT_TRUE(all[marker.tile]);
        const auto before_boss = reached_on_foot(
            floor, [&](const Door& door) { return floor.rooms[door.room].kind == RoomKind::Boss; });
        for_markers<mark::Exit>(
            floor, [&](const Marker& exit, const auto&) { EXPECT_FALSE(before_boss[exit.tile]); });
    });
}

TEST_P(EachFloor, AShortcutsGateIsMetBeforeItsSwitch) {
    for_seeds(GetParam(), 200, [](const Floor& floor) {
        const Distances depth = LinkMap(floor).depths();
        for (const Link& link : floor.links) {
            if (link.gate != Gate::Shortcut) continue;
            ASSERT_GT(depth[link.from], depth[link.to]) << floor.flow;
        }
    });
}

TEST(Generate, AFloorThatIsNotInTheCatalogIsRefused) {
    EXPECT_EQ(generate_floor(game_catalog(), {.number = 42}).error().cause, "there is no floor 42");
}

TEST(Generate, SettingsThatAlwaysFailAreGivenUpWithTheirCause) {
    FloorSpec spec = *game_catalog().floor(1);
    spec.prizes.shop.clear();
    const Result<Floor> floor = generate_floor(game_catalog(), {.spec = &spec});
    ASSERT_FALSE(floor);
    EXPECT_THAT(floor.error().cause,
                testing::ContainsRegex("failed 64 builds.*shop room.*has nothing for sale"));
}

TEST(Generate, ARejectedFloorIsRebuiltWithTheSameSeedAndBoss) {
    // Every other flow of floor 2 loses its shop, and so can never be used.
    Catalog catalog = game_catalog();
    for (const FlowId id : catalog.flows.ids()) {
        for (FlowRoom& room : catalog.flows[id].rooms) {
            if (room.kind == RoomKind::Shop && index_of(id) % 2 == 0) room.kind = RoomKind::Quiet;
        }
    }
    int rebuilds = 0;
    for_seeds(2, 20, [&](const Floor& usual) {
        const Result<Generated> made = generate_counted(catalog, {.seed = usual.seed, .number = 2});
        ASSERT_TRUE(made);
        EXPECT_EQ(made->floor.seed, usual.seed);
        EXPECT_EQ(made->floor.boss, usual.boss);
        rebuilds += made->rebuilds;
    });
    EXPECT_GT(rebuilds, 0);
}

TEST(DesignersFlow, NeedsNoMoreThanAnEntranceAndAnExitWhenBare) {
    const Flow flow = row_of({"entrance", "exit"});
    for (const FloorSpec& spec : game_catalog().floors) {
        const Floor floor = floor_for({.number = spec.number, .flow = &flow, .bare = true});
        EXPECT_EQ(floor.rooms.size(), 2U);
        EXPECT_FALSE(floor.boss);
    }
}

TEST(DesignersFlow, MayHaveSeveralShopsTreasureRoomsAndBosses) {
    const Flow flow =
        row_of({"entrance", "treasure", "shop", "treasure", "boss", "treasure", "shop", "boss", "exit"});
    const Floor floor = floor_for({.flow = &flow, .bare = true});
    int chests = 0;
    for_markers<mark::Chest>(floor, [&](const auto&...) { ++chests; });
    EXPECT_EQ(chests, 3);
    EXPECT_TRUE(floor.boss);
}

TEST(DesignersFlow, ThatNoSeedCanCureIsRefusedBeforeAnyBuild) {
    const Flow flow = row_of({"entrance", "fight", "boss", "exit"}, "{ from = 'r1', to = 'r3' }");
    BuildRecording recording;
    const Result<Floor> floor = generate_floor(game_catalog(), {.flow = &flow, .observer = &recording});
    ASSERT_FALSE(floor);
    EXPECT_THAT(floor.error().cause, HasSubstr("can be reached without passing 'r2'"));
    EXPECT_TRUE(recording.steps.empty());
}

TEST(LinkMap, DepthPassesSectorGatesAndNoOthers) {
    Floor floor;
    const RoomId entrance = floor.rooms.add({RoomKind::Entrance});
    for (const Gate gate : {Gate::Open, Gate::Shortcut, Gate::Sector, Gate::Locked, Gate::Secret})
        floor.links.add({entrance, floor.rooms.add({RoomKind::Quiet}), gate});
    const LinkMap links(floor);
    const auto listed = [](const Distances& all) { return std::vector(all.begin(), all.end()); };
    constexpr int none = unreached;
    EXPECT_THAT(listed(links.depths()), testing::ElementsAre(0, 1, none, 1, none, none));
    EXPECT_THAT(listed(links.depths(LinkMap::Passing::AllButShortcuts)),
                testing::ElementsAre(0, 1, none, 1, 1, 1));
    EXPECT_THAT(listed(links.distances(RoomId{2})), testing::ElementsAre(1, 2, 0, 2, 2, 2));
}

} // namespace
} // namespace td
