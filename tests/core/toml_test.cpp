#include "core/toml.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

using testing::StartsWith;

Toml parsed(std::string_view text) {
    return Toml::parse(text, "a.toml");
}

TEST(Toml, FaultsNameTheFileAndLine) {
    EXPECT_THAT(error_of([] { parsed("a = 1\nb = = 2"); }), StartsWith("a.toml:2: "));
    EXPECT_EQ(error_of([] { parsed("\nsize = 12")["size"].integer(1, 9); }),
              "a.toml:2: 'size' is 12, but must be from 1 to 9");
    EXPECT_EQ(error_of([] { parsed("\n\n[moth]")["moth"]["health"]; }),
              "a.toml:3: 'moth' needs the key 'health'");
    EXPECT_EQ(error_of([] { parsed("x = nan")["x"].number(0, 1); }),
              "a.toml:1: 'x' is nan, but must be from 0 to 1");
}

TEST(Toml, TextWithoutPlainQuotesIsExplained) {
    for (const char* text : {"name = “Sling”", "name = Sling"})
        EXPECT_THAT(error_of([&] { parsed(text); }), testing::HasSubstr("between plain quotes")) << text;
}

TEST(Toml, AKeyThatNothingReadsIsRefused) {
    const Toml file = parsed("list = [\n{ good = 1 },\n{ good = 1, goood = 2 }]");
    for (const Toml& item : file.items("list")) item["good"];
    EXPECT_EQ(error_of([&] { file.reject_unread_keys(); }),
              "a.toml:3: unknown key 'goood'; did you mean 'good'?");
}

TEST(Toml, AGridIsTheSameHoweverItWasSaved) {
    const Grid<char> clean = parsed("g = '''\nab\ncd\n'''")["g"].grid();
    EXPECT_EQ(clean.size(), (Point{2, 2}));
    EXPECT_EQ(parsed("\xEF\xBB\xBFg = '''\r\n\r\n   ab  \r\n\tcd\r\n\r\n  '''")["g"].grid(), clean);
}

TEST(Toml, ARaggedRowIsNamedByItsOwnLine) {
    EXPECT_THAT(error_of([] { parsed("g = '''\n\nab\ncde\nfg\n\n'''")["g"].grid(); }),
                StartsWith("a.toml:4: "));
    EXPECT_THAT(error_of([] { parsed("g = '''ab\nc'''")["g"].grid(); }), StartsWith("a.toml:2: "));
}

TEST(Toml, EntriesKeepTheirWrittenOrder) {
    const std::vector<Toml> entries = parsed("zebra = 1\napple = 2").entries();
    EXPECT_EQ(entries.front().key(), "zebra");
}

TEST(Toml, ChoicesIgnoreCase) {
    EXPECT_EQ(parsed("side = 'West'")["side"].choice<Side>(), Side::West);
}

} // namespace
} // namespace td
