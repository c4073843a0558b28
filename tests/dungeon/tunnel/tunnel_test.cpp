#include "core/flood.hpp"
#include "dungeon/link_map.hpp"
#include "dungeon/tunnel/carve.hpp"
#include "dungeon/tunnel/excavate.hpp"
#include "dungeon/tunnel/features.hpp"
#include "support/odds.hpp"
#include "support/tuning.hpp"

#include <map>
#include <ranges>
#include <set>

namespace td::tunnel {
namespace {

using Mining = Tuning<TunnelSettings>;

Mining with_floor_cost(int cost) {
    Mining mining;
    mining.settings().floor_cost = cost;
    mining.settings().rock_cost = 100;
    return mining;
}

/// The tiles within the walls that can be reached without passing a door for which `is_shut` holds.
template <class IsShut>
std::vector<Point> tiles_reached(const Floor& floor, Point start, IsShut is_shut) {
    Grid<Terrain> left = floor.tiles;
    for (const Door& door : floor.doors) {
        if (is_shut(door)) left.fill(door.tiles, Terrain::Wall);
    }
    left[start] = Terrain::Wall;
    return flood(start, [&](Point tile, Point /*from*/) {
        return is_inside(std::exchange(left[tile], Terrain::Wall));
    });
}

Point tile_inside(const Floor& floor, RoomId room) {
    const Door& door = *std::ranges::find(floor.doors, room, &Door::room);
    return door.tiles.corner() - step_to(door.side);
}

/// Rooms are listed sector by sector, and a sector ends with its treasure room or shop. So this does not rely
/// on the locks.
IdVector<RoomId, int> sectors_of(const Floor& floor) {
    IdVector<RoomId, int> sectors;
    int sector = 0;
    RoomKind last = RoomKind::Entrance;
    for (const Room& room : floor.rooms) {
        if (room.kind == RoomKind::Fight && (last == RoomKind::Treasure || last == RoomKind::Shop)) ++sector;
        sectors.add(sector);
        last = room.kind;
    }
    return sectors;
}

/// Each door beyond those of a tree closes one loop. Passages count as places, so a junction is no loop.
int loops_on_the_tiles(const Floor& floor) {
    std::set<std::pair<int, int>> passages;
    for (const Door& door : floor.doors) {
        const auto tiles =
            tiles_reached(floor, door.tiles.corner() + step_to(door.side), [](const Door&) { return true; });
        passages.insert(
            std::ranges::min(tiles | std::views::transform([](Point p) { return std::pair(p.x, p.y); })));
    }
    return static_cast<int>(floor.doors.size() + 1 - floor.rooms.size() - passages.size());
}

int total_loops(const Mining& mining) {
    int loops = 0;
    for (const Floor& floor : mining.floors(40)) loops += loops_on_the_tiles(floor);
    return loops;
}

TEST(Tunnels, NearEqualCostsGiveMoreLoopsThanCheapFloor) {
    const int very_cheap = total_loops(with_floor_cost(5));
    const int cheap = total_loops(with_floor_cost(30));
    const int near_equal = total_loops(with_floor_cost(95));
    EXPECT_GT(cheap, very_cheap * 10);
    EXPECT_GT(near_equal, cheap * 3 / 2);
}

/// With the first `keys` keys, the hero can reach the rooms of that many more sectors, and no others.
void expect_reach(const Floor& floor, int keys) {
    const IdVector<RoomId, int> sectors = sectors_of(floor);
    const std::vector<Point> reached =
        tiles_reached(floor, tile_inside(floor, RoomId{}),
                      [&](const Door& door) { return door.gate == Gate::Sector && door.sector >= keys; });
    for (const RoomId room : floor.rooms.ids()) {
        EXPECT_EQ(std::ranges::count(reached, tile_inside(floor, room)) > 0, sectors[room] <= keys)
            << "room " << index_of(room) << " of seed " << number_of(floor.seed);
    }
}

TEST(Sectors, EachKeyOpensOneMoreSectorOnTheTiles) {
    for (const int floor_cost : {30, 95}) {
        for (const Floor& floor : with_floor_cost(floor_cost).floors(20)) {
            for (int keys = 0; keys < sector_count; ++keys) expect_reach(floor, keys);
        }
    }
}

TEST(Sectors, NoWayBetweenTwoLacksItsLock) {
    std::size_t locks = 0;
    const std::vector<Floor> floors = with_floor_cost(95).floors(100);
    for (const Floor& floor : floors) {
        const IdVector<RoomId, int> sectors = sectors_of(floor);
        const auto is_lock = [](const Door& door) { return door.gate == Gate::Sector; };
        locks += std::ranges::count_if(floor.doors, is_lock);

        Grid<int> sector_at(floor.tiles.size(), -1);
        for (const RoomId room : floor.rooms.ids()) {
            const Point start = tile_inside(floor, room);
            if (sector_at[start] < 0) {
                for (const Point tile : tiles_reached(floor, start, is_lock)) sector_at[tile] = sectors[room];
            }
            ASSERT_EQ(sector_at[start], sectors[room]) << number_of(floor.seed);
        }
    }
    EXPECT_GT(locks, floors.size() * (sector_count - 1)) << "no floor had a second way into a sector";
}

TEST(Sectors, AKeyLiesInTheSectorBeforeItsLocksAndNearOne) {
    for (const Floor& floor : Mining().floors(200)) {
        const LinkMap map(floor);
        std::vector<int> keys;
        for (const Marker& marker : floor.markers) {
            const auto* key = std::get_if<mark::Key>(&marker.what);
            if (!key) continue;
            keys.push_back(key->sector);
            EXPECT_EQ(sectors_of(floor)[marker.room], key->sector);
            std::vector<RoomId> locked;
            locked.reserve(key->opens.size());
            for (const DoorId door : key->opens) locked.push_back(floor.doors[door].room);
            EXPECT_LE(map.distances(locked, LinkMap::Passing::Everything)[marker.room], 3);
        }
        EXPECT_EQ(keys, (std::vector{0, 1}));
    }
}

TEST(Caves, AreOneToFourRectanglesThatShareAHeart) {
    Rng rng(Seed{1});
    std::set<std::size_t> counts;
    for (int drawn = 0; drawn < 500; ++drawn) {
        const Chamber cave = draw_cave(rng);
        counts.insert(cave.parts.size());
        const Rect heart = Rect::at(cave.heart, {2, 2});
        for (const Rect part : cave.parts) {
            EXPECT_EQ(heart.clipped(part), heart);
            EXPECT_EQ(part.clipped(cave.box), part);
        }
    }
    EXPECT_EQ(counts, (std::set<std::size_t>{1, 2, 3, 4}));
}

void expect_gap(const Floor& floor, int tiles) {
    for (const Room& room : floor.rooms) {
        const auto is_near = [&](const Room& other) { return other.box.overlaps(room.box.grown(tiles)); };
        EXPECT_EQ(std::ranges::count_if(floor.rooms, is_near), 1) << number_of(floor.seed);
    }
}

TEST(Caves, KeepTheGapThatIsSet) {
    Mining mining;
    for (const int gap : {1, 2, 4}) {
        mining.settings().gap = gap;
        for (const Floor& floor : mining.floors(30)) expect_gap(floor, (gap * pitch) - 1);
    }
}

/// How many caves have such terrain in their middle, with that chance at 35% and the others at none.
Frequency frequency_of(Terrain terrain, Percent TunnelSettings::* chance) {
    TunnelSettings settings = Mining().settings();
    settings.shaft_chance = settings.column_chance = settings.wax_chance = 0;
    settings.*chance = 35;
    Rng rng(Seed{1});
    const Result<Mine> mine =
        excavate(settings, Dealer(game_catalog(), *game_catalog().floor(3), Seed{}), rng, nullptr);
    Frequency frequency;
    for (int trial = 0; trial < 100; ++trial) {
        Floor floor = carve(*mine);
        add_features(floor, *mine, settings, rng);
        for (const Chamber& cave : mine->chambers()) {
            if (cave.authored) continue;
            const Grid<Terrain> middle =
                floor.tiles.cut(ground_of(cave.parts.front()).grown(-2).moved(shift_of(*mine)));
            frequency.count(std::ranges::count(middle.cells(), terrain) > 0);
        }
    }
    return frequency;
}

TEST(Caves, HaveShaftsColumnsAndWaxAsOftenAsIsSet) {
    EXPECT_TRUE(frequency_of(Terrain::Pit, &TunnelSettings::shaft_chance).is_about(0.35));
    EXPECT_TRUE(frequency_of(Terrain::Wall, &TunnelSettings::column_chance).is_about(0.35));
    EXPECT_TRUE(frequency_of(Terrain::Hazard, &TunnelSettings::wax_chance).is_about(0.35));
}

TEST(Mine, HasSixteenToTwentyRoomsEvenly) {
    std::map<std::size_t, int> counts;
    constexpr int seeds = 500;
    for (const Floor& floor : Mining().floors(seeds)) ++counts[floor.rooms.size()];
    for (std::size_t rooms = 16; rooms <= 20; ++rooms)
        EXPECT_TRUE((Frequency{counts[rooms], seeds}.is_about(0.2)));
    EXPECT_EQ(counts.size(), 5U);
}

TEST(Mine, JoinsAuthoredRoomsAtTheirSocketsOneDoorEach) {
    for (const Floor& floor : with_floor_cost(95).floors(100)) {
        std::set<std::pair<RoomId, const Socket*>> used;
        for (const Door& door : floor.doors) {
            const Room& room = floor.rooms[door.room];
            EXPECT_EQ(room.from_template.has_value(), room.kind != RoomKind::Fight);
            if (!room.from_template) continue;
            const auto& sockets = game_catalog().rooms[*room.from_template].shapes[room.shape].sockets;
            const auto socket = std::ranges::find_if(sockets, [&](const Socket& one) {
                return door.tiles.clipped(one.wall.moved(room.box.corner())) == door.tiles;
            });
            ASSERT_NE(socket, sockets.end());
            EXPECT_TRUE(used.emplace(door.room, &*socket).second);
        }
    }
}

TEST(Mine, NamesTheKindOfRoomThatItHasNoTemplateFor) {
    Catalog catalog = game_catalog();
    for (const TemplateId id : catalog.rooms.ids()) std::erase(catalog.rooms[id].kinds, RoomKind::Shop);
    Rng rng;
    const Result<Mine> mine =
        excavate(Mining().settings(), Dealer(catalog, *catalog.floor(3), Seed{}), rng, nullptr);
    ASSERT_FALSE(mine);
    EXPECT_EQ(mine.error().cause, "no shop template suits a mine");
}

} // namespace
} // namespace td::tunnel
