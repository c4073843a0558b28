#include "cli/invoke.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

using testing::HasSubstr;

/// Three short runs, each a single fight.
Printed spar(std::vector<std::string> more) {
    more.insert(more.begin(),
                {"autoplay", "--seed", "5", "--count", "3", "--foe", "snuffer", "--give", "key"});
    return invoke(more);
}

TEST(Autoplay, PrintsALineARunWhateverTheNumberOfThreads) {
    const Printed alone = spar({"--json", "--jobs", "1"});
    EXPECT_EQ(alone.status, Status::Success);
    EXPECT_THAT(
        alone.results,
        testing::MatchesRegex(
            R"((\{"seed":"[567]","outcome":"won","floor":1,"ticks":[0-9]+,"hash":"[0-9a-f]{16}"\}.){3})"));
    EXPECT_EQ(spar({"--json", "--jobs", "3"}).results, alone.results);
    EXPECT_NE(spar({"--json", "--skill", "novice"}).results, alone.results);
}

TEST(Autoplay, PutsDeathsDownToTheirCause) {
    const std::string tables =
        invoke({"autoplay", "--seed", "1", "--count", "2", "--boss", "vat", "--style", "stand"}).results;
    EXPECT_THAT(tables, HasSubstr("2 runs: 0 won (0.0%), 2 died, 0 stuck"));
    EXPECT_THAT(tables, testing::ContainsRegex("1 vat +2 +0 +0 +2 +100 "));
}

TEST(Autoplay, ListsABossOnceUnderTheFloorThatItWasMetOn) {
    const Scratch mod;
    // The vat is now on two floors, and the archivist on none.
    mod.write("floors/2.toml", "amend = true\nbosses = 'vat'");
    const auto tables_for = [&](const char* boss) {
        return invoke({"autoplay", "--seed", "1", "--boss", boss, "--style", "stand", "--mod", mod.path()})
            .results;
    };
    EXPECT_THAT(tables_for("vat"),
                testing::AllOf(HasSubstr("\n1 vat "), testing::Not(HasSubstr("\n2 vat "))));
    EXPECT_THAT(tables_for("archivist"), HasSubstr("\n1 archivist "));
}

class Retrace : public testing::Test {
protected:
    /// Retraces the file with the first `from` in it changed.
    Printed edited(const std::string& from, const std::string& to) const {
        std::string text(std::istreambuf_iterator<char>(std::ifstream(file).rdbuf()), {});
        text.replace(text.find(from), from.size(), to);
        return invoke({"retrace", folder.write("edited", text).string()});
    }

    Scratch folder;
    std::string file = (folder.path() / "trace").string();
    Printed played = spar({"--json", "--trace", file});
};

TEST_F(Retrace, EndsEachRunAsItEndedBefore) {
    const Printed again = invoke({"retrace", file, "--json"});
    EXPECT_EQ(again.status, Status::Success);
    EXPECT_EQ(again.results, played.results);
}

TEST_F(Retrace, PassesOverBlankLines) {
    EXPECT_EQ(edited("\n", "\r\n\r\n").results, invoke({"retrace", file}).results);
    EXPECT_THAT(edited("{", "\n").messages, HasSubstr("edited:2: not a trace"));
}

TEST_F(Retrace, FailsWhenTheRunGoesAnotherWay) {
    const Printed astray = edited(R"("inputs":[)", R"("inputs":[[9,[4096,0,0,-1,1]],)");
    EXPECT_EQ(astray.status, Status::WorkFailed);
    EXPECT_THAT(astray.messages, HasSubstr("seed 5 goes another way between ticks 0 and"));
}

TEST_F(Retrace, RefusesWhatIsNoTrace) {
    for (const Printed& refusal : {edited("{", ""), edited("snuffer", "nobody"), edited("[[", "[[0,"),
                                   edited(R"("format":1)", R"("format":2)")}) {
        EXPECT_EQ(refusal.status, Status::BadInput);
        EXPECT_THAT(refusal.messages, HasSubstr("edited:1: not a trace"));
    }
    EXPECT_EQ(invoke({"retrace", file + "-missing"}).status, Status::BadInput);
}

} // namespace
} // namespace td
