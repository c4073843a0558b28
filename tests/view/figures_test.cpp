#include "platform/png.hpp"
#include "view/studio.hpp"

namespace td {
namespace {

using Shape = std::vector<int>;

/// The places of the pixels that a sprite covers, in order.
Shape shape_of(Studio& studio, ClipId clip, bool mirrored = false) {
    const Image picture = studio.picture(Sprite{.clip = clip, .mirrored = mirrored, .finish = Finish::White});
    Shape shape;
    for (int place = 0; place < picture.bounds().area(); ++place) {
        if (picture.cells()[place].r > 0) shape.push_back(place);
    }
    return shape;
}

/// What both cover, as a share of what either does.
Percent likeness(const Shape& a, const Shape& b) {
    Shape both;
    std::ranges::set_intersection(a, b, std::back_inserter(both));
    return static_cast<Percent>(100 * both.size() / (a.size() + b.size() - both.size()));
}

TEST(Figures, NoTwoEnemiesShareASilhouette) {
    Studio studio;
    const auto& enemies = studio.catalog.enemies;
    IdVector<EnemyId, Shape> shapes;
    for (const EnemyId id : enemies.ids()) {
        shapes.add(shape_of(studio, enemies[id].poses.idle));
        const Shape mirrored = shape_of(studio, enemies[id].poses.idle, true);
        for (const EnemyId other : shapes.ids()) {
            if (other == id) break;
            EXPECT_LE(std::max(likeness(shapes[id], shapes[other]), likeness(mirrored, shapes[other])), 80)
                << enemies.name(id) << " and " << enemies.name(other);
        }
    }
}

void expect_all_differ(Studio& studio, const std::vector<ClipId>& clips, Ticks age = 0) {
    std::vector<Image> pictures;
    for (const ClipId clip : clips) {
        const Image picture = studio.picture(Sprite{clip, age});
        EXPECT_EQ(std::ranges::count(pictures, picture), 0) << studio.catalog.clips.name(clip);
        pictures.push_back(picture);
    }
}

TEST(Figures, EveryWeaponAndItemHasAnIconOfItsOwn) {
    Studio studio;
    std::vector<ClipId> icons;
    for (const Weapon& weapon : studio.catalog.weapons) icons.push_back(weapon.label.icon);
    for (const Item& item : studio.catalog.items) icons.push_back(item.label.icon);
    expect_all_differ(studio, icons);
}

TEST(Figures, EveryPoseOfAHeroOrEnemyIsItsOwn) {
    constexpr Ticks well_begun = 20;
    Studio studio;
    for (const HeroKind& hero : studio.catalog.heroes) {
        const auto& [idle, move, idle_back, move_back, idle_side, move_side, roll, hurt, death] = hero.poses;
        expect_all_differ(studio, {idle, move, idle_back, move_back, idle_side, move_side, roll, hurt, death},
                          well_begun);
    }
    for (const EnemyKind& enemy : studio.catalog.enemies) {
        const auto& [idle, warn, hurt, death, remains] = enemy.poses;
        expect_all_differ(studio, {idle, warn, hurt, death}, well_begun);
        EXPECT_GT(studio.catalog.clips[idle].frames, 1) << enemy.name;
    }
}

TEST(Figures, AShotOverABossIsSmallOnlyWhileTheHeroIsFarFromIt) {
    Studio studio;
    Trial trial(world_on(FloorPlan::hall(), {}));
    const Vec lair = centre_of(Point{14, 6});
    const EnemyId vat = studio.catalog.enemies.id("vat");
    trial.world.enemies.push_back({trial.world.new_body(lair), vat, 1, 1, {}, Stage::Waking});
    trial.add_hostile_shot(lair - Vec{0, 8});
    trial.world.shots.back().age = 10;
    const auto pink_with_hero_at = [&](int distance) {
        trial.hero.place(lair - Vec{distance, 8});
        return std::ranges::count(studio.picture(trial.world).cells(), Colour::hex(0xff2e7e));
    };
    EXPECT_GT(pink_with_hero_at(100), 0);
    EXPECT_GT(pink_with_hero_at(24), pink_with_hero_at(100));
}

// Content can name only what is in these two tables, or it does not load.
TEST(Figures, EverySpriteHasPixelsAndEverySoundHasFiles) {
    const Catalog& catalog = game_catalog();
    std::map<std::filesystem::path, Image> sheets;
    for (const ClipId id : catalog.clips.ids()) {
        const Clip& clip = catalog.clips[id];
        if (!sheets.contains(clip.sheet)) sheets[clip.sheet] = load_png(clip.sheet);
        const Rect strip = clip.strip();
        ASSERT_EQ(strip.clipped(sheets[clip.sheet].bounds()), strip) << clip.sheet;
        EXPECT_LT(std::ranges::count(sheets[clip.sheet].cut(strip).cells(), 0, &Colour::a), strip.area())
            << clip.sheet;
    }
    for (const Sound& sound : catalog.sounds) {
        EXPECT_FALSE(sound.variants.empty());
        for (const std::filesystem::path& file : sound.variants) EXPECT_TRUE(is_regular_file(file)) << file;
    }
}

} // namespace
} // namespace td
