#include "screens/snapshot.hpp"
#include "sim/loot.hpp"
#include "support/player.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace td {
namespace {

using testing::IsEmpty;

/// Watches a painter, and notes each text that leaves the screen, its clip or its panel, is cut short, or
/// runs into another.
class Proofreader {
public:
    /// Starts on a fresh picture. It must outlive the drawing.
    void watch(Painter& painter) {
        panel_.reset();
        lines_.clear();
        painter.on_panel = [this, &painter](Rect area) { open(area, painter.canvas.bounds()); };
        painter.font.on_draw =
            painter.headline.on_draw = [this, &painter](std::string_view text, Rect extent) {
                read(std::string(text), extent, painter.canvas.clip_area());
            };
    }

    void look_at(Player& player) {
        watch(player.game.shell().painter);
        player.game.draw();
    }

    std::set<std::string> faults;
    std::set<std::string> collisions;
    std::set<std::string> texts;

private:
    void open(Rect panel, Rect screen) {
        if (panel.clipped(screen) != panel) faults.insert("a panel leaves the screen");
        panel_ = panel;
        // What lay beneath is covered or veiled.
        lines_.clear();
    }

    void read(const std::string& text, Rect extent, Rect clip) {
        constexpr int border = 3;
        const Rect box = panel_ && panel_->overlaps(extent) ? panel_->grown(-border).clipped(clip) : clip;
        if (extent.clipped(box) != extent) faults.insert("'" + text + "' leaves its box");
        if (text.ends_with("..") && !text.ends_with("...")) faults.insert("'" + text + "' is cut short");
        for (const auto& [other, place] : lines_) {
            if (place.overlaps(extent)) collisions.insert(fmt::format("'{}' runs into '{}'", text, other));
        }
        lines_.emplace_back(text, extent);
        texts.insert(text);
    }

    std::optional<Rect> panel_;
    std::vector<std::pair<std::string, Rect>> lines_;
};

class TextFits : public testing::Test {
protected:
    void TearDown() override {
        EXPECT_THAT(reader.faults, IsEmpty());
        EXPECT_THAT(reader.collisions, IsEmpty());
    }

    /// In a hall, after the floor's name has gone.
    static World quiet_world() {
        World world =
            make_world(game_catalog(), FloorPlan::hall().floor(), starting_kit(game_catalog(), HeroId{}));
        world.tick = 10 * ticks_per_second;
        return world;
    }

    Session& play(World world) {
        auto session = std::make_unique<Session>(td::Run{{}, std::move(world)}, catalog);
        Session& kept = *session;
        player.game.open(play_screen(std::move(session)));
        return kept;
    }

    void open(std::unique_ptr<Screen> screen) {
        shell.stack.push(std::move(screen));
        shell.stack.apply_changes();
    }

    void step_through(std::size_t entries) {
        for (std::size_t entry = 0; entry < entries; ++entry) {
            reader.look_at(player);
            player.tap(Button::Right);
        }
    }

    void look_at_card(const Event::What& news) {
        World world = quiet_world();
        world.announce(news, {});
        Hud hud(world);
        hud.follow(world, catalog);
        reader.watch(shell.painter);
        hud.draw(shell.painter, world);
    }

    std::vector<Loot> all_gear() const {
        std::vector<Loot> gear;
        for (const WeaponId id : catalog.weapons.ids()) gear.emplace_back(id);
        for (const ItemId id : catalog.items.ids()) gear.emplace_back(id);
        return gear;
    }

    void expect_seen(const std::string& text) const { EXPECT_TRUE(reader.texts.contains(text)) << text; }

    const Catalog& catalog = game_catalog();
    Proofreader reader;
    Player player;
    Shell& shell = player.game.shell();
};

TEST(Proofreader, FindsEachKindOfFault) {
    Player player;
    Painter& painter = player.game.shell().painter;
    Proofreader reader;
    reader.watch(painter);
    painter.font.draw("Off the edge", {370, 0}, {255, 255, 255, 255});
    painter.panel({20, 20, 60, 60});
    for (const char* text : {"Far too long for the panel", "Cut.."})
        painter.font.draw(text, {30, 30}, {255, 255, 255, 255});
    EXPECT_EQ(reader.faults.size(), 3);
    EXPECT_EQ(reader.collisions.size(), 1);
}

class EveryScreen : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(TextFits, EveryScreen, testing::ValuesIn(screen_names()),
                         [](const auto& screen) { return screen.param; });

TEST_P(EveryScreen, HoldsItsText) {
    Proofreader reader;
    Exposure exposure{
        .screen = GetParam(), .wait = 40, .prepare = [&](Painter& painter) { reader.watch(painter); }};
    if (GetParam() == "ending") exposure = {GetParam(), 100, 200, 6, exposure.prepare};
    // The workshop's column is for the seeds that the game picks, and shortens a longer one.
    const Seed seed{GetParam() == workshop_name ? 999'999'999 : UINT64_MAX};
    snapshot(game_catalog(), {.seed = seed}, exposure);
    EXPECT_THAT(reader.texts, testing::Not(IsEmpty()));
    EXPECT_THAT(reader.faults, IsEmpty());
    // In play, a prompt goes where its thing is.
    if (GetParam() != "play") {
        EXPECT_THAT(reader.collisions, IsEmpty());
    }
}

TEST_F(TextFits, ForTheLabelsOfAGraphInTheWorkshop) {
    for (const int floor : {1, 2, 4, 6}) {
        Proofreader labels;
        snapshot(catalog, {.seed = Seed{7}, .floor = floor},
                 {.screen = std::string(workshop_name), .wait = 18, .prepare = [&](Painter& painter) {
                      labels.watch(painter);
                  }});
        EXPECT_THAT(labels.texts, testing::Contains("start")) << floor;
        EXPECT_THAT(labels.collisions, IsEmpty()) << floor;
    }
}

TEST_F(TextFits, ForEveryEntryOfAFullCodex) {
    Profile& profile = shell.store.profile();
    const auto find_all = [](const auto& table, Names& found) {
        for (const auto id : table.ids()) found.insert(table.name(id));
    };
    find_all(catalog.enemies, profile.enemies);
    find_all(catalog.weapons, profile.gear);
    find_all(catalog.items, profile.gear);
    find_all(catalog.synergies, profile.synergies);
    for (const auto& [shelf, entries] : {std::pair(CodexShelf::Foes, catalog.enemies.size()),
                                         {CodexShelf::Bosses, catalog.enemies.size()},
                                         {CodexShelf::Weapons, catalog.weapons.size()},
                                         {CodexShelf::Items, catalog.items.size()},
                                         {CodexShelf::Synergies, catalog.synergies.size()},
                                         {CodexShelf::Unlocks, catalog.unlocks.size()}}) {
        player.game.open(codex_screen(shell, shelf));
        step_through(entries);
    }
    for (const EnemyKind& enemy : catalog.enemies) expect_seen(enemy.name);
    for (const Loot& loot : all_gear()) expect_seen(label_of(catalog, loot).name);
}

TEST_F(TextFits, ForEveryHeroLockedOrNot) {
    for (int pass = 0; pass < 2; ++pass) {
        player.game.open(hero_screen(shell));
        step_through(catalog.heroes.size());
        for (const UnlockId id : catalog.unlocks.ids())
            shell.store.profile().unlocks.insert(catalog.unlocks.name(id));
    }
    for (const HeroKind& hero : catalog.heroes) expect_seen(catalog.weapons[hero.weapon].label.name);
}

TEST_F(TextFits, InAnInventoryOfEverything) {
    World world = quiet_world();
    for (const Loot& loot : all_gear()) gain({world, catalog}, world.hero, loot);
    world.hero.kit.coins = 999;
    player.game.open(inventory_screen(shell, play(world)));
    step_through(all_gear().size() + catalog.synergies.size());
    for (const Weapon& weapon : catalog.weapons) expect_seen(weapon.label.name);
}

TEST_F(TextFits, OnEveryPickupCard) {
    for (const Loot& loot : all_gear()) {
        look_at_card(event::Gained{loot});
        expect_seen(label_of(catalog, loot).name);
    }
    for (const SynergyId id : catalog.synergies.ids()) look_at_card(event::Joined{id});
    for (const OriginId origin : catalog.prisoners.origins.ids()) {
        for (const TradeId trade : catalog.prisoners.trades.ids())
            look_at_card(event::Freed{{origin, trade}});
    }
    for (const VoiceId voice : catalog.prisoners.voices.ids()) look_at_card(event::Freed{{.voice = voice}});
}

TEST_F(TextFits, OverEveryWareAndShrine) {
    const auto look_with = [&](auto furnish) {
        World world = quiet_world();
        furnish(world);
        play(world);
        reader.look_at(player);
    };
    std::vector<Loot> wares = all_gear();
    for (const SupplyId id : catalog.supplies.ids()) wares.emplace_back(id);
    for (const Loot& loot : wares)
        look_with(
            [&](World& world) { world.pickups.push_back({world.new_body(world.hero.position), loot, 999}); });
    for (const BargainId id : catalog.bargains.ids()) {
        look_with([&](World& world) { world.stations.add({around(tile_at(world.hero.position), 0), id}); });
        expect_seen(catalog.bargains[id].name);
    }
    for (const Item& item : catalog.items) expect_seen(item.label.name + ": too few coins");
}

TEST_F(TextFits, ForEveryBossAsItWakesAndFights) {
    for (const EnemyId id : catalog.enemies.ids()) {
        if (catalog.enemies[id].rank == Rank::Common) continue;
        for (const Stage stage : {Stage::Waking, Stage::Acting}) {
            World world = quiet_world();
            world.enemies.push_back(
                {world.new_body(centre_of(Point{12, 5})), id, 1, 1, {}, stage, {}, 50, 100});
            play(world);
            reader.look_at(player);
        }
        expect_seen(catalog.enemies[id].text);
    }
}

TEST_F(TextFits, ForEveryFloorsNameMapAndEveryDeathOnIt) {
    for (const ThemeId theme : catalog.themes.ids()) {
        World world = quiet_world();
        world.floor.theme = theme;
        world.tick = 0;
        Session& session = play(world);
        reader.look_at(player);
        expect_seen(catalog.themes[theme].name);
        const auto look_over = [&](std::unique_ptr<Screen> screen) {
            open(std::move(screen));
            reader.look_at(player);
            shell.stack.pop();
        };
        look_over(map_screen(session));
        for (const EnemyId killer : catalog.enemies.ids()) {
            look_over(summary_screen(shell, session,
                                     {.seed = Seed{UINT64_MAX},
                                      .hero = catalog.heroes.name({}),
                                      .hard = true,
                                      .assisted = true,
                                      .fate = Fate::Slain,
                                      .killer = catalog.enemies.name(killer),
                                      .tally = {999'999, 9999, 999, 999}}));
        }
    }
}

} // namespace
} // namespace td
