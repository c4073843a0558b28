#include "core/files.hpp"
#include "core/os.hpp"
#include "invoke.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace td {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string example = EXAMPLE_MOD;

nlohmann::json json_from(const std::vector<std::string>& words) {
    return nlohmann::json::parse(invoke(words).results);
}

TEST(ExampleMod, PassesTheCheckAndAddsOneOfEach) {
    const auto plain = json_from({"check", "--json"});
    const auto modded = json_from({"check", "--json", "--mod", example});
    EXPECT_EQ(modded["errors"].dump(), "[]");
    EXPECT_EQ(modded["warnings"], plain["warnings"]);
    for (const char* kind : {"rooms", "flows", "enemies", "weapons"})
        EXPECT_EQ(modded["counts"][kind].get<int>(), plain["counts"][kind].get<int>() + 1) << kind;
}

TEST(ExampleMod, IsWhatTheManualShows) {
    const std::string manual = read_whole(example + "/../modding.md");
    for (const std::filesystem::path& file : files_in(example, ".toml"))
        EXPECT_NE(manual.find(read_whole(file)), std::string::npos) << file;
}

TEST(ExampleMod, IsMetOnOrdinaryFloors) {
    const Printed floors =
        invoke({"--mod", example, "generate", "--seed", "1", "--count", "60", "--format", "json"});
    EXPECT_EQ(floors.messages, "");
    for (const char* part : {R"("flow":"moat_first")", R"("template":"moat")", R"("enemy":"lamp_moth")"})
        EXPECT_NE(floors.results.find(part), std::string::npos) << part;
}

TEST(ExampleMod, ItsRoomIsKeptForThePlaceThatAsksForItByTag) {
    const Printed floors = invoke({"--mod", example, "generate", "--seed", "1", "--count", "200", "--format",
                                   "json", "--flow", example + "/flows/moat_first.toml"});
    int moats = 0;
    for (std::size_t at = 0; (at = floors.results.find(R"("template":"moat")", at + 1)) != std::string::npos;)
        ++moats;
    EXPECT_EQ(moats, 200);
}

TEST(ExampleMod, IsPlayedAndItsTraceAsksForIt) {
    const Scratch folder;
    const std::string trace = (folder.path() / "trace.json").string();
    const auto fight = json_from({"autoplay", "--mod", example, "--seed", "1", "--room", "moat", "--foe",
                                  "lamp_moth", "--give", "wishbone", "--json", "--trace", trace});
    EXPECT_EQ(fight["outcome"], "won");
    EXPECT_EQ(json_from({"retrace", "--mod", example, trace, "--json"}), fight);
    EXPECT_THAT(invoke({"retrace", trace}).messages, HasSubstr("the mod 'example-mod'"));
}

TEST(ModOption, LaterModsLieOverEarlierOnesOnEitherSideOfTheCommand) {
    const Scratch folder;
    const std::string rats = folder.write("rats/floors/1.toml", "amend = true\nbosses = 'rat_king'")
                                 .parent_path()
                                 .parent_path()
                                 .string();
    const std::string vats = folder.write("vats/floors/1.toml", "amend = true\nbosses = 'vat'")
                                 .parent_path()
                                 .parent_path()
                                 .string();
    EXPECT_EQ(json_from({"--mod", rats, "generate", "--mod", vats, "--format", "json"})["boss"], "vat");
    EXPECT_EQ(json_from({"generate", "--mod", vats, "--mod", rats, "--format", "json"})["boss"], "rat_king");
}

TEST(ModOption, ARoomForAFloorThatDoesNotExistCannotBeTried) {
    const Scratch mod;
    mod.write("rooms/r.toml", "[crossfire]\namend = true\nfloors = [64]");
    const Printed printed = invoke({"autoplay", "--mod", mod.path().string(), "--room", "crossfire"});
    EXPECT_EQ(printed.status, Status::BadInput);
    EXPECT_THAT(printed.messages, AllOf(HasSubstr("nothing uses the room"), HasSubstr("no floor 64")));
}

TEST(Check, ReportsFaultsOfEveryKindAtOnce) {
    const Scratch mod;
    mod.write("attacks/a.toml", "[lob]\nprojectile = 'orbb'");
    mod.write("audio/effects/hurt_1.wav", "not a sound");
    mod.write("flows/rush.toml",
              "floors = [1]\nrooms = [{ id = 'in', kind = 'entrance' }, { id = 'out', kind = 'exit' }]\n"
              "links = [{ from = 'in', to = 'out' }]");
    mod.write("graphics/sprites/hero.png", "not a picture");
    const Printed printed = invoke({"check", "--json", "--mod", mod.path().string()});
    EXPECT_EQ(printed.status, Status::WorkFailed);
    EXPECT_THAT(nlohmann::json::parse(printed.results)["errors"].get<std::vector<std::string>>(),
                ElementsAre(HasSubstr("a.toml:2: "), HasSubstr("hurt_1.wav: "),
                            HasSubstr("rush.toml:1: the flow 'rush' breaks a pacing rule"),
                            HasSubstr("hero.png: ")));

    const Printed refused = invoke({"generate", "--mod", mod.path().string()});
    EXPECT_EQ(refused.status, Status::BadInput);
    EXPECT_THAT(refused.messages, AllOf(HasSubstr("a.toml:2: "), HasSubstr("rush.toml:1: ")));
}

TEST(Check, RefusesAPictureThatClaimsToBeHugeWithoutUnpackingIt) {
    const Scratch mod;
    mod.write("graphics/sprites/hero.png",
              std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x75\x30\0\0\x75\x30", 24));
    EXPECT_THAT(invoke({"check", "--mod", mod.path().string()}).results,
                HasSubstr("30000x30000 pixels, and the limit is 4096"));
}

TEST(Check, FindsAFloorThatCannotBeBuilt) {
    const Scratch mod;
    mod.write("floors/7.toml",
              "number = 7\ntheme = 'cellars'\nroom_reward = 'room_reward'\nbosses = 'vat'\n"
              "waves = { enemies = { rat = 1 }, budget = 9, chance_of_more = 0, most_waves = 1 }\n"
              "graph = { usual_gap = 4, compactness = 100, disorder = 0, extra_link_chance = 0 }\n"
              "[prizes]\ntreasure = 'item'\nshop = 'item'\nquality = [1, 1, 1]\nlocks = 0\nchests = "
              "{}\nwares = {}");
    EXPECT_THAT(invoke({"check", "--mod", mod.path().string()}).results,
                AllOf(HasSubstr("7.toml:1: "), HasSubstr("no flow is for floor 7")));
}

} // namespace
} // namespace td
