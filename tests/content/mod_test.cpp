#include "support/content.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Mods : public testing::Test {
protected:
    void write(const std::string& file, std::string_view text, const char* mod = "a") {
        scratch.write(std::filesystem::path(mod) / file, text);
        if (std::ranges::count(folders, scratch.path() / mod) == 0) folders.push_back(scratch.path() / mod);
    }

    Catalog load() const { return load_catalog("assets", folders); }

    /// Those that lie in a mod, without the scratch folder's name.
    std::vector<std::string> in_mods(const std::set<Flaw>& flaws) const {
        std::vector<std::string> lines;
        for (const Flaw& flaw : flaws) {
            if (flaw.file.starts_with(scratch.path().string()))
                lines.push_back(flaw.text().substr(scratch.path().string().size() + 1));
        }
        return lines;
    }

    std::vector<std::string> errors() const {
        const Content content = read_content({"assets", folders});
        EXPECT_EQ(in_mods(content.errors).size(), content.errors.size()) << text_of(content.errors);
        return in_mods(content.errors);
    }
    std::vector<std::string> warnings() const { return in_mods(read_content({"assets", folders}).warnings); }

    Scratch scratch;
    std::vector<std::filesystem::path> folders;
};

constexpr std::string_view sling = "[sling]\nname = 'Sling'\ntext = 'Stones.'\nsprite = 'skep'\nprice = 5\n";

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) all += text;
    return all;
}

TEST_F(Mods, AddAfterTheGamesOwnAndReplaceInPlace) {
    write("projectiles/mine.toml", "[orb]\nsprite = 'orb'\nspeed = 60\nradius = 9\nlife = 7\n"
                                   "[pebble]\nsprite = 'orb'\nspeed = 60\nradius = 1\nlife = 5");
    const Catalog catalog = load();
    const ProjectileId orb = game_catalog().projectiles.id("orb");
    EXPECT_EQ(catalog.projectiles.id("orb"), orb);
    EXPECT_EQ(catalog.projectiles[orb].life, 7);
    EXPECT_EQ(index_of(catalog.projectiles.id("pebble")), game_catalog().projectiles.size());
}

TEST_F(Mods, AmendOnlyTheKeysThatTheyGiveAndSoCombine) {
    write("floors/1.toml",
          "amend = true\nwaves.enemies.Driplet = 77\nwaves.enemies.MOTH = 0\nwaves.most_waves = 5");
    write("floors/1.toml", "Amend = true\n[waves]\nmost_waves = 7\nenemies = { slime = 99 }", "b");
    const Catalog catalog = load();
    const WaveSpec& waves = catalog.floor(1)->waves;
    const auto weight_of = [&](const char* name) {
        return waves.enemies.only([&](EnemyId id) { return id == catalog.enemies.id(name); }).total();
    };
    EXPECT_EQ(weight_of("driplet"), 77);
    EXPECT_EQ(weight_of("slime"), 99);
    EXPECT_EQ(weight_of("moth"), 0);
    EXPECT_GT(weight_of("rat"), 0);
    EXPECT_EQ(waves.most_waves, 7);
    EXPECT_EQ(catalog.floor(1)->bosses, game_catalog().floor(1)->bosses);
}

TEST_F(Mods, AnAmendmentIsCheckedThoughAnotherLiesOverIt) {
    write("enemies/e.toml", "[slime]\namend = true\nhealht = 3\n[slimy]\namend = true");
    write("enemies/e.toml", "[slime]\namend = true\ncost = 1", "b");
    EXPECT_THAT(
        errors(),
        ElementsAre("a/enemies/e.toml:3: unknown key 'healht'; did you mean 'health'?",
                    "a/enemies/e.toml:4: there is no enemy named 'slimy' to amend; did you mean 'slime'?"));
}

TEST_F(Mods, GearCannotTakeTheNameOfASupply) {
    write("weapons/w.toml",
          "[key]\nname = 'x'\ntext = 'x'\nsprite = 'skep'\nprice = 5\nattack = 'skep_bee'\ncooldown = 9");
    EXPECT_THAT(errors(), ElementsAre(HasSubstr("w.toml:1: the supply at assets/supplies/")));
}

TEST_F(Mods, APictureOrSoundInTheSamePlaceReplacesTheGames) {
    write("Graphics/Sprites/HERO.PNG", "");
    write("audio/effects/hurt_1.wav", "");
    const Catalog catalog = load();
    EXPECT_EQ(catalog.clips[catalog.clips.id("hero.idle")].sheet, folders[0] / "Graphics/Sprites/HERO.PNG");
    EXPECT_EQ(catalog.sounds[catalog.sounds.id("hurt")].variants.front(),
              folders[0] / "audio/effects/hurt_1.wav");
}

TEST_F(Mods, ASheetWithItsOwnListLeavesOneOfTheSameNameAlone) {
    write("graphics/sprites/hero.png", "");
    write("graphics/sprites/hero.toml", "[mine]\nidle = { at = [0, 0], size = [4, 4] }");
    const Catalog catalog = load();
    EXPECT_EQ(catalog.clips[catalog.clips.id("hero.idle")].sheet, "assets/graphics/sprites/hero.png");
    EXPECT_EQ(catalog.clips[catalog.clips.id("mine.idle")].sheet, folders[0] / "graphics/sprites/hero.png");
}

TEST_F(Mods, NameNoFileOutsideTheirFolder) {
    const std::filesystem::path outside = scratch.write("private.wav", "");
    write("audio/list.toml", "[up]\nfiles = '../../private.wav'\n[root]\nfiles = '" + outside.string() + "'");
    write("themes/cellars.toml", "amend = true\nsheet = '..\\..\\..\\private'");
    std::filesystem::create_symlink(outside, folders[0] / "audio/link.wav");
    std::filesystem::create_directory_symlink(scratch.path(), folders[0] / "rooms");
    EXPECT_THAT(errors(),
                ElementsAre(HasSubstr("link.wav: is a link that leads outside"),
                            HasSubstr("list.toml:2: '../../private.wav' lies outside"),
                            HasSubstr("lies outside"), HasSubstr("rooms: is a link that leads outside"),
                            HasSubstr("lies outside")));
}

TEST_F(Mods, EveryFaultOfADefinitionIsReportedOnceWithTheNearestName) {
    write("weapons/w.toml", "[sling]\nname = 'Sling'\ntxet = 'Stones.'\nsprite = 'skepp'\nprice = 5000\n"
                            "attack = 'skep_be'\ncooldown = '9'\nrules = [{ on = 'kill', effects = { do = "
                            "'blats', radius = 3 } }]");
    EXPECT_THAT(
        errors(),
        ElementsAre("a/weapons/w.toml:3: unknown key 'txet'; did you mean 'text'?",
                    "a/weapons/w.toml:4: there is no sprite named 'skepp'; did you mean 'skep'?",
                    "a/weapons/w.toml:5: 'price' is 5000, but must be from 1 to 999",
                    "a/weapons/w.toml:6: there is no attack named 'skep_be'; did you mean 'skep_bee'?",
                    "a/weapons/w.toml:7: 'cooldown' must be a whole number, without quotes",
                    testing::EndsWith("did you mean 'blast'?")));
}

TEST_F(Mods, EveryFaultOfARoomIsReportedOnItsRow) {
    write("rooms/r.toml", "[r]\nkind = 'fight'\nlegend = 'cellars'\ncolour = 1\ngrid = '''\n"
                          "##########\n+I.....#e#\n+......###\n#......?.#\n##########\n'''");
    EXPECT_THAT(errors(), ElementsAre("a/rooms/r.toml:4: unknown key 'colour'",
                                      "a/rooms/r.toml:7: this enemy spot is cut off from the room (column 9)",
                                      "a/rooms/r.toml:7: this socket is blocked (column 1)",
                                      "a/rooms/r.toml:9: '?' is not in the legend (column 8)"));
}

TEST_F(Mods, OneFaultDoesNotBringOthersInWhatDependsOnIt) {
    write("attacks/broken.toml", "[lob\nprojectile = 'orb'");
    write("weapons/w.toml", std::string(sling) + "attack = 'lob'\ncooldown = 9");
    write("legends/cellars.toml", "amend = true\nt = { prop = 'tabel' }");
    EXPECT_THAT(errors(), ElementsAre(HasSubstr("broken.toml:1: "), HasSubstr("did you mean 'table'?")));
}

TEST_F(Mods, WhatNothingUsesIsAWarningHoweverLongTheChain) {
    write("attacks/a.toml", "[lob]\nprojectile = 'orb'\n[throw]\nprojectile = 'orb'");
    write("weapons/w.toml",
          std::string(sling) +
              "attack = 'lob'\ncooldown = 9\nfrequency = 0\n[skep]\namend = true\nattack = 'throw'");
    write("weapon/w.toml", "");
    write("notes.txt", "", "b");
    EXPECT_THAT(errors(), IsEmpty());
    EXPECT_THAT(warnings(),
                ElementsAre("a/attacks/a.toml:1: nothing uses the attack 'lob'",
                            "a/weapon/w.toml: nothing reads a file in this place; did you mean 'weapons/'?",
                            "a/weapons/w.toml:1: nothing uses the weapon 'sling'",
                            HasSubstr("b: this mod changes nothing")));
}

TEST_F(Mods, AFaultyDefinitionLeavesNothingElseLookingUnused) {
    write("floors/1.toml", "waves.enemies.rat = 8");
    const Content content = read_content({"assets", folders});
    EXPECT_THAT(text_of(content.errors), HasSubstr("needs the key 'bosses'"));
    EXPECT_THAT(content.warnings, IsEmpty());
}

TEST_F(Mods, PhasesMayBeWrittenInAnyOrder) {
    write("enemies/e.toml", "[slime]\namend = true\nstates.rest = { ticks = 9, next = 'rest' }\n"
                            "phases = [{ health = 30, start = 'rest' }, { health = 60, start = 'rest' }]");
    const Catalog catalog = load();
    const auto at_health = [](Percent health) { return testing::Field(&EnemyKind::Phase::health, health); };
    EXPECT_THAT(catalog.enemies[catalog.enemies.id("slime")].phases,
                ElementsAre(at_health(60), at_health(30)));
}

TEST_F(Mods, FilesAsPeopleSaveThemGiveTheSameContent) {
    write("Weapons/Épée.TOML",
          "\xEF\xBB\xBF[épée]  \r\nName = 'Épée'\r\nTEXT = 'x'\r\nsprite = 'Skep '\r\nprice = 5\r\n"
          "attack = 'SKEP_BEE'\r\ncooldown = 9\r\nadds = {\r\n damage = 7,\r\n}\r\n");
    write("weapons/._Épée.toml", "\x05\x16");
    write(".git/weapons/x.toml", "[");
    const Catalog catalog = load();
    const Weapon& weapon = catalog.weapons[catalog.weapons.id("épée")];
    EXPECT_EQ(weapon.label.name, "Épée");
    EXPECT_THAT(weapon.attacks, ElementsAre(catalog.attacks.id("skep_bee")));
    EXPECT_EQ(weapon.perks.adds[Stat::Damage], 7);
}

TEST_F(Mods, AFlowsRoomMayBeNamedInAnotherCaseUnlessThatIsAmbiguous) {
    const std::string links = "]\nlinks = [{ from = 'START', to = 'end' }]";
    const std::string rooms = "rooms = [{ id = 'Start', kind = 'entrance' }, { id = 'end', kind = 'exit' },";
    write("flows/f.toml", rooms + links);
    EXPECT_THAT(errors(), IsEmpty());
    write("flows/f.toml", rooms + "{ id = 'start', kind = 'fight' }" + links);
    EXPECT_THAT(errors(), ElementsAre(HasSubstr("there is no room 'START'; did you mean 'Start'?")));
}

TEST_F(Mods, SpacesRoundTheSlashOfABranchMakeNoOtherChoice) {
    write("flows/f.toml", "rooms = [{ id = 'a', kind = 'fight', branch = 'wing/east' },"
                          "{ id = 'b', kind = 'fight', branch = 'Wing / west' },"
                          "{ id = 'c', kind = 'fight', branch = 'wing/ East' }]");
    const Catalog catalog = load();
    const Flow& flow = catalog.flows[catalog.flows.id("f")];
    ASSERT_EQ(flow.choices.size(), 1);
    EXPECT_THAT(flow.choices[0].alternatives, ElementsAre("east", "west"));
}

TEST_F(Mods, ASpaceAfterAHerosSpriteKeepsItsSideViews) {
    const HeroId first{};
    const std::string& idle = game_catalog().clips.name(game_catalog().heroes[first].poses.idle);
    const std::string sprite = idle.substr(0, idle.find('.'));
    write("heroes/h.toml",
          "[" + game_catalog().heroes.name(first) + "]\namend = true\nsprite = '" + sprite + " '");
    const Catalog catalog = load();
    EXPECT_EQ(catalog.clips.name(catalog.heroes[first].poses.idle_side), sprite + ".idle_side");
}

TEST_F(Mods, AKeyThatNeedsAnotherSaysWhich) {
    write("props/p.toml", "[table]\namend = true\nslippery = true");
    write("weapons/w.toml", std::string(sling) + "attack = 'skep_bee'\ncooldown = 9\nwhen = 'still'");
    EXPECT_THAT(errors(), ElementsAre("a/props/p.toml:3: 'slippery' needs 'stature = \"flat\"' beside it",
                                      "a/weapons/w.toml:8: 'when' needs 'adds' beside it"));
}

TEST_F(Mods, OnlyThePrisonersOwnFileExcusesAnUnknownTrade) {
    write("items/prisoners.toml", "[keg]\ntext = 'x'\nsprite = 'skep'\nprice = 1");
    write("unlocks/u.toml", "[u]\ngoal = 'x'\nfeat = 'prisoners'\nof = 'nobody'\nweapon = 'skep'");
    EXPECT_THAT(errors(),
                ElementsAre(HasSubstr("needs the key 'name'"), HasSubstr("no trade named 'nobody'")));
    write("prisoners.toml", "amend = true\norigins.stacks = 1");
    EXPECT_THAT(errors(), ElementsAre(HasSubstr("needs the key 'name'"), HasSubstr("'stacks' must be text")));
}

TEST_F(Mods, AnAmbiguousFileIsRefusedByItsCause) {
    write("rooms/ansi.toml", "# caf\xE9\n");
    write("rooms/bare.toml", "kind = 'fight'");
    write("rooms/mac.toml", "[a]\rkind = 'fight'");
    write("rooms/twin.toml", "");
    write("rooms/TWIN.toml", "");
    write("rooms/wide.toml", std::string("\xFF\xFE[\0a\0]\0", 8));
    EXPECT_THAT(errors(), testing::UnorderedElementsAre(HasSubstr("ansi.toml:1: this is not UTF-8"),
                                                        HasSubstr("belongs to no definition"),
                                                        HasSubstr("carriage return"),
                                                        HasSubstr("differs only in letter case"),
                                                        HasSubstr("wide.toml:1: this is not UTF-8")));
}

TEST_F(Mods, EachLimitIsRefusedByNameAndValue) {
    write("flows/long.toml", "rooms = [" + repeated("{},", 5001) + "]");
    write("items/list.toml", "[keg]\nname = 'x'\ntext = 'x'\nsprite = 'skep'\nprice = 1\nrules = [" +
                                 repeated("{ on = 'hit' },", 101) + "]");
    write("rooms/big.toml", repeated("#", 2'000'001));
    write("rooms/deep.toml", "a = " + repeated("[", 100'000));
    write("rooms/dots.toml", repeated("a.", 100'000) + "a = 1");
    write("rooms/ragged.toml",
          "[a]\nkind = 'fight'\ngrid = '''" + repeated("#", 100'000) + repeated("\n#", 100'000) + "'''");
    write("rooms/wide.toml", "[b]\nkind = 'fight'\ngrid = '" + repeated("#", 65) + "'");
    EXPECT_THAT(errors(),
                ElementsAre(HasSubstr("5001 rooms, and the limit is 5000"),
                            HasSubstr("limit of 100 in a list"), HasSubstr("limit of 2000000 bytes"),
                            HasSubstr("nested past the limit of 32"), HasSubstr("limit of 200 dots"),
                            HasSubstr("this row is 1 wide"), HasSubstr("65x1, and the limit is 64")));
}

TEST_F(Mods, SpecksThatWouldTakeEachFrameMinutesAreRefused) {
    write("themes/cellars.toml",
          "amend = true\ndrifts = { clip = 'orb.idle', count = 200, life = 3600, east = 2000 }");
    EXPECT_THAT(errors(), ElementsAre(HasSubstr("limit of 2000 pixels")));
    write("themes/cellars.toml", "amend = true\ndrifts = [" +
                                     repeated("{ clip = 'orb.idle', count = 200, life = 60 },\n", 101) + "]");
    EXPECT_THAT(errors(), ElementsAre(HasSubstr("'drifts' is past the limit of 100")));
}

TEST_F(Mods, AFloodOfErrorsIsCutShort) {
    std::string text;
    for (int index = 0; index < 2000; ++index) text += "[a" + std::to_string(index) + "]\n";
    write("attacks/a.toml", text);
    const std::vector<std::string> found = errors();
    EXPECT_EQ(found.size(), 501);
    EXPECT_THAT(found.back(), HasSubstr("the limit of 500 errors"));
}

TEST_F(Mods, AMissingFolderIsNamed) {
    folders = {"no-such-mod"};
    EXPECT_EQ(error_of([&] { load(); }), "no-such-mod: no such folder");
}

TEST_F(Mods, APerkOrPriceThatCouldNeverWorkIsRefused) {
    write("bargains/b.toml", "[b]\nname = 'B'\ntext = 'B'\nprice = { what = 'ammo', amount = 1 }");
    write("floors/1.toml", "amend = true\nlift.to = 9");
    write("heroes/h.toml",
          "[taper]\namend = true\nrules = { on = 'death', uses_up = true, effects = { do = 'reveal' } }");
    const std::string item = "name = 'I'\ntext = 'I'\nsprite = 'skep'\nprice = 5\n";
    write("items/i.toml", "[rich]\n" + item + "adds.hearts = 1\nwhen = 'rich'\n[brief]\n" + item +
                              "rules = { on = 'roll', effects = { do = 'boost', stat = 'flares', amount = 1, "
                              "ticks = 9 } }\n[sound]\n" +
                              item + "adds.hearts = 1");
    write("weapons/w.toml", std::string(sling) + "attack = 'skep_bee'\ncooldown = 9\nadds.hearts = 1");
    EXPECT_THAT(errors(), ElementsAre(HasSubstr("b.toml:4: a price is in"),
                                      HasSubstr("1.toml:2: there is no floor named '9'"),
                                      HasSubstr("h.toml:3: 'uses_up' is only"),
                                      HasSubstr("i.toml:6: 'hearts' cannot come and go"),
                                      HasSubstr("i.toml:13: 'flares' cannot come and go"),
                                      HasSubstr("w.toml:8: 'hearts' cannot come and go")));
}

TEST_F(Mods, AStartingWeaponCannotCostCoins) {
    write("weapons/w.toml", "[sparker]\namend = true\ncosts = 'coins'");
    EXPECT_THAT(error_of([&] { load(); }), HasSubstr("a starting weapon must never run out"));
}

TEST_F(Mods, AnEmptyListOfFloorsRetiresARoom) {
    write("rooms/r.toml", "[crossfire]\namend = true\nfloors = []");
    const Catalog catalog = load();
    for (const int number : catalog.floor_numbers())
        EXPECT_FALSE(catalog.rooms[catalog.rooms.id("crossfire")].is_for(number));
}

TEST_F(Mods, AnInjectionRuleForNoGraphFloorIsCalledUnused) {
    write("injections/i.toml", "[cell]\nkind = 'jail'\nchance = 100\nplace = { any = 1 }\ndepth = 3");
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("a 'depth' with a [graph] floor")));
}

} // namespace
} // namespace td
