#include "sim/barrages.hpp"
#include "sim/effects.hpp"
#include "sim/enemy_body.hpp"
#include "sim/perks.hpp"
#include "sim/props.hpp"
#include "sim/run.hpp"
#include "support/errors.hpp"
#include "support/odds.hpp"
#include "support/trial.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

Toml toml_of(const std::string& text) {
    return Toml::parse(text, "test.toml");
}

/// The game's content and one more attack, "test", of one more projectile.
Catalog with_attack(const std::string& projectile, const std::string& attack = "") {
    Catalog catalog = game_catalog();
    catalog.projectiles.add("test",
                            read_projectile(toml_of("sprite = 'spark'\nradius = 3\n" + projectile), catalog));
    catalog.attacks.add("test", read_attack(toml_of("projectile = 'test'\n" + attack), catalog));
    return catalog;
}

/// Two dummies in a row to the hero's east, 80 and 112 pixels away.
struct Proving : Trial {
    explicit Proving(const Catalog& content = game_catalog())
        : Trial(FloorPlan::hall().enemy("moth", {10, 5}).enemy("moth", {12, 5}), content) {
        face_dummies();
    }

    void perform(const std::string& effect, Team team = Team::Hero) {
        Cause cause = cause_of(hero);
        cause.team = team;
        cause.target = world.enemies.front().id;
        queue(world, read_effects(toml_of("list = [{ " + effect + " }]"), "list", catalog), cause);
        play(1);
    }
    void launch() { perform("do = 'launch', attack = 'test'"); }
};

TEST(Verb, EffectsAndDropsStopAtTheirLimits) {
    Proving proving;
    const Effects drop =
        read_effects(toml_of("list = { do = 'drop', loot = 'key' }"), "list", proving.catalog);
    for (int round = 0; round < 2; ++round) {
        for (int count = 0; count < 2500; ++count) queue(proving.world, drop, cause_of(proving.hero));
        EXPECT_EQ(proving.world.pending.size(), 2000);
        resolve_effects({proving.world, proving.catalog}, proving.hero);
    }
    EXPECT_EQ(proving.world.pickups.size(), 2000);
}

TEST(Verb, ABeamHitsAtOnce) {
    const Catalog catalog = with_attack("speed = 0\nlife = 1\nbeam = 200\ndamage = 7\npierces = 1");
    Proving proving(catalog);
    proving.launch();
    EXPECT_EQ(proving.damage_to(0), 7);
    EXPECT_EQ(proving.damage_to(1), 7);
}

TEST(Verb, ALobPassesOverOneFoeAndComesDownOnTheOneThatItWasAimedAt) {
    const Catalog catalog =
        with_attack("speed = 400\nlife = 30\nlob = 20\non_end = [{ do = 'blast', radius = 8, damage = 9 }]");
    Proving proving(catalog);
    proving.launch();
    proving.play(25);
    EXPECT_EQ(proving.damage_to(0) + proving.damage_to(1), 0);
    proving.play(10);
    EXPECT_EQ(proving.damage_to(0) + proving.damage_to(1), 9);
}

TEST(Verb, AStunEndsABarrageAndAChillHalvesIt) {
    const Catalog catalog = with_attack("speed = 0\nlife = 200", "volleys = 20\ninterval = 5");
    const auto shots_fired = [&](Ailment ailment) {
        Proving proving(catalog);
        Enemy& shooter = proving.world.enemies.front();
        shooter.ailments[ailment] = {600, 0};
        begin_attack({proving.world, catalog}, catalog.attacks.id("test"), cause_of(catalog, shooter));
        proving.play(40);
        return proving.world.shots.size();
    };
    EXPECT_EQ(shots_fired(Ailment::Brittle), 8U);
    EXPECT_EQ(shots_fired(Ailment::Chilled), 4U);
    EXPECT_EQ(shots_fired(Ailment::Stunned), 0U);
}

TEST(Verb, AStunnedEnemyIsSafeToTouch) {
    Proving proving;
    Enemy& foe = proving.world.enemies.front();
    foe.begin(Stage::Acting, 1000);
    foe.ailments[Ailment::Stunned] = {30, 0};
    proving.hero.place(foe.position);
    EXPECT_GE(proving.play_until([&] { return proving.kit.health < 6; }), 30);
}

TEST(Verb, AShieldSoftensAFall) {
    Trial trial(FloorPlan::hall().ground({6, 1, 4, 9}, Terrain::Pit));
    trial.hero.shielded = 600;
    trial.play(120, {.move = east});
    EXPECT_GT(trial.cues[Cue::Fall], 0);
    EXPECT_EQ(trial.kit.health, 6);
}

TEST(Rule, AReloadThatASwapBreaksOffPaysOnce) {
    Trial trial;
    trial.give_weapon("scatter_wick");
    trial.play(1, firing(east));
    for (int round = 0; round < 3; ++round) {
        for (const Action action : {Action::Reload, Action::NextWeapon, Action::NextWeapon})
            trial.play(1, pressing(action));
    }
    EXPECT_EQ(trial.cues[Cue::Reload], 3);
    EXPECT_EQ(trial.hero.kit.occasions[Trigger::Reload], 1);
}

TEST(Verb, AShotIsHarmlessWhileItArms) {
    const Catalog catalog = with_attack("speed = 0\nlife = 60\narming = 30");
    Proving proving(catalog);
    proving.perform("do = 'launch', attack = 'test'", Team::Hostile);
    EXPECT_EQ(proving.play_until([&] { return proving.kit.health < 6; }), 29);
}

TEST(Verb, AnOrbitKeepsItsDistanceFromAHeroWhoWalks) {
    const Catalog catalog =
        with_attack("speed = 0\nlife = 99\nmotions = [{ by = 'orbit', radius = 20, turn = 360 }]");
    Proving proving(catalog);
    proving.launch();
    proving.play(30, {.move = south});
    EXPECT_EQ((proving.world.shots.at(0).position - proving.hero.position).round(), (Point{-20, 0}));
}

TEST(Verb, AReflectedShotHurtsEnemies) {
    const Catalog catalog = with_attack(
        "speed = 0\nlife = 30\nagainst_shots = 'reflect'\nmotions = [{ by = 'held', reach = 14 }]");
    Proving proving(catalog);
    proving.add_hostile_shot(proving.hero.position + Vec{24, 0}, west);
    proving.launch();
    proving.play(40);
    EXPECT_EQ(proving.kit.health, 6);
    EXPECT_GT(proving.damage_to(0), 0);
}

TEST(Verb, ARowFromTheWallSpansTheRoomButForItsGap) {
    const Catalog catalog =
        with_attack("speed = 60\nlife = 99\narming = 24",
                    "from = 'wall'\npattern = { as = 'row', count = 9, width = 128, gap = 2 }");
    Proving proving(catalog);
    proving.perform("do = 'launch', attack = 'test'", Team::Hostile);
    EXPECT_EQ(proving.world.shots.size(), 7U);
    for (const Shot& shot : proving.world.shots) EXPECT_EQ(tile_at(shot.position).x, 1);
}

TEST(Verb, LightningLeapsToTheNextFoeAndNeverBack) {
    Proving proving;
    proving.perform("do = 'chain', jumps = 5, range = 120, damage = 4");
    EXPECT_EQ(proving.damage_to(0), 0);
    EXPECT_EQ(proving.damage_to(1), 4);
}

TEST(Verb, PoisonPilesUpAndBrittlenessAddsToDamage) {
    Proving proving;
    for (int dose = 0; dose < 2; ++dose)
        proving.perform("do = 'afflict', status = 'poisoned', ticks = 120, power = 3");
    proving.play(200);
    EXPECT_EQ(proving.damage_to(0), 12);
    proving.perform("do = 'afflict', status = 'brittle', ticks = 60, power = 50");
    proving.perform("do = 'strike', damage = 10");
    EXPECT_EQ(proving.damage_to(0), 12 + 15);
}

TEST(Verb, SlowHalvesHostileShotsAndNotTheHero) {
    Proving proving;
    proving.perform("do = 'slow', ticks = 100");
    const Vec start = centre_of(Point{2, 2});
    proving.add_hostile_shot(start);
    const Fixed speed = proving.world.shots.at(0).speed;
    proving.play(60);
    EXPECT_EQ((proving.world.shots.at(0).position - start).x.round(), (speed * 30).round());
}

TEST(Verb, ABlinkCrossesAPitAndStopsAtAWall) {
    Proving proving;
    proving.world.map.set({6, 1, 3, 9}, Obstacle::Pit);
    proving.perform("do = 'blink', distance = 900");
    EXPECT_EQ(tile_at(proving.hero.position), (Point{20, 5}));
}

TEST(Verb, ArmourGoesBeforeHealthAndNoPriceTakesTheLastHalfHeart) {
    Proving proving;
    proving.perform("do = 'give', what = 'armour', amount = 1");
    proving.add_hostile_shot(proving.hero.position);
    proving.play(10);
    EXPECT_EQ(proving.kit.armour, 0);
    EXPECT_EQ(proving.kit.health, 6);
    proving.perform("do = 'give', what = 'health', amount = -99");
    EXPECT_EQ(proving.kit.health, 1);
}

TEST(Verb, AnItemThatRescuesTheHeroIsUsedUp) {
    Catalog catalog = game_catalog();
    Item item;
    item.perks = read_perks(toml_of("rules = [{ on = 'death', uses_up = true, effects = [{ do = 'give', what "
                                    "= 'health', amount = 1 }] }]"),
                            PerksOf::Item, catalog);
    const ItemId id = catalog.items.add("test", item);
    Proving proving(catalog);
    proving.give(id);
    proving.kit.health = 1;
    for (const Stance after : {Stance::Upright, Stance::Dead}) {
        proving.add_hostile_shot(proving.hero.position);
        proving.play(80);
        EXPECT_EQ(proving.hero.stance, after);
    }
}

TEST(Triggers, ArePulledByPlay) {
    Trial trial(FloorPlan::hall().enemy("moth", {10, 5}).prop("pot", {7, 5}).prop("table", {5, 7}));
    trial.world.terms.invulnerable = true;
    trial.kit.flares = 1;
    trial.give_weapon("chime");
    trial.play(1, pressing(Action::NextWeapon));
    trial.add_hostile_shot(trial.hero.position + Vec{0, -20}, south);
    trial.play(40, pressing(Action::Roll, {.move = north}));
    trial.play(30);
    trial.add_hostile_shot(trial.hero.position);
    trial.walk_to({5, 6});
    trial.play(1, pressing(Action::Use));
    trial.walk_to({5, 5});
    trial.world.enemies.at(0).begin(Stage::Waking, 1000);
    trial.world.enemies.at(0).place(centre_of(Point{10, 5}));
    trial.play_until([&] { return !trial.world.fight; }, firing(east));
    trial.play(1, pressing(Action::Reload, pressing(Action::Flare)));
    trial.play(10);
    using enum Trigger;
    for (const Trigger what : {Floor, Fight, Second, RoomCleared, Fire, Reload, Swap, Hit, Kill, Hurt, Roll,
                               Land, Graze, Flare, Flip, Break})
        EXPECT_GT(trial.hero.kit.occasions[what], 0) << name_of(what);
}

TEST(Fairness, AHostileAttackThatWouldComeUnseenIsRefusedWithItsLine) {
    const auto verdict = [](const Catalog& catalog, Warned warned) {
        const Toml source = toml_of("\nlist = [{ do = 'launch', attack = 'test' }]");
        return error_of(
            [&] { require_fair(read_effects(source, "list", catalog), warned, source["list"], catalog); });
    };
    const std::string plain = "speed = 60\nlife = 99";
    EXPECT_EQ(verdict(with_attack(plain), Warned::Yes), "(no error)");
    EXPECT_THAT(verdict(with_attack(plain), Warned::No),
                testing::StartsWith("test.toml:2: the attack 'test'"));
    EXPECT_THAT(verdict(with_attack(plain, "from = 'foe'"), Warned::Yes), testing::HasSubstr("arming"));
    EXPECT_EQ(verdict(with_attack(plain + "\narming = 24", "from = 'foe'"), Warned::No), "(no error)");
}

TEST(Verb, AHostileShotThatHurtsTheHeroRunsItsOnHit) {
    const Catalog catalog =
        with_attack("speed = 0\nlife = 60\non_hit = { do = 'give', what = 'coins', amount = -7 }");
    Proving proving(catalog);
    proving.kit.coins = 10;
    proving.perform("do = 'launch', attack = 'test'", Team::Hostile);
    proving.play(30);
    EXPECT_EQ(proving.kit.coins, 3);
}

TEST(Verb, AShotLightsAPropOnlyAsOftenAsItsChanceSays) {
    const Catalog catalog = with_attack(
        "speed = 0\nlife = 9\non_hit = { do = 'afflict', status = 'burning', ticks = 9, chance = 25 }");
    Trial trial(FloorPlan::hall().prop("bookshelf", {10, 3}), catalog);
    Frequency lit;
    for (int shot = 0; shot < 400; ++shot) {
        strike_prop({trial.world, catalog}, PropIndex{}, {{}, catalog.projectiles.id("test")});
        lit.count(std::exchange(trial.world.props[PropIndex{}].lit_at, std::nullopt).has_value());
    }
    EXPECT_TRUE(lit.is_about(0.25));
}

TEST(Verb, TakingAmmoTakesTheShareNamed) {
    Proving proving;
    proving.give_weapon("scatter_wick");
    proving.perform("do = 'give', what = 'ammo', amount = -100");
    EXPECT_EQ(proving.kit.weapon().ammo, 0);
}

TEST(Verb, AShotThatPiercesACrowdHitsEachOnce) {
    const Catalog catalog = with_attack("speed = 60\nlife = 200\ndamage = 7\npierces = 100");
    FloorPlan plan = FloorPlan::hall();
    for (int count = 0; count < 5; ++count) plan.enemy("vat", {12, 5});
    Trial trial(plan, catalog);
    trial.face_dummies();
    for (Enemy& dummy : trial.world.enemies) dummy.place(centre_of(Point{12, 5}));
    queue(trial.world, {{effect::Launch{catalog.attacks.id("test")}}}, cause_of(trial.hero));
    trial.play(200);
    for (std::size_t dummy = 0; dummy < 5; ++dummy) EXPECT_EQ(trial.damage_to(dummy), 7);
}

TEST(Rule, ItsCountGoesOnFromFloorToFloor) {
    Catalog catalog = game_catalog();
    catalog.heroes[HeroId{}].perks = read_perks(
        toml_of("rules = { on = 'floor', every = 2, effects = { do = 'give', what = 'coins', amount = 7 } }"),
        PerksOf::Hero, catalog);
    td::Run run = start_run(catalog, {.seed = Seed{1}});
    for (const int coins : {0, 7, 7, 14}) {
        step(run, catalog, {});
        EXPECT_EQ(run.world.hero.kit.coins, coins);
        descend(run, catalog);
    }
}

} // namespace
} // namespace td
