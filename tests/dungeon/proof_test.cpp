#include "dungeon/lattice.hpp"
#include "dungeon/proof.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

using enum RoomKind;
using testing::HasSubstr;

/// A sound floor of 10x10 rooms, 14 tiles apart, for each test to break in one way. Doors lie at 4 and 5.
///
///     entrance -- hall --(sector)-- arena -- exit
///        |         |
///        |     (shortcut)
///        |         |
///      cellar -- vault --(lock)-- shop --(secret)-- cache
class Proof : public testing::Test, protected Lattice {
protected:
    Proof() : Lattice({4, 3}, {10, 10}, 4) {
        join(entrance, hall);
        join(entrance, cellar);
        join(cellar, vault);
        join(arena, exit);
        join(shop, vault, Gate::Locked);
        join(shop, cache, Gate::Secret);
        floor.boss = EnemyId{1};
        put(entrance, {3, 3}, mark::Start{});
        put(exit, {5, 5}, mark::Exit{});
        put(vault, {7, 7}, mark::Teleporter{});
        put(vault, {4, 3}, mark::Switch{{shortcut}});
        put(vault, {2, 7}, mark::Chest{});
        put(cellar, {7, 7}, mark::Key{{sector_gate}});
        put(shop, {3, 3}, mark::Ware{.for_sale = true});
        put(hall, {1, 1}, mark::Enemy{});
        put(arena, {5, 5}, mark::Enemy{*floor.boss});
    }

    void put(RoomId room, Point tile, Marker::What what) {
        floor.markers.push_back({room, at(room, tile), std::move(what)});
    }

    void lay(RoomId room, Rect tiles, Terrain terrain) {
        floor.tiles.fill(tiles.moved(at(room, {})), terrain);
    }

    /// The first of its kind.
    template <class What>
    std::vector<Marker>::iterator marker() {
        return std::ranges::find_if(floor.markers,
                                    [](const Marker& one) { return std::holds_alternative<What>(one.what); });
    }

    template <class What>
    void move(RoomId room, Point tile) {
        *marker<What>() = {room, at(room, tile), marker<What>()->what};
    }

    std::string fault() const { return prove(floor).value_or("none"); }

    RoomId entrance = room(Entrance, {0, 0});
    RoomId hall = room(Fight, {1, 0});
    RoomId arena = room(Boss, {2, 0});
    RoomId exit = room(Exit, {3, 0});
    RoomId cellar = room(Quiet, {0, 1});
    RoomId vault = room(Treasure, {1, 1});
    RoomId shop = room(Shop, {2, 1});
    RoomId cache = room(Secret, {3, 1});
    DoorId shortcut = join(vault, hall, Gate::Shortcut);
    DoorId sector_gate = join(arena, hall, Gate::Sector);
};

TEST_F(Proof, ASoundFloorPasses) {
    EXPECT_EQ(fault(), "none");
}

// Playing through

TEST_F(Proof, TheExitNeedsNoPlainKeyOrFlare) {
    for (const Gate gate : {Gate::Locked, Gate::Secret}) {
        floor.doors[DoorId{10}].gate = floor.links[LinkId{5}].gate = gate;
        EXPECT_EQ(fault(), "the exit at (47, 5) cannot be reached without a plain key or a flare");
    }
}

TEST_F(Proof, ASectorKeyDoesNotLieBehindAPlainLock) {
    move<mark::Key>(shop, {7, 7});
    EXPECT_THAT(fault(), HasSubstr("without a plain key"));
}

TEST_F(Proof, ASectorKeyDoesNotLieBehindItsOwnGate) {
    move<mark::Key>(arena, {7, 7});
    EXPECT_EQ(fault(), "the boss room at (28, 0) cannot be reached");
}

TEST_F(Proof, ASectorGateHasAKeyOfItsSector) {
    floor.doors[sector_gate].sector = 1;
    EXPECT_EQ(fault(), "the key at (7, 21) must not open the sector door at (28, 4)");
    floor.markers.erase(marker<mark::Key>());
    EXPECT_EQ(fault(), "nothing opens the sector door at (28, 4)");
}

TEST_F(Proof, EveryRoomCanBeReached) {
    const RoomId island = room(Quiet, {0, 2});
    EXPECT_EQ(fault(), "the quiet room at (0, 28) cannot be reached");
    join(island, room(Quiet, {1, 2}));
    EXPECT_EQ(fault(), "the quiet room at (0, 28) cannot be reached");
}

TEST_F(Proof, NoWayLeadsPastTheBossNotEvenASecretOne) {
    join(cache, exit, Gate::Secret);
    EXPECT_EQ(fault(), "the exit at (47, 5) can be reached without passing the boss");
}

// Shortcuts

TEST_F(Proof, AShortcutHasASwitch) {
    floor.markers.erase(marker<mark::Switch>());
    EXPECT_EQ(fault(), "nothing opens the shortcut door at (18, 14)");
}

TEST_F(Proof, ASwitchLiesOnTheInnerSideOfItsGate) {
    move<mark::Switch>(hall, {4, 7});
    EXPECT_EQ(fault(), "the switch at (18, 7) must not open the shortcut door at (18, 14)");
}

TEST_F(Proof, ASwitchCanBeReachedWithItsGateShut) {
    const RoomId closet = room(Quiet, {0, 2});
    put(closet, {4, 3}, mark::Switch{{join(closet, cellar, Gate::Shortcut)}});
    EXPECT_EQ(fault(), "the quiet room at (0, 28) cannot be reached");
}

TEST_F(Proof, ASwitchIsReachedOnlyTheLongWayRound) {
    dig({21, 9, 2, 6});
    floor.doors.add({hall, {21, 9, 2, 1}, Side::South});
    floor.doors.add({vault, {21, 14, 2, 1}, Side::North});
    floor.links.add({hall, vault});
    EXPECT_THAT(fault(), HasSubstr("the shortcut from the treasure room at (14, 14) needs no way round"));
}

// Inside rooms

TEST_F(Proof, ARoomsDoorsAreJoinedOnFoot) {
    for (const Terrain barrier : {Terrain::Wall, Terrain::Pit, Terrain::Solid, Terrain::Breakable}) {
        lay(hall, {7, 1, 1, 8}, barrier);
        EXPECT_THAT(fault(), HasSubstr("the open door at (23, 4) is cut off from the open door at (18, 9)"));
    }
    lay(hall, {7, 1, 1, 8}, Terrain::Hazard);
    EXPECT_EQ(fault(), "none");
}

TEST_F(Proof, AnEnemySpotIsJoinedToTheDoorsAndNotJustByACorner) {
    lay(hall, {2, 1, 1, 1}, Terrain::Breakable);
    lay(hall, {1, 2, 1, 1}, Terrain::Pit);
    EXPECT_EQ(fault(), "the enemy at (15, 1) is cut off from the doors of the fight room at (14, 0)");
}

TEST_F(Proof, AMarkerStandsOnGroundInItsOwnRoom) {
    for (const Point tile : {at(shop, {0, 0}), at(cache, {3, 3}), Point{-5, 900}}) {
        marker<mark::Ware>()->tile = tile;
        EXPECT_THAT(fault(), HasSubstr("is cut off from the doors of the shop room"));
    }
}

TEST_F(Proof, AChestBlocksNothing) {
    put(vault, {2, 7}, mark::Ware{});
    EXPECT_EQ(fault(), "the chest at (16, 21) is in the way of the ware at (16, 21)");
    lay(vault, {1, 8, 1, 1}, Terrain::Solid);
    EXPECT_EQ(fault(), "the chest at (16, 21) needs free tiles all round it");
}

TEST_F(Proof, ADoorCanBeWalkedThrough) {
    lay(hall, {1, 5, 1, 1}, Terrain::Breakable);
    EXPECT_EQ(fault(), "the open door at (14, 4) is blocked at (15, 5)");
}

TEST_F(Proof, ADoorFillsItsGap) {
    lay(arena, {0, 6, 1, 1}, Terrain::Ground);
    EXPECT_THAT(fault(), HasSubstr("the sector door at (28, 4) does not fill a gap"));
}

TEST_F(Proof, TwoDoorsDoNotShareTiles) {
    floor.doors.add(floor.doors[shortcut]);
    EXPECT_THAT(fault(), HasSubstr("is in the way of the shortcut door at (18, 14)"));
}

// Links and corridors

TEST_F(Proof, ALinkCanBeWalked) {
    lay(entrance, {11, 4, 1, 2}, Terrain::Pit);
    EXPECT_EQ(
        fault(),
        "the open link between the entrance room at (0, 0) and the fight room at (14, 0) cannot be walked");
}

TEST_F(Proof, ALinkHasACorridor) {
    floor.links.add({cellar, hall});
    EXPECT_THAT(fault(), HasSubstr("cannot be walked"));
}

TEST_F(Proof, ALinksGateIsOnItsDoor) {
    floor.doors[sector_gate].gate = Gate::Open;
    EXPECT_THAT(fault(), HasSubstr("the sector link between"));
}

TEST_F(Proof, CorridorsThatMeetJoinEveryPairOfTheirRooms) {
    dig({11, 5, 2, 14});
    EXPECT_THAT(fault(), HasSubstr("no link stands for the open way between"));
    for (const RoomId above : {entrance, hall}) {
        for (const RoomId below : {cellar, vault}) floor.links.add({above, below});
    }
    EXPECT_THAT(fault(), HasSubstr("needs no way round"));
}

TEST_F(Proof, OnlyAWallKeepsRoomsApart) {
    dig({9, 1, 6, 1});
    for (const Terrain filling : {Terrain::Ground, Terrain::Pit, Terrain::Breakable}) {
        lay(entrance, {11, 1, 1, 1}, filling);
        EXPECT_THAT(fault(), HasSubstr("has a way out that is no door"));
    }
}

TEST_F(Proof, ARoomKeepsWithinItsBox) {
    dig({9, 1, 2, 1});
    EXPECT_EQ(fault(), "the entrance room at (0, 0) leaves its box in row 1");
}

TEST_F(Proof, BoxesOverlapOnlyOffGraphFloors) {
    floor.rooms[entrance].box.w = 15;
    EXPECT_EQ(fault(), "the entrance room at (0, 0) overlaps the fight room at (14, 0)");
    floor.generator = Generator::Tunnel;
    EXPECT_EQ(fault(), "none");
}

TEST_F(Proof, ARoomLiesOnTheMap) {
    floor.rooms[entrance].box.x = -1;
    EXPECT_EQ(fault(), "the entrance room at (-1, 0) is off the map");
}

TEST_F(Proof, NoGroundTouchesTheVoidEvenByACorner) {
    lay(hall, {9, 9, 1, 1}, Terrain::Void);
    EXPECT_EQ(fault(), "the ground touches the void at (23, 9)");
    lay(entrance, {2, 0, 1, 1}, Terrain::Ground);
    EXPECT_EQ(fault(), "the ground from (2, 0) runs off the map");
}

TEST_F(Proof, NoCorridorHasABlindBranchInAnyDirection) {
    const Floor sound = floor;
    for (const Rect stub : {Rect{11, 2, 2, 2}, Rect{11, 6, 2, 1}, Rect{1, 11, 3, 2}, Rect{6, 11, 2, 1}}) {
        floor = sound;
        dig(stub);
        EXPECT_THAT(fault(), HasSubstr("a corridor ends blind at"));
    }
}

TEST_F(Proof, ACorridorHasADoorAtEachEnd) {
    const Floor sound = floor;
    dig({3, 30, 8, 2});
    EXPECT_EQ(fault(), "the corridor at (3, 30) has no door");
    floor = sound;
    dig({4, 23, 2, 5});
    floor.doors.add({cellar, {4, 23, 2, 1}, Side::South});
    EXPECT_EQ(fault(), "the open door at (4, 23) leads nowhere");
}

// What every floor has

TEST_F(Proof, EveryRoomIsWithinThreeLinksOfATeleporter) {
    move<mark::Teleporter>(shop, {7, 7});
    EXPECT_EQ(fault(), "the exit room at (42, 0) has no teleporter within 3 links");
}

TEST_F(Proof, EachRoomHoldsWhatItsKindPromises) {
    const Floor sound = floor;
    const auto fault_without = [&](std::vector<Marker>::iterator gone) {
        floor.markers.erase(gone);
        const std::string found = fault();
        floor = sound;
        return found;
    };
    EXPECT_THAT(fault_without(marker<mark::Start>()), HasSubstr("wrong number of starts"));
    EXPECT_THAT(fault_without(marker<mark::Exit>()), HasSubstr("wrong number of exits"));
    EXPECT_THAT(fault_without(marker<mark::Chest>()), HasSubstr("has no chest"));
    EXPECT_THAT(fault_without(marker<mark::Ware>()), HasSubstr("has nothing for sale"));
    EXPECT_THAT(fault_without(marker<mark::Enemy>()), HasSubstr("has no enemies"));
    EXPECT_THAT(fault_without(floor.markers.end() - 1), HasSubstr("lacks the boss"));
}

TEST_F(Proof, WavesFollowEachOtherAndKeepOutOfHavens) {
    put(shop, {5, 5}, mark::Enemy{});
    EXPECT_EQ(fault(), "the shop room at (28, 14) has enemies");
    put(hall, {5, 5}, mark::Enemy{.wave = 2});
    EXPECT_EQ(fault(), "the fight room at (14, 0) skips a wave");
}

TEST_F(Proof, AFloorHasOneEntrance) {
    floor.rooms[cellar].kind = Entrance;
    EXPECT_EQ(fault(), "the floor has 2 entrance rooms");
}

TEST_F(Proof, TheGamesFloorsHaveAShopTwoTreasureRoomsAndABoss) {
    EXPECT_EQ(check_room_kinds(floor), "the floor has too few treasure rooms: 1 of 2");
    floor.rooms[cellar].kind = Treasure;
    EXPECT_EQ(check_room_kinds(floor), std::nullopt);
    floor.rooms[arena].kind = Fight;
    EXPECT_EQ(check_room_kinds(floor), "the floor has too few boss rooms: 0 of 1");
    floor.rooms[shop].kind = Fight;
    EXPECT_EQ(check_room_kinds(floor), "the floor has too few shop rooms: 0 of 1");
}

} // namespace
} // namespace td
