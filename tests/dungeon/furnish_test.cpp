#include "dungeon/furnish.hpp"
#include "dungeon/lattice.hpp"
#include "dungeon/link_map.hpp"
#include "dungeon/proof.hpp"
#include "dungeon/samples.hpp"
#include "support/odds.hpp"

#include <map>
#include <set>

namespace td {
namespace {

using Waves = std::map<std::pair<RoomId, int>, std::vector<EnemyId>>;

/// By room and wave, without the boss.
Waves waves_of(const Floor& floor) {
    Waves waves;
    for_markers<mark::Enemy>(floor, [&](const Marker& marker, const mark::Enemy& enemy) {
        if (enemy.enemy != floor.boss) waves[{marker.room, enemy.wave}].push_back(enemy.enemy);
    });
    return waves;
}

int cost_of(const std::vector<EnemyId>& wave) {
    int cost = 0;
    for (const EnemyId enemy : wave) cost += game_catalog().enemies[enemy].cost;
    return cost;
}

bool has_gate(const Floor& floor, RoomId room, Gate gate) {
    return std::ranges::any_of(floor.doors,
                               [&](const Door& door) { return door.room == room && door.gate == gate; });
}

/// An entrance, `fights` fight rooms and an exit in a row, without templates, with their doors back to back.
Floor bare_row(int fights, Point room_size) {
    Lattice lattice({fights + 2, 1}, room_size, 0);
    RoomId last = lattice.room(RoomKind::Entrance, {0, 0});
    for (int x = 1; x <= fights + 1; ++x) {
        const RoomId next = lattice.room(x <= fights ? RoomKind::Fight : RoomKind::Exit, {x, 0});
        lattice.join(std::exchange(last, next), next);
    }
    return lattice.floor;
}

Floor furnished(Floor floor, const FloorSpec& spec, int seed) {
    furnish(floor, game_catalog(), spec, Seed{} + seed);
    return floor;
}

/// Has the 150 tiles of ground that a floor's budget is meant for.
constexpr Point budget_room{17, 12};

TEST(Waves, TheFirstFightIsBesideTheEntranceOrInADescentWithinThreeLinks) {
    for_all_floors(100, [](const Floor& floor) {
        const Distances depth = LinkMap(floor).depths();
        const Range near{1, floor.generator == Generator::Descent ? 3 : 1};
        const auto is_near = [&](const auto& wave) { return near.contains(depth[wave.first.first]); };
        EXPECT_TRUE(std::ranges::any_of(waves_of(floor), is_near))
            << floor.number << ", " << number_of(floor.seed);
    });
}

TEST(Waves, EachMixesRoles) {
    for_all_floors(30, [](const Floor& floor) {
        for (const auto& [where, wave] : waves_of(floor)) {
            std::set<EnemyRole> roles;
            for (const EnemyId enemy : wave) roles.insert(game_catalog().enemies[enemy].role);
            EXPECT_GE(roles.size(), 2U) << floor.number << ", " << number_of(floor.seed);
        }
    });
}

TEST(Waves, AreLedByTheRoleThatTheRoomWasMadeFor) {
    const Catalog& catalog = game_catalog();
    int led = 0;
    for_all_floors(10, [&](const Floor& floor) {
        for (const auto& [where, wave] : waves_of(floor)) {
            const std::optional<TemplateId> design = floor.rooms[where.first].from_template;
            const auto leads = [&](EnemyId enemy) {
                return catalog.enemies[enemy].role == catalog.rooms[*design].led_by;
            };
            if (!design || catalog.floor(floor.number)->waves.enemies.only(leads).empty()) continue;
            EXPECT_TRUE(leads(wave.front())) << catalog.rooms.name(*design);
            ++led;
        }
    });
    EXPECT_GT(led, 300);
}

TEST(Waves, TheFirstStandsFiveTilesFromEveryDoor) {
    Frequency far;
    for_all_floors(20, [&](const Floor& floor) {
        for_markers<mark::Enemy>(floor, [&](const Marker& marker, const mark::Enemy& enemy) {
            const auto is_near = [&](const Door& door) {
                return door.room == marker.room && door.tiles.grown(4).contains(marker.tile);
            };
            if (enemy.wave == 0) far.count(std::ranges::none_of(floor.doors, is_near));
        });
    });
    // A room with many doors may have too few such tiles.
    EXPECT_GT(far.hits, far.trials * 98 / 100);
}

TEST(Waves, BudgetAndChanceOfMoreGrowWithDepth) {
    FloorSpec spec = *game_catalog().floor(1);
    spec.waves.budget = {10, 20};
    spec.waves.chance_of_more = {20, 80};
    std::array<Frequency, 3> second_waves;
    for (int seed = 0; seed < 1000; ++seed) {
        const Waves waves = waves_of(furnished(bare_row(3, budget_room), spec, seed));
        for (int fight = 0; fight < 3; ++fight) {
            const auto room = static_cast<RoomId>(fight + 1);
            // What is left over buys nothing.
            const int left_over = 10 + (5 * fight) - cost_of(waves.at({room, 0}));
            ASSERT_TRUE(left_over == 0 || left_over == 1) << left_over;
            ASSERT_FALSE(waves.contains({room, spec.waves.most_waves}));
            second_waves[fight].count(waves.contains({room, 1}));
        }
    }
    EXPECT_TRUE(second_waves[0].is_about(0.2));
    EXPECT_TRUE(second_waves[1].is_about(0.5));
    EXPECT_TRUE(second_waves[2].is_about(0.8));
}

TEST(Waves, TheFirstEnemyIsDrawnByWeight) {
    const FloorSpec& spec = *game_catalog().floor(1);
    std::map<EnemyId, Frequency> firsts;
    for (int seed = 0; seed < 2000; ++seed) {
        const EnemyId first =
            waves_of(furnished(bare_row(1, budget_room), spec, seed)).begin()->second.front();
        for (const auto& entry : spec.waves.enemies) firsts[entry.value].count(first == entry.value);
    }
    for (const auto& [enemy, weight] : spec.waves.enemies) {
        EXPECT_TRUE(firsts[enemy].is_about(1.0 * weight / spec.waves.enemies.total()));
    }
}

TEST(Prizes, EachFloorHasAWeaponChestAnItemChestAndOneLock) {
    for_all_floors(50, [](const Floor& floor) {
        std::multiset<std::string> loot;
        int locks = 0;
        for_markers<mark::Chest>(floor, [&](const Marker& marker, const mark::Chest& chest) {
            if (floor.rooms[marker.room].kind == RoomKind::Treasure)
                loot.insert(game_catalog().loot.name(chest.loot));
            locks += chest.locked ? 1 : 0;
            EXPECT_FALSE(chest.locked && has_gate(floor, marker.room, Gate::Shortcut));
        });
        EXPECT_EQ(loot.count("weapon"), 1U);
        EXPECT_EQ(loot.count("item"), 1U);
        EXPECT_EQ(locks, 1) << floor.number << ", " << number_of(floor.seed);
    });
}

TEST(Prizes, TheNearestChestHoldsTheWeaponAlwaysOnFloorOneAndHalfTheTimeLater) {
    for (const auto& [number, chance] : {std::pair{1, 1.0}, std::pair{2, 0.5}}) {
        Frequency weapons;
        for_seeds(number, 400, [&](const Floor& floor) {
            const Distances depth = LinkMap(floor).depths();
            std::map<std::pair<int, RoomId>, LootId> chests;
            for_markers<mark::Chest>(floor, [&](const Marker& marker, const mark::Chest& chest) {
                const bool counts =
                    floor.rooms[marker.room].kind == RoomKind::Treasure && depth[marker.room] > 0;
                if (counts) chests[{depth[marker.room], marker.room}] = chest.loot;
            });
            weapons.count(chests.begin()->second == game_catalog().loot.id("weapon"));
        });
        EXPECT_TRUE(weapons.is_about(chance)) << number;
    }
}

TEST(Prizes, ASecretRoomHoldsSomethingDrawnByItsKind) {
    const Weighted<LootId>& odds = game_catalog().floor(1)->prizes.chests.given(RoomKind::Secret);
    Frequency firsts;
    for_seeds(1, 800, [&](const Floor& floor) {
        for (const RoomId room : rooms_of_kind(floor, RoomKind::Secret)) {
            EXPECT_GT(std::ranges::count(floor.markers, room, &Marker::room), 0);
        }
        for_markers<mark::Chest>(floor, [&](const Marker& marker, const mark::Chest& chest) {
            if (floor.rooms[marker.room].kind == RoomKind::Secret)
                firsts.count(chest.loot == odds.begin()->value);
        });
    });
    EXPECT_TRUE(firsts.is_about(1.0 * odds.begin()->weight / odds.total()));
}

TEST(Furnish, ASwitchLiesAFewTilesFromItsGate) {
    for_all_floors(50, [](const Floor& floor) {
        for_markers<mark::Switch>(floor, [&](const Marker& marker, const mark::Switch& lever) {
            const Rect gate = floor.doors[lever.opens.at(0)].tiles;
            EXPECT_TRUE(gate.grown(5).contains(marker.tile) && !gate.grown(1).contains(marker.tile));
        });
    });
}

TEST(Furnish, EntrancesHubsAndShopsHaveTeleporters) {
    for_all_floors(50, [](const Floor& floor) {
        std::multiset<RoomId> hosts;
        for_markers<mark::Teleporter>(floor,
                                      [&](const Marker& marker, const auto&) { hosts.insert(marker.room); });
        for (const RoomKind kind : {RoomKind::Entrance, RoomKind::Hub, RoomKind::Shop}) {
            for (const RoomId room : rooms_of_kind(floor, kind)) EXPECT_EQ(hosts.count(room), 1U);
        }
    });
}

TEST(Furnish, ARowOfFiveHundredRoomsGetsATeleporterEverySevenLinks) {
    const Floor floor = furnished(bare_row(498, budget_room), *game_catalog().floor(1), 0);
    EXPECT_EQ(prove(floor), std::nullopt);
    int teleporters = 0;
    for_markers<mark::Teleporter>(floor, [&](const auto&...) { ++teleporters; });
    // The entrance's serves four rooms, and each other one seven.
    EXPECT_EQ(teleporters, 1 + 71);
}

TEST(Furnish, OtherWavesChangeNothingElse) {
    FloorSpec spec = *game_catalog().floor(2);
    spec.waves = game_catalog().floor(6)->waves;
    Floor usual = floor_for({.number = 2});
    Floor harder = floor_for({.number = 2, .spec = &spec});
    EXPECT_NE(usual, harder);
    for (Floor* floor : {&usual, &harder}) {
        std::erase_if(floor->markers,
                      [](const Marker& one) { return std::holds_alternative<mark::Enemy>(one.what); });
    }
    EXPECT_EQ(usual, harder);
}

TEST(Furnish, ASlotIsFilledAsOftenAsItsLegendSays) {
    Frequency filled;
    constexpr Percent chance = 60;
    for_seeds(1, 60, [&](const Floor& floor) {
        for (const Room& room : floor.rooms) {
            const RoomTemplate& design = game_catalog().rooms[*room.from_template];
            for (const PropSlot& slot : design.shapes[room.shape].slots) {
                const PropChoice& choice = design.choices[slot.choice];
                const Rect tiles = slot.tiles.moved(room.box.corner());
                const auto is_near = [&](const Door& door) {
                    return door.tiles.grown(apron_depth).overlaps(tiles);
                };
                if (choice.chance != chance || choice.together || choice.flat) continue;
                if (std::ranges::none_of(floor.doors, is_near))
                    filled.count(!is_walkable(floor.tiles[tiles.corner()]));
            }
        }
    });
    EXPECT_TRUE(filled.is_about(chance / 100.0));
}

FloorSpec spec_with(std::string_view cover, std::string_view clutter) {
    FloorSpec spec = *game_catalog().floor(1);
    if (!cover.empty()) spec.cover.add(game_catalog().props.id(cover), 1);
    spec.clutter.add(game_catalog().props.id(clutter), 1);
    return spec;
}

TEST(OddRooms, CoverNeverCutsAnyGroundOff) {
    const FloorSpec spec = spec_with("table", "pot");
    Rng rng(Seed{1});
    for (int seed = 0; seed < 200; ++seed) {
        Floor floor = bare_row(8, {26, 20});
        for (const Room& room : floor.rooms) {
            // Bites out of the north and south walls leave the middle rows open.
            for (int bite = 0; bite < 6; ++bite) {
                const int width = rng.between(1, 8);
                const Point size{width, rng.between(1, 8)};
                const int x = room.box.x + rng.between(1, room.box.w - 1 - size.x);
                const int y = bite % 2 == 0 ? 0 : room.box.h - size.y;
                floor.tiles.fill(Rect::at({x, y}, size), Terrain::Wall);
            }
        }
        floor = furnished(floor, spec, seed);
        ASSERT_GT(floor.props.size(), floor.rooms.size());
        // The proof then speaks for every tile.
        for (const RoomId room : floor.rooms.ids()) {
            for (const Point tile : floor.rooms[room].box.grown(-1)) {
                if (is_walkable(floor.tiles[tile])) floor.markers.push_back({room, tile, mark::Ware{}});
            }
        }
        ASSERT_EQ(prove(floor), std::nullopt) << seed;
    }
}

TEST(OddRooms, ThreeCornersInFiveGetClutterButNoneThatIsKeptForAKey) {
    const FloorSpec spec = spec_with("", "pot");
    Floor bare = bare_row(1, budget_room);
    const Point key_corner{1, 1};
    bare.markers.push_back({RoomId{0}, key_corner, mark::Key{}});
    Frequency cluttered;
    for (int seed = 0; seed < 1000; ++seed) {
        const Floor floor = furnished(bare, spec, seed);
        ASSERT_EQ(floor.tiles[key_corner], Terrain::Ground);
        cluttered.count(floor.tiles[{budget_room.x - 2, 1}] == Terrain::Breakable);
    }
    EXPECT_TRUE(cluttered.is_about(0.6));
}

} // namespace
} // namespace td
