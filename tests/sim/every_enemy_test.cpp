#include "sim/enemy_body.hpp"
#include "sim/run.hpp"
#include "support/trial.hpp"

#include <gmock/gmock.h>

#include <set>

namespace td {
namespace {

std::set<EnemyId> enemies_of_waves() {
    std::set<EnemyId> all;
    for (const FloorSpec& spec : game_catalog().floors) {
        for (const auto& entry : spec.waves.enemies) all.insert(entry.value);
    }
    return all;
}

TEST(EveryEnemy, WarnsFor24TicksOrMoreAndHurtsAHeroWhoOnlyStrollsAbout) {
    for (const EnemyId id : enemies_of_waves()) {
        const std::string& name = game_catalog().enemies.name(id);
        SCOPED_TRACE(name);
        Trial trial(FloorPlan::hall().enemy(name, {16, 5}));
        trial.world.terms.invulnerable = true;
        bool warned = false;
        for (Ticks tick = 0; tick < 3600 && !(warned && trial.hero.last_hurt_by); ++tick) {
            trial.play(1, {.move = tick % 300 < 100 ? (tick % 600 < 300 ? east : west) : Vec{}});
            for (const Enemy& enemy : trial.world.enemies) {
                if (enemy.stage != Stage::Warning) continue;
                warned = true;
                ASSERT_GE(enemy.duration, 24);
            }
        }
        EXPECT_TRUE(warned);
        EXPECT_TRUE(trial.hero.last_hurt_by);
    }
}

TEST(EveryEnemy, LeavesNoTrailThatHurtsBeforeAPlayerCouldSeeIt) {
    const Catalog& catalog = game_catalog();
    const auto launched_by = [&](const Effects& effects) {
        std::vector<ProjectileId> shots;
        for (const Effect& effect : effects) {
            if (const auto* launch = std::get_if<effect::Launch>(&effect.deed))
                shots.push_back(catalog.attacks[launch->attack].projectile);
        }
        return shots;
    };
    std::vector<ProjectileId> shed;
    for (const EnemyKind& enemy : catalog.enemies) {
        for (const EnemyState& state : enemy.states) {
            std::ranges::copy(launched_by(state.pulse.effects), std::back_inserter(shed));
            for (const ProjectileId shot : launched_by(state.on_start))
                std::ranges::copy(launched_by(catalog.projectiles[shot].pulse.effects),
                                  std::back_inserter(shed));
        }
    }
    std::erase_if(shed, [&](ProjectileId shot) { return catalog.projectiles[shot].speed > 0; });
    EXPECT_THAT(shed, testing::Contains(catalog.projectiles.id("diver_knot")));
    for (const ProjectileId shot : shed)
        EXPECT_GE(catalog.projectiles[shot].arming, shortest_warning) << catalog.projectiles.name(shot);
}

TEST(EveryEnemy, HasALineOfTextAndASpriteOfItsOwn) {
    std::set<ClipId> sprites;
    for (const EnemyKind& enemy : game_catalog().enemies) {
        EXPECT_FALSE(enemy.text.empty()) << enemy.name;
        EXPECT_TRUE(sprites.insert(enemy.poses.idle).second) << enemy.name;
    }
}

/// What a boss did in a minute at that share of its health, with the hero walking to and fro.
std::set<StateId> attacks_at(Run& run, Percent health) {
    std::set<StateId> attacks;
    for (Ticks tick = 0; tick < 60 * ticks_per_second; ++tick) {
        Enemy& boss = run.world.enemies.front();
        boss.health = boss.full_health * health / 100;
        if (boss.stage == Stage::Warning) attacks.insert(boss.state);
        const Vec goal = boss.position + Vec::polar(Angle::degrees(tick / 2), tick % 900 < 450 ? 40 : 130);
        step(run, game_catalog(), {.move = goal - run.world.hero.position});
    }
    return attacks;
}

TEST(EveryBoss, HasItsOwnArenaAndFourAttacksOrMoreAndEachPhaseBringsANewOne) {
    const Catalog& catalog = game_catalog();
    for (const EnemyId id : catalog.enemies.ids()) {
        const EnemyKind& kind = catalog.enemies[id];
        if (kind.rank == Rank::Common) continue;
        SCOPED_TRACE(kind.name);
        td::Run run = start_run(catalog, {.rehearsal = {.boss = id}, .terms = {.invulnerable = true}});
        step(run, catalog, {});
        const Room& arena = run.world.floor.rooms[run.world.fight->room];
        EXPECT_EQ(catalog.rooms[*arena.from_template].tags, std::vector{catalog.enemies.name(id)});

        std::set<StateId> seen = attacks_at(run, 100);
        EXPECT_FALSE(kind.phases.empty());
        for (const EnemyKind::Phase& phase : kind.phases) {
            const std::size_t before = seen.size();
            seen.merge(attacks_at(run, phase.health));
            EXPECT_GT(seen.size(), before) << "at " << phase.health << "%";
        }
        EXPECT_EQ(run.world.enemies.front().phases_begun, kind.phases.size());
        EXPECT_GE(seen.size(), 4U);
        EXPECT_GT(run.world.tally.wounds, 0);
    }
}

TEST(Boss, BeatenUnhurtEarnsAHeart) {
    for (const bool hurt : {false, true}) {
        td::Run run = start_run(game_catalog(), {.rehearsal = {.boss = game_catalog().enemies.id("vat")}});
        Trial trial(run.world);
        trial.play(1);
        if (hurt) trial.add_hostile_shot(trial.hero.position);
        trial.play(10);
        trial.world.enemies.front().health = 0;
        trial.play(10);
        EXPECT_EQ(max_health(trial.catalog, trial.kit), hurt ? 6 : 8);
    }
}

TEST(Elites, ComeByTheFloorsChanceAndOftenerInTheHarderMode) {
    const auto elites_in_400 = [](bool hard) {
        int elites = 0;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            Trial trial(FloorPlan::hall().enemy("moth", {16, 5}));
            trial.world.floor.number = 6;
            trial.world.combat_rng = Rng(Seed{seed});
            trial.world.terms.hard = hard;
            trial.play(1);
            elites += trial.world.enemies.front().elite ? 1 : 0;
        }
        return elites;
    };
    const Percent chance = game_catalog().floor(6)->waves.elite_chance;
    EXPECT_NEAR(elites_in_400(false), 4 * chance, 25);
    EXPECT_NEAR(elites_in_400(true), 4 * (chance + 25), 30);
}

} // namespace
} // namespace td
