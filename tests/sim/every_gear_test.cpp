#include "sim/arms.hpp"
#include "sim/effects.hpp"
#include "sim/perks.hpp"
#include "support/trial.hpp"

#include <rapidcheck/gtest.h>

namespace td {
namespace {

/// Sleeping dummies near and far, a hostile shot in the air, and a hero with something of everything to lose
/// or gain.
struct Yard : Trial {
    Yard() : Trial(FloorPlan::hall().enemy("moth", {10, 5}).enemy("moth", {12, 4}).enemy("moth", {15, 7})) {
        face_dummies();
        hero.place(centre_of(Point{8, 5}));
        kit.coins = 20;
        kit.health = 4;
        kit.kills_owed = 5;
        kit.flares = 1;
        add_hostile_shot(hero.position + Vec{-10, 12}, west);
    }

    int damage() const {
        int left = 0;
        for (const Enemy& dummy : world.enemies) left += dummy.health;
        return 3000 - left;
    }

    /// Fires east in bursts long enough for any charge, and follows a dummy that is knocked back.
    void shoot() {
        for (int burst = 0; burst < 4; ++burst) {
            walk_to(tile_at(world.enemies.front().position) - Point{2, 0});
            play(90, firing(east));
            play(30, {.aim = Angle{}});
        }
    }
};

/// All that an effect can change, short of the random streams and the counts of occasions.
auto upshot_of(const World& world) {
    std::vector<int> foes;
    for (const Enemy& enemy : world.enemies) {
        foes.insert(foes.end(), {enemy.health, enemy.position.x.raw(), enemy.position.y.raw()});
        for (const Affliction& affliction : enemy.ailments.values) foes.push_back(affliction.left);
    }
    const Hero& hero = world.hero;
    Kit kit = hero.kit;
    kit.occasions = {};
    return std::tuple(foes, kit, hero.position, hero.stats, hero.shielded, world.slowed, world.revealed,
                      world.entities_made, world.shots.size(), world.barrages.size(), world.events.size());
}

void bring_about(Trial& trial, Condition condition) {
    Kit& kit = trial.kit;
    if (condition == Condition::LowHealth) kit.health = 1;
    if (condition == Condition::FullHealth) kit.health = max_health(trial.catalog, kit);
    if (condition == Condition::Moving) trial.hero.velocity = east;
    if (condition == Condition::Rich) kit.coins = 99;
    if (condition == Condition::Armoured) kit.armour = 1;
    kit.weapon().loaded = condition == Condition::Full ? magazine_size(trial.catalog, trial.hero) : 0;
}

/// Whether what is queued in a world changes it, against a copy in which it is dropped.
bool changes_something(World world, const Catalog& catalog) {
    World without = world;
    without.pending.clear();
    for (Ticks tick = 0; tick < 5; ++tick) {
        step(world, catalog, {});
        step(without, catalog, {});
        if (upshot_of(world) != upshot_of(without)) return true;
    }
    return false;
}

void expect_rule_to_work(const Trial& holder, const Rule& rule) {
    // A rule may have a chance, and may answer only each so-manyth time.
    Trial trial(holder);
    for (int attempt = 0; attempt < 400; ++attempt) {
        trial.kit = holder.kit;
        trial.kit.occasions[rule.trigger] = attempt;
        trial.world.pending.clear();
        bring_about(trial, rule.when);
        Enemy& dummy = trial.world.enemies.front();
        if (rule.against) dummy.ailments[*rule.against] = {600, 1};
        Cause cause = cause_of(trial.hero);
        cause.target = dummy.id;
        trigger({trial.world, trial.catalog}, trial.hero, rule.trigger, cause, &dummy);
        trial.kit.weapon() = holder.kit.weapon();
        if (!trial.world.pending.empty() && changes_something(trial.world, trial.catalog)) return;
    }
    ADD_FAILURE() << "its rule on '" << name_of(rule.trigger) << "' does nothing";
}

/// The trial's hero has those perks.
void expect_perks_to_work(const Trial& holder, const Perks& perks) {
    for (const Rule& rule : perks.rules) expect_rule_to_work(holder, rule);

    Trial trial(holder);
    bring_about(trial, perks.adds_when);
    refresh_stats({trial.world, trial.catalog}, trial.hero);
    for (const Stat stat : all_of_enum<Stat>()) {
        if (perks.adds[stat] != 0) {
            EXPECT_NE(trial.hero.stats[stat], 0) << name_of(stat);
        }
    }
}

bool is_empty(const Perks& perks) {
    return perks.rules.empty() && perks.shot_motions.empty() && perks.adds == Stats{};
}

/// Where the hero's shots went over a few seconds of fire that is a little off the mark.
std::vector<Vec> shot_paths(Trial trial) {
    std::vector<Vec> paths;
    for (Ticks tick = 0; tick < 240; ++tick) {
        trial.play(1, {.aim = Angle::degrees(25), .fire_held = tick % 120 < 90});
        for (const Shot& shot : trial.world.shots) paths.push_back(shot.position);
        for (const Event& event : trial.world.events) paths.push_back(event.at);
    }
    return paths;
}

TEST(EveryWeapon, HurtsWhatItIsAimedAtAndItsPerksWork) {
    for (const WeaponId id : game_catalog().weapons.ids()) {
        SCOPED_TRACE(game_catalog().weapons.name(id));
        Yard yard;
        yard.give(id);
        expect_perks_to_work(yard, yard.catalog.weapons[id].perks);
        yard.shoot();
        EXPECT_GT(yard.damage(), 20);
    }
}

TEST(EveryItem, HasItsEffect) {
    for (const ItemId id : game_catalog().items.ids()) {
        SCOPED_TRACE(game_catalog().items.name(id));
        const Item& item = game_catalog().items[id];
        EXPECT_TRUE(item.active || !is_empty(item.perks));
        Yard yard;
        yard.kit.items.push_back(id);
        expect_perks_to_work(yard, item.perks);
        if (!item.perks.shot_motions.empty()) {
            EXPECT_NE(shot_paths(yard), shot_paths(Yard()));
        }
        if (!item.active) continue;

        yard.kit.kills_owed = 0;
        yard.hero.buffered[Action::Item] = 1;
        use_active_item({yard.world, yard.catalog}, yard.hero);
        EXPECT_EQ(yard.kit.kills_owed, item.active->kills);
        EXPECT_TRUE(changes_something(yard.world, yard.catalog));
    }
}

TEST(EverySynergy, AnnouncesItselfWithEachPartnerAndChangesItsWeapon) {
    Catalog plain = game_catalog();
    plain.synergies = Table<SynergyId, Synergy>("synergy");
    for (const SynergyId id : game_catalog().synergies.ids()) {
        SCOPED_TRACE(game_catalog().synergies.name(id));
        const Synergy& synergy = game_catalog().synergies[id];
        for (const Loot partner : synergy.partners) {
            Yard yard;
            yard.give(partner);
            yard.give(synergy.weapon);
            EXPECT_TRUE(std::ranges::any_of(yard.world.events, [&](const Event& event) {
                const auto* joined = std::get_if<event::Joined>(&event.what);
                return joined && joined->synergy == id;
            }));
            if (partner != synergy.partners.front()) continue;
            expect_perks_to_work(yard, synergy.perks);
            if (synergy.attacks.empty() && synergy.perks.shot_motions.empty()) {
                EXPECT_FALSE(is_empty(synergy.perks));
            } else {
                EXPECT_NE(shot_paths(yard), shot_paths(Trial(yard.world, plain)));
            }
        }
    }
}

TEST(EveryHero, StartsWithWeaponAndPerksThatWork) {
    for (const HeroId id : game_catalog().heroes.ids()) {
        SCOPED_TRACE(game_catalog().heroes.name(id));
        Yard yard;
        yard.kit = starting_kit(yard.catalog, id);
        yard.kit.health = 2;
        yard.kit.kills_owed = 5;
        expect_perks_to_work(yard, yard.catalog.heroes[id].perks);
        yard.shoot();
        EXPECT_GT(yard.damage(), 20);
    }
}

RC_GTEST_PROP(ThirtyItems, NeverSwampOrStopTheGame, ()) {
    Rng rng(Seed{*rc::gen::arbitrary<std::uint64_t>()});
    Trial trial(FloorPlan::hall()
                    .enemy("vat", {16, 5})
                    .enemy("slime", {14, 2})
                    .enemy("moth", {14, 8})
                    .prop("keg", {9, 3}));
    trial.world.terms.invulnerable = true;
    trial.give(static_cast<WeaponId>(rng.below(static_cast<int>(trial.catalog.weapons.size()))));
    std::vector<ItemId> items;
    for (const ItemId id : trial.catalog.items.ids()) items.push_back(id);
    rng.shuffle(items);
    for (const ItemId id : std::span(items).first(30)) trial.give(id);

    for (int spell = 0; spell < 30; ++spell) {
        Input input{.move = Vec::polar({rng.below(Angle::full)}, 1), .aim = Angle{}, .assisted = true};
        input.fire_held = rng.chance(80);
        for (bool& pressed : input.pressed.values) pressed = rng.chance(15);
        trial.play(15, input);
        RC_ASSERT(trial.world.shots.size() < 2000U);
        RC_ASSERT(trial.world.map.fits(trial.hero.position, {}, Mover::Daredevil));
    }
}

} // namespace
} // namespace td
