#include "bot/bot.hpp"
#include "sim/step.hpp"
#include "store/kit_format.hpp"
#include "store/profile_format.hpp"
#include "store/run_format.hpp"
#include "store/saves.hpp"
#include "store/settings_format.hpp"

#include <nlohmann/json.hpp>

namespace td {
namespace {

std::string sample(const char* name) {
    return read_whole(std::filesystem::path(TALLOWDEEP_SAMPLES) / name);
}

std::string changes_between(const std::string& before, const std::string& after) {
    return Json::diff(Json::parse(before), Json::parse(after)).dump();
}

void let_bot_play(Run& run, Ticks ticks) {
    Bot bot;
    run.world.terms.invulnerable = true;
    for (Ticks tick = 0; tick < ticks; ++tick)
        step(run, game_catalog(), bot.decide(run.world, game_catalog()));
}

void expect_same_world(const World& saved, const World& loaded) {
    EXPECT_TRUE(loaded.floor == saved.floor);
    EXPECT_TRUE(loaded.hero.kit == saved.hero.kit);
    EXPECT_TRUE(loaded.hero.position == saved.hero.position);
    EXPECT_TRUE(loaded.cleared == saved.cleared);
    EXPECT_TRUE(loaded.combat_rng == saved.combat_rng && loaded.loot_rng == saved.loot_rng);
    int changed_tiles = 0;
    for (const Point tile : saved.map.bounds())
        changed_tiles += loaded.map.at(tile) != saved.map.at(tile) ? 1 : 0;
    EXPECT_EQ(changed_tiles, 0);
}

TEST(RunFormat, EachSaveOfABotsRunLoadsEqualOnEveryFloor) {
    const Catalog& catalog = game_catalog();
    for (const FloorSpec& spec : catalog.floors) {
        Store store(catalog);
        td::Run run = start_run(catalog, {.seed = Seed{3},
                                          .floor = spec.number,
                                          .gifts = late_weapons(),
                                          .terms = {.invulnerable = true}});
        Journal journal(store, run);
        Bot bot;
        int checked = 0;
        for (Ticks tick = 0; tick < 20'000 && checked < 2; ++tick) {
            step(run, catalog, bot.decide(run.world, catalog));
            journal.follow(run);
            const td::Run& saved = store.saved_run().value();
            if (saved.world.tally.fights_won == checked) continue;
            checked = saved.world.tally.fights_won;
            const std::string text = run_text(saved, catalog);
            const td::Run loaded = read_run(parse_run(text), catalog);
            expect_same_world(saved.world, loaded.world);
            EXPECT_EQ(changes_between(text, run_text(loaded, catalog)), "[]") << "floor " << spec.number;
        }
        EXPECT_EQ(checked, 2) << "floor " << spec.number;
    }
}

/// As after a release that has replaced every flow and room template.
Catalog without_flows_and_rooms(Catalog catalog) {
    catalog.flows = Table<FlowId, Flow>("flow");
    catalog.rooms = Table<TemplateId, RoomTemplate>("room template");
    return catalog;
}

/// Quits after each cleared room, and has a bot that remembers nothing go on from the file. Returns how
/// often.
int reload_after_each_room(td::Run& run) {
    constexpr Ticks patience = 3 * 60 * 60 * ticks_per_second;
    const Catalog& catalog = game_catalog();
    const Catalog changed = without_flows_and_rooms(catalog);
    int reloads = 0;
    while (!testing::Test::HasFailure()) {
        Store store(catalog);
        run.setup.terms.invulnerable = run.world.terms.invulnerable = true;
        Journal journal(store, run);
        Bot bot;
        const int rooms = run.world.tally.fights_won;
        while (store.saved_run()->world.tally.fights_won == rooms) {
            step(run, catalog, bot.decide(run.world, catalog));
            if (run.outcome() != Outcome::Playing || run.world.tally.ticks > patience) return reloads;
            journal.follow(run);
        }
        const World& saved = store.saved_run()->world;
        const std::string text = run_text(*store.saved_run(), catalog);
        run = read_run(parse_run(text), catalog);
        expect_same_world(saved, run.world);
        EXPECT_EQ(changes_between(text, run_text(run, catalog)), "[]");
        const World elsewhere = read_run(parse_run(text), changed).world;
        EXPECT_TRUE(elsewhere.floor.tiles == saved.floor.tiles && elsewhere.cleared == saved.cleared);
        ++reloads;
    }
    return reloads;
}

TEST(RunFormat, ARunThatIsReloadedAfterEachRoomCanBeWonAndNeedsNoFlowOrTemplate) {
    int reloads = 0;
    for (int number = 1; number <= trial_size(1, 20); ++number) {
        SCOPED_TRACE(number);
        td::Run run = start_run(game_catalog(), {static_cast<Seed>(number), trial_size(6, 1)});
        reloads += reload_after_each_room(run);
        EXPECT_TRUE(run.won) << "it ended on floor " << run.world.floor.number;
    }
    EXPECT_GE(reloads, 5);
    RecordProperty("reloads", reloads);
}

TEST(RunFormat, ASavedFloorCanBeFinishedWithEveryFlowAndTemplateGone) {
    constexpr Ticks patience = 30 * 60 * ticks_per_second;
    const Catalog changed = without_flows_and_rooms(game_catalog());
    for (const FloorSpec& spec : changed.floors) {
        td::Run run =
            start_run(game_catalog(), {.seed = Seed{5}, .floor = spec.number, .gifts = late_weapons()});
        Store store(game_catalog());
        Journal journal(store, run);
        Bot bot;
        for (run.world.terms.invulnerable = true; run.world.tally.fights_won < 2 && run.world.tick < patience;
             journal.follow(run))
            step(run, game_catalog(), bot.decide(run.world, game_catalog()));
        journal.save(run);

        World world = read_run(parse_run(run_text(store.saved_run().value(), game_catalog())), changed).world;
        world.terms.invulnerable = true;
        for (bot = {}; world.hero.stance != Stance::Descending && world.tick < patience;)
            step(world, changed, bot.decide(world, changed));
        EXPECT_EQ(world.hero.stance, Stance::Descending) << "floor " << spec.number;
    }
}

TEST(RunFormat, KeepsWhatChestsShrinesAndJailsHoldAndWhetherTheyAreSpent) {
    const Catalog& catalog = game_catalog();
    td::Run run;
    for (Seed seed{}; run.world.stations.size() < 2; seed = seed + 1) run = start_run(catalog, {seed, 2});
    Rng other(Seed{99});
    for (Station& station : run.world.stations) {
        station.used = true;
        if (auto* one = std::get_if<Prisoner>(&station.service)) *one = catalog.prisoners.draw(other);
    }
    Chest& chest = run.world.chests[ChestId{}];
    chest.quality = (chest.quality % best_quality) + 1;
    chest.opened_at = 5;

    const std::string text = run_text(run, catalog);
    const td::Run loaded = read_run(parse_run(text), catalog);
    EXPECT_TRUE(std::ranges::all_of(loaded.world.stations, &Station::used));
    EXPECT_EQ(loaded.world.chests[ChestId{}].quality, chest.quality);
    EXPECT_TRUE(loaded.world.chests[ChestId{}].opened_at);
    EXPECT_EQ(changes_between(text, run_text(loaded, catalog)), "[]");
}

TEST(RunFormat, NoTwoKindsOfLootShareAnId) {
    const Catalog& catalog = game_catalog();
    const auto expect_found = [&](Loot loot) {
        EXPECT_TRUE(find_loot(catalog, id_of(catalog, loot)) == loot) << id_of(catalog, loot);
    };
    for (const ItemId id : catalog.items.ids()) expect_found(id);
    for (const SupplyId id : catalog.supplies.ids()) expect_found(id);
}

TEST(RunFormat, TheFirstFormatStillOpensAndPlaysOn) {
    const Json file = Json::parse(sample("run-1.json"));
    td::Run run = read_run(parse_run(file.dump()), game_catalog());
    EXPECT_EQ(run.world.floor.rooms.size(), file["floor"]["rooms"].size());
    EXPECT_EQ(run.world.hero.kit.coins, file["kit"]["coins"].get<int>());
    EXPECT_EQ(run.world.hero.position.floor().x, file["progress"]["hero_at"][0].get<int>());
    const int rooms = file["tally"]["rooms"];
    EXPECT_EQ(run.world.tally.fights_won, rooms);
    let_bot_play(run, 120 * ticks_per_second);
    EXPECT_GT(run.world.tally.fights_won, rooms);
}

TEST(RunFormat, ContentThatNoLongerExistsIsDropped) {
    const Names naming{"hero", "weapon", "in_hand", "items",    "enemy",  "boss",
                       "prop", "loot",   "theme",   "template", "bargain"};
    Json file = Json::parse(sample("run-1.json"));
    const Json leaves = file.flatten();
    for (const auto& leaf : leaves.items()) {
        const Json::json_pointer place(leaf.key());
        if (leaf.value().is_string() &&
            (naming.contains(place.back()) || naming.contains(place.parent_pointer().back())))
            file[place] = "long_gone";
    }
    td::Run run = read_run(parse_run(file.dump()), game_catalog());
    EXPECT_EQ(run.world.hero.kit.weapons.size(), 1);
    EXPECT_TRUE(run.world.hero.kit.items.empty() && run.world.props.empty() && run.world.pickups.empty());
    EXPECT_EQ(std::ranges::count(run.world.floor.tiles.cells(), Terrain::Breakable), 0);
    const int floor = run.world.floor.number;
    let_bot_play(run, 200 * ticks_per_second);
    EXPECT_GT(run.world.floor.number, floor);
}

TEST(RunFormat, AWrongValueIsRefusedOrHarmless) {
    const Json file = Json::parse(sample("run-1.json"));
    const std::array<Json, 4> wrong{-1, 70'000, "?", Json()};
    const Json leaves = file.flatten();
    Names tried{"/format"};
    int refused = 0;
    for (const auto& leaf : leaves.items()) {
        // One of each kind of place is enough.
        std::string kind = leaf.key();
        std::erase_if(kind, [](char letter) { return std::isdigit(letter) != 0; });
        if (!tried.insert(kind).second) continue;
        Json changed = file;
        changed[Json::json_pointer(leaf.key())] = wrong[tried.size() % wrong.size()];
        try {
            td::Run run = read_run(parse_run(changed.dump()), game_catalog());
            step(run, game_catalog(), {});
            EXPECT_EQ(run.outcome(), Outcome::Playing) << leaf.key();
        } catch (const InputError&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 40);
}

TEST(ProfileFormat, TheFirstFormatStillOpensAndLosesNothing) {
    const std::string text = sample("profile-1.json");
    const Profile profile = read_profile(text);
    EXPECT_EQ(profile.count("kills"), 412);
    EXPECT_TRUE(profile.unlocks.contains("from_a_mod"));
    ASSERT_EQ(profile.history.size(), 2);
    EXPECT_EQ(profile.history[0].fate, Fate::Slain);
    EXPECT_EQ(profile.history[0].seed, Seed{UINT64_MAX});
    EXPECT_EQ(Json::parse(profile_text(profile)), Json::parse(text));
}

TEST(SettingsFormat, TheFirstFormatStillOpensAndLosesNothing) {
    const std::string text = sample("settings-1.json");
    const UserSettings settings = read_settings(text);
    EXPECT_TRUE(settings.full_screen && settings.high_contrast && !settings.vsync);
    EXPECT_EQ(settings.music, 35);
    EXPECT_EQ(settings.damage, 50);
    EXPECT_THAT(settings.bindings.at("roll"), testing::ElementsAre("Left Shift", "Mouse 4", "Pad LB"));
    EXPECT_EQ(Json::parse(settings_text(settings)), Json::parse(text));
}

TEST(SettingsFormat, AFileWrittenByHandNeedsOnlyWhatDiffers) {
    EXPECT_TRUE(read_settings("\xEF\xBB\xBF{\r\n\t\"format\": 1, \"music\": 0\r\n}\r\n") ==
                UserSettings{.music = 0});
    EXPECT_THAT([] { read_settings(R"({"format": 1, "speed": 0})"); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("'speed' is not from 50 to 100")));
}

TEST(SettingsFormat, ASlipOfTheHandIsNamedByItsLine) {
    EXPECT_THAT([] { read_settings("{\n\"format\": 1\n\"music\": 0\n}\n"); },
                testing::ThrowsMessage<InputError>(testing::EndsWith("at line 3")));
    for (const char* text : {"", "[]", "7", R"({"format": 1e999})"})
        EXPECT_THROW(read_settings(text), InputError) << text;
}

TEST(SettingsFormat, AnUnknownKeyIsIgnoredHoweverDeepItIs) {
    const std::string deep = std::string(200'000, '[') + std::string(200'000, ']');
    EXPECT_EQ(read_settings(R"({"later": )" + deep + R"(, "format": 1, "music": 5})").music, 5);
}

} // namespace
} // namespace td
