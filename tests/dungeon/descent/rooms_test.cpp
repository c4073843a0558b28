#include "core/flood.hpp"
#include "dungeon/descent/layout.hpp"
#include "dungeon/link_map.hpp"
#include "dungeon/obstacles.hpp"
#include "dungeon/rehearsal.hpp"
#include "support/errors.hpp"
#include "support/odds.hpp"
#include "support/tuning.hpp"

#include <gmock/gmock.h>

namespace td::descent {
namespace {

using testing::HasSubstr;

const std::vector<Floor>& many_floors() {
    static const std::vector<Floor> floors = Tuning<DescentSettings>().floors(300);
    return floors;
}

TEST(DescentRooms, FillTheGridWithTheGuardianAndThenTheExitBelow) {
    for (const Floor& floor : many_floors()) {
        ASSERT_EQ(floor.rooms.size(), 18U);
        const Point corner = floor.rooms.begin()->box.corner();
        auto room = floor.rooms.begin();
        for (const Point cell : shaft) EXPECT_EQ(room++->box, box_of(cell).moved(corner));
        EXPECT_EQ(room[0].kind, RoomKind::Boss);
        EXPECT_EQ(room[1].kind, RoomKind::Exit);
        EXPECT_GT(room[0].box.y, room[-1].box.bottom());
        EXPECT_GT(room[1].box.y, room[0].box.bottom());
    }
}

TEST(DescentRooms, ThatAreClosedOffHaveOneCrackedWallAndAChest) {
    int closed = 0;
    for (const Floor& floor : many_floors()) {
        const Distances depths = LinkMap(floor).depths();
        for (const RoomId room : floor.rooms.ids()) {
            EXPECT_EQ(depths[room] == unreached, floor.rooms[room].kind == RoomKind::Secret);
            if (depths[room] != unreached) continue;
            ++closed;
            const auto is_crack = [&](const Link& link) {
                return link.to == room && link.gate == Gate::Secret;
            };
            const auto is_chest = [&](const Marker& marker) {
                return marker.room == room && std::holds_alternative<mark::Chest>(marker.what);
            };
            EXPECT_EQ(std::ranges::count_if(floor.links, is_crack), 1);
            EXPECT_EQ(std::ranges::count_if(floor.markers, is_chest), 1);
        }
    }
    EXPECT_GT(closed, 150);
}

TEST(DescentRooms, LeaveNoIslandThatARollCouldStrandTheHeroOn) {
    for (const Floor& floor : many_floors()) {
        Grid<Terrain> left = floor.tiles;
        flood(floor.doors.begin()->tiles.corner(), [&](Point tile, Point /*from*/) {
            return std::exchange(left[tile], Terrain::Wall) > Terrain::Pit;
        });
        for (const Room& room : floor.rooms) {
            const std::string& name = game_catalog().rooms.name(*room.from_template);
            const Grid<Terrain> tiles = left.cut(room.box);
            EXPECT_EQ(std::ranges::count(tiles.cells(), Terrain::Ground), 0) << name;
        }
    }
}

TEST(DescentTemplates, AreSevenOrMoreOfEachOpenClass) {
    EnumArray<CellClass, int> counts;
    for (const RoomTemplate& room : game_catalog().rooms) {
        const std::optional<CellClass> own = class_of(room, room.shapes.front());
        EXPECT_EQ(class_of(room, room.shapes.back()), own);
        if (own && room.serves(RoomKind::Fight, 5)) ++counts[*own];
    }
    for (const CellClass one : {CellClass::A, CellClass::B, CellClass::C, CellClass::D})
        EXPECT_GE(counts[one], 7);
}

/// A room with a slot '1' of two tiles at (1, 1), which the text defines.
RoomTemplate room_with(const std::string& slot) {
    const std::string text = "kind = 'fight'\nlegend.I = { prop = 'pillar' }\nlegend.1 = " + slot + R"(
grid = '''
#########
#11.....#
#.......+
#.......+
#########''')";
    return read_room_template(Toml::parse(text, "room.toml"), game_catalog());
}

TEST(Obstacles, AppearByTheirChanceAndAreDrawnEvenlyEitherWayRound) {
    Catalog catalog = game_catalog();
    const TemplateId id =
        catalog.rooms.add("trial", room_with("{ tiles = ['~^', '##', 'I.'], chance = 60 }"));
    const RoomShape& shape = catalog.rooms[id].shapes.front();
    Rng rng(Seed{1});
    std::map<Terrain, int> firsts;
    constexpr int draws = 3000;
    for (int trial = 0; trial < draws; ++trial) {
        Floor floor{.tiles = shape.tiles};
        add_room(floor, RoomKind::Fight, {id, 0, &shape}, {});
        add_obstacles(floor, catalog, rng);
        ++firsts[floor.tiles[{1, 1}]];
        ASSERT_EQ(std::ranges::count(floor.tiles.cells(), Terrain::Solid), std::ssize(floor.props));
    }
    using enum Terrain;
    for (const auto& [terrain, chance] :
         {std::pair{Pit, 0.1}, {Hazard, 0.1}, {Wall, 0.2}, {Solid, 0.1}, {Ground, 0.5}})
        EXPECT_TRUE((Frequency{firsts[terrain], draws}.is_about(chance)));
}

TEST(Obstacles, MoveWithAMirroredRoom) {
    EXPECT_EQ(room_with("{ tiles = '~~' }").shapes.back().obstacles.front().tiles, (Rect{6, 1, 2, 1}));
}

TEST(Obstacles, ThatAreWronglyWrittenAreRefusedWithTheirPlace) {
    const auto error_for = [](const std::string& slot) { return error_of([&] { room_with(slot); }); };
    EXPECT_THAT(error_for("{ tiles = ['~~', '~'] }"), HasSubstr("room.toml:3: groups that share a letter"));
    EXPECT_THAT(error_for("{ tiles = [] }"), HasSubstr("at least one group"));
    EXPECT_THAT(error_for("{ tiles = '~Z' }"), HasSubstr("'Z' is neither terrain nor"));
    EXPECT_THAT(error_for("{ tiles = '~~~' }"), HasSubstr("must be written over 3x1 tiles"));
    EXPECT_THAT(error_for(R"({ tiles = ".~.\n~.I\n.#." })"), HasSubstr("this ground is shut in"));
}

TEST(ObstacleSlots, AreFilledWhenTheRoomIsTriedAlone) {
    const Catalog& catalog = game_catalog();
    const TemplateId piers = catalog.rooms.id("shaft_four_piers");
    const Result<Floor> floor = rehearsal_floor(catalog, {.room = piers}, Seed{1}, 5);
    ASSERT_TRUE(floor);
    const Room& room = *std::ranges::find(floor->rooms, piers, &Room::from_template);
    const std::vector<ObstacleSlot>& slots = catalog.rooms[piers].shapes[room.shape].obstacles;
    ASSERT_EQ(slots.size(), 4U);
    for (const ObstacleSlot& slot : slots) {
        int obstacles = 0;
        for (const Point tile : slot.tiles.moved(room.box.corner()))
            obstacles += floor->tiles[tile] != Terrain::Ground ? 1 : 0;
        EXPECT_GT(obstacles, 0);
    }
}

} // namespace
} // namespace td::descent
