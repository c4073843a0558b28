#pragma once

#include "sim/loot.hpp"
#include "sim/step.hpp"
#include "support/floor_plan.hpp"

#include <gtest/gtest.h>

namespace td {

constexpr Vec east{1, 0};
constexpr Vec west{-1, 0};
constexpr Vec north{0, -1};
constexpr Vec south{0, 1};

inline Input pressing(Action action, Input input = {}) {
    input.pressed[action] = true;
    return input;
}

inline Input firing(Vec toward) {
    return {.aim = toward.angle(), .fire_held = true};
}

/// A world on a plan, and the means to play it.
struct Trial {
    explicit Trial(const FloorPlan& plan = FloorPlan::hall(), const Catalog& content = game_catalog())
        : Trial(make_world(content, plan.floor(), starting_kit(content, HeroId{})), content) {}
    explicit Trial(World start, const Catalog& content = game_catalog())
        : catalog(content), world(std::move(start)) {}
    Trial(const Trial& other) : Trial(other.world, other.catalog) {}

    void play(Ticks ticks, const Input& input = {}) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            step(world, catalog, input);
            for (const Event& event : world.events) {
                if (const auto* cue = std::get_if<Cue>(&event.what)) ++cues[*cue];
                if (std::holds_alternative<event::Blasted>(event.what)) ++cues[Cue::Blast];
            }
        }
    }

    /// Plays until the condition holds and returns the ticks that took. Fails the test after a minute.
    template <class Condition>
    Ticks play_until(Condition holds, const Input& input = {}) {
        Ticks ticks = 0;
        for (; !holds() && ticks < 3600; ++ticks) play(1, input);
        EXPECT_TRUE(holds()) << "the condition never held";
        return ticks;
    }

    void walk_to(Point tile) {
        for (Ticks tick = 0; tick < 900 && !(centre_of(tile) - hero.position).within(2); ++tick) {
            play(1, {.move = centre_of(tile) - hero.position});
        }
    }

    void give(Loot loot) { gain({world, catalog}, hero, loot); }
    void give_weapon(std::string_view name) { give(catalog.weapons.id(name)); }
    void give_item(std::string_view name) { give(catalog.items.id(name)); }

    /// Starts the fight, and keeps its enemies asleep with a thousand health.
    void face_dummies() {
        play(1);
        for (Enemy& dummy : world.enemies) dummy.duration = dummy.health = dummy.full_health = 1000;
    }
    int damage_to(std::size_t dummy) const { return 1000 - world.enemies.at(dummy).health; }

    void add_hostile_shot(Vec at, Vec toward = east) {
        const ProjectileId orb = catalog.projectiles.id("orb");
        world.shots.push_back({world.new_body(at),
                               orb,
                               Team::Hostile,
                               {},
                               0,
                               toward.angle(),
                               catalog.projectiles[orb].speed,
                               catalog.projectiles[orb].life});
    }

    const Catalog& catalog;
    World world;
    Hero& hero = world.hero;
    Kit& kit = world.hero.kit;
    EnumArray<Cue, int> cues;
};

} // namespace td
