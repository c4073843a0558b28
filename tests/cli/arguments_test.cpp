#include "cli/invoke.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

using testing::HasSubstr;

constexpr std::string_view triangle = R"(rooms = [
  { id = "a", kind = "entrance" },
  { id = "b", kind = "fight" },
  { id = "c", kind = "exit" },
]
links = [{ from = "a", to = "b" }, { from = "b", to = "c" }, { from = "c", to = "a" }]
)";

TEST(Arguments, BadOnesAreRefusedWithTheirCauseAndPrintNoResult) {
    const std::vector<std::pair<std::vector<std::string>, const char*>> cases{
        {{"generate", "--floor", "7"}, "no floor 7"},
        {{"generate", "--floor", "one"}, "'one' is not a whole number"},
        {{"generate", "--count", "0"}, "limits of 1 and 1000000000"},
        {{"survey", "--count", "-1"}, "limits of 1 and 1000000000"},
        {{"survey", "--jobs", "100000"}, "limits of 1 and 256"},
        {{"generate", "--format", "gif"}, "gif"},
        {{"generate", "--format", "png"}, "-o"},
        {{"generate", "--bare"}, "--flow"},
        {{"generate", "--flow", "nowhere.toml"}, "nowhere.toml"},
        {{"generate", "-o", "no/such/folder/floor.txt"}, "no/such/folder/floor.txt"},
        {{"generate", "-o", "/dev/full"}, "No space left"},
        {{"--seed", "1", "generate"}, "--seed"},
        {{"shot", "--screen", "zzyzx", "-o", "a.png"}, "zzyzx"},
        {{"shot", "-o", "/dev/full"}, "No space left"},
        {{"generate", "--format", "png", "-o", "/dev/full"}, "No space left"},
        {{"--scale", "3", "check"}, "--scale"},
        {{"--workshop", "check"}, "--workshop"},
        {{"--fullscreen", "generate"}, "--fullscreen"},
        {{"--data-dir", "mine", "generate"}, "--data-dir"},
        {{"--workshop", "--boss", "vat"}, "cannot go with --room, --boss or --foe"},
        {{"shot", "--screen", "workshop", "--foe", "moth", "-o", "a.png"}, "cannot go with --room"},
        {{"shot"}, "--output"},
        {{"--hero", "nobody"}, "no hero named 'nobody'"},
        {{"dance"}, "dance"},
    };
    for (const auto& [words, cause] : cases) {
        const Printed printed = invoke(words);
        EXPECT_EQ(printed.status, Status::BadInput) << cause;
        EXPECT_THAT(printed.messages, HasSubstr(cause));
        EXPECT_EQ(printed.results, "");
    }
}

TEST(Arguments, HelpAndVersionSucceed) {
    EXPECT_THAT(invoke({"--version"}).results, testing::StartsWith("Tallowdeep "));
    for (const char* command : {"generate", "survey", "shot"}) {
        const Printed printed = invoke({command, "--help"});
        EXPECT_EQ(printed.status, Status::Success);
        EXPECT_THAT(printed.results, HasSubstr("--seed"));
    }
}

TEST(Arguments, ASeedAsPeopleTypeItGivesTheSameFloor) {
    const auto floor_of = [](const char* seed) { return invoke({"generate", "--seed", seed}).results; };
    EXPECT_EQ(floor_of("  Wax Moth "), floor_of("wax moth"));
    EXPECT_EQ(floor_of("010"), floor_of("10"));
    EXPECT_NE(floor_of("wax moth"), floor_of("waxmoth"));
}

TEST(Arguments, ALeadingZeroDoesNotMakeANumberOctal) {
    const std::string lines = invoke({"generate", "--count", "010", "--format", "JSON"}).results;
    EXPECT_EQ(std::ranges::count(lines, '\n'), 10);
}

TEST(Arguments, AFlowAsWindowsSavesItGivesTheSameFloor) {
    std::string saved = "\xEF\xBB\xBF";
    for (const char letter : triangle) saved += letter == '\n' ? " \r\n" : std::string(1, letter);
    const Scratch folder;
    const auto floor_of = [&](std::string_view text) {
        return invoke({"generate", "--seed", "1", "--bare", "--flow", folder.write("flow.toml", text)});
    };
    EXPECT_EQ(floor_of(triangle).status, Status::Success);
    EXPECT_EQ(floor_of(saved).results, floor_of(triangle).results);
}

TEST(Arguments, AFailingSeedComesWithTheCommandThatRepeatsItAndSparesTheOutputFile) {
    // Without --bare, this flow breaks the pacing rules.
    const Scratch folder;
    const std::string flow = folder.write("it's mine.toml", triangle);
    const Printed printed = invoke({"survey", "--seed", "4", "--count", "2", "--flow", flow, "--json"});
    EXPECT_EQ(printed.status, Status::WorkFailed);
    EXPECT_THAT(printed.results, HasSubstr(R"("failed":2)"));
    EXPECT_THAT(printed.messages, HasSubstr("tallowdeep generate --seed 5 --floor 1 --flow '" +
                                            folder.path().string() + R"(/it'\''s mine.toml')"));

    const std::filesystem::path earlier = folder.write("floor.txt", "earlier work");
    EXPECT_EQ(invoke({"generate", "--seed", "5", "--flow", flow, "-o", earlier}).status, Status::WorkFailed);
    EXPECT_EQ(std::filesystem::file_size(earlier), 12U);
}

TEST(Arguments, ASeedThatGivesARunNoFloorIsNamedAndIsNotBadInput) {
    const Scratch folder;
    const std::string flow = folder.write("flow.toml", triangle);
    const Printed shot = invoke({"shot", "--seed", "4", "--flow", flow, "-o", folder.path() / "a.png"});
    EXPECT_EQ(shot.status, Status::WorkFailed);
    EXPECT_THAT(shot.messages, HasSubstr("seed 4: "));

    const Printed batch = invoke({"autoplay", "--seed", "4", "--count", "2", "--flow", flow});
    EXPECT_EQ(batch.status, Status::WorkFailed);
    EXPECT_THAT(batch.messages, testing::AllOf(HasSubstr("seed 4: "), HasSubstr("seed 5: ")));
    EXPECT_EQ(batch.results, "");
}

} // namespace
} // namespace td
