#include "platform/png.hpp"
#include "view/floor_picture.hpp"
#include "view/studio.hpp"

#include <set>

namespace td {
namespace {

INSTANTIATE_TEST_SUITE_P(Themes, OnEveryFloor,
                         testing::Values("cellars", "library", "mines", "cistern", "shaft", "furnace"),
                         [](const auto& theme) { return theme.param; });

constexpr auto shared_furniture = name_list("pillar", "statue", "candelabra", "pot", "urn", "crate", "barrel",
                                            "side_table", "table", "wax_vat", "candle_rack", "rug");

/// Doors, a pit, a pool and all the shared furniture. Nothing in it comes from a generator.
FloorPlan showroom() {
    FloorPlan plan(R"(
        ##########DD##########
        #....................#
        #....................#
        #....................#
        D....................L
        D.........@..........L
        #..~~~...............#
        #..~~~.............###
        #.............T....#__
        #..................#__
        ######SS############__)");
    plan.ground({6, 6, 3, 3}, Terrain::Hazard).ground({9, 8, 2, 1}, Terrain::Hazard).enemy("slime", {16, 6});
    int x = 1;
    for (const std::string_view name : shared_furniture) {
        plan.prop(name, {x, 2});
        x += game_catalog().props[game_catalog().props.id(name)].size.x;
    }
    return plan;
}

int grey_of(Colour colour) {
    return ((299 * colour.r) + (587 * colour.g) + (114 * colour.b)) / 1000;
}

/// The grey that this share of the area is no brighter than.
int grey_at(const Image& picture, Rect area, Percent share) {
    std::vector<int> greys;
    for (const Point p : area) greys.push_back(grey_of(picture[p]));
    std::ranges::sort(greys);
    return greys[(greys.size() - 1) * share / 100];
}

TEST_P(OnEveryFloor, TheReferenceFrameIsUnchanged) {
    FloorStill(studio.catalog, world_on(showroom(), id).floor).draw(studio.painter, room_inset * -1);
    const Image drawn = studio.canvas.pixels();
    const std::filesystem::path name = GetParam() + ".png";
    const std::filesystem::path reference = TALLOWDEEP_FRAMES / name;
    if (std::filesystem::exists(reference) && load_png(reference) == drawn) return;
    std::filesystem::create_directory("frames");
    save_png(drawn, "frames" / name);
    FAIL() << "if " << std::filesystem::absolute("frames" / name) << " is right, copy it to " << reference;
}

TEST_P(OnEveryFloor, DoorsAndFurnitureAreItsOwn) {
    std::vector<std::string> sprites{"arch_front.idle", "arch_side.idle", "bars_front.shut",
                                     "bars_side.shut"};
    for (const std::string_view name : shared_furniture) sprites.push_back(std::string(name) + ".idle");
    for (const std::string& name : sprites) {
        const ClipId clip = studio.catalog.clips.id(name);
        const auto wears_the_same = [&](const Theme& other) {
            return other.dressed(clip) == theme.dressed(clip);
        };
        EXPECT_EQ(std::ranges::count_if(studio.catalog.themes, wears_the_same), 1) << name;
    }
}

TEST_P(OnEveryFloor, SomethingDriftsThroughAnEmptyRoom) {
    World world = world_on(FloorPlan::hall(), id);
    const Image before = studio.picture(world);
    world.tick += 40;
    // Beyond the light of the hero and the walls.
    constexpr Rect far{210, 96, 130, 80};
    EXPECT_FALSE(studio.picture(world).cut(far) == before.cut(far));
}

TEST_P(OnEveryFloor, APoolHasRoundCornersAndNoSeams) {
    const World world = world_on(FloorPlan::hall().ground({12, 3, 4, 4}, Terrain::Hazard), id);
    const Patches patches(world, studio.catalog);
    const Image ground({tile_size, tile_size}, Colour::hex(0x808080));
    const auto shore = [&](Point tile) {
        return shore_of(ground, theme, patches.shore_at(world.floor, tile).value());
    };
    EXPECT_TRUE((shore({12, 3})[{1, 1}] == ground[{1, 1}]));
    EXPECT_EQ((shore({12, 3})[{14, 14}].a), 0);
    EXPECT_FALSE(patches.shore_at(world.floor, {13, 4}));
    const auto depth = [&](Point tile, int x) {
        const Image edge = shore(tile);
        int y = 0;
        while (edge[{x, y}].a > 0) ++y;
        return y;
    };
    for (int x = 12; x < 15; ++x) EXPECT_NEAR(depth({x, 3}, tile_size - 1), depth({x + 1, 3}, 0), 1);
}

TEST_P(OnEveryFloor, InGreyTheHeroAndHostileShotsStandOut) {
    constexpr int margin = 90;
    Trial trial(world_on(FloorPlan::hall().ground({1, 7, 20, 3}, Terrain::Hazard), id));
    const Image empty = studio.picture(trial.world);
    // All but the brightest twentieth of the lit ground and its hazard, the hero among that twentieth.
    const int ground = grey_at(empty, Rect{1, 1, 20, 9}.scaled(tile_size).moved(room_inset), 95);
    const Point hero = trial.hero.position.round() + room_inset;
    EXPECT_GT(grey_at(empty, Rect::at(hero - Point{4, 12}, {8, 7}), 50), ground + margin);

    trial.add_hostile_shot(centre_of(Point{14, 5}));
    Shot& shot = trial.world.shots.back();
    const Rect core = Rect::at(shot.position.round() + room_inset - Point{5, 5 + shot_height}, {10, 10});
    std::set<ClipId> seen;
    for (const ProjectileId kind : studio.catalog.projectiles.ids()) {
        const Projectile& projectile = studio.catalog.projectiles[kind];
        const Image alone = studio.picture(Sprite{projectile.clip});
        if (projectile.lob > 0 || std::ranges::count(alone.cells(), Colour::hex(0xff2e7e)) == 0 ||
            !seen.insert(projectile.clip).second)
            continue;
        shot.kind = kind;
        // As it first appears, and fully grown.
        for (const Ticks age : {0, 16}) {
            shot.age = projectile.arming + age;
            EXPECT_GT(grey_at(studio.picture(trial.world), core, 95), ground + margin)
                << studio.catalog.projectiles.name(kind);
        }
    }
    EXPECT_GE(seen.size(), 15);
}

TEST(Scenery, ATrackRunsFromADoorUntilSomethingIsInItsWay) {
    const World world = world_on(FloorPlan(R"(
        ####DD####
        #........#
        #.@......#
        #...~....#
        #........#
        #........#
        #........#
        #........#
        ##########)"),
                                 {});
    constexpr unsigned north = 1;
    constexpr unsigned south = 4;
    const std::vector<TrackPiece> pieces = lay_tracks(world, world.floor.tiles);
    ASSERT_EQ(pieces.size(), 2);
    EXPECT_TRUE((pieces[0].corner == Point{5, 1} && pieces[1].corner == Point{5, 2}));
    EXPECT_EQ(pieces[0].arms, south);
    EXPECT_EQ(pieces[1].arms, north);
}

TEST(Scenery, NoTrackLeadsToASecret) {
    World world = world_on(showroom(), {});
    EXPECT_FALSE(lay_tracks(world, world.floor.tiles).empty());
    for (Door& door : world.floor.doors) door.gate = Gate::Secret;
    EXPECT_TRUE(lay_tracks(world, world.floor.tiles).empty());
}

TEST(Scenery, AWallSharedWithACorridorFacesTheHerosRoom) {
    const auto room_by = [](const std::string& beyond) {
        const FloorPlan plan("\n######\n#.@..#\n#....#\n#....#\n######\n" + beyond, {{0, 0, 6, 5}});
        return Studio().picture(world_on(plan, {})).cut(Rect::at(screen_size / 2 + Point{-48, 24}, {96, 16}));
    };
    EXPECT_TRUE(room_by("#....#\n######") == room_by("______\n______"));
}

} // namespace
} // namespace td
