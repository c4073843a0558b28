#include "bake/art/sheets.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

using testing::HasSubstr;

Toml source_of(std::string_view text) {
    return Toml::parse(text, "a.toml");
}

Easel easel() {
    static const Palette palette(source_of("ramp = { k = 0, a = 1, b = 2, c = 3, d = 4 }"));
    return Easel(palette).inside(source_of(R"(
        [parts]
        square = "ab\ncd"
        dot = "a\n"
        hole = "_\n"
        pair = "dot, dot 2 0")"));
}

std::string rows_of(const Keys& keys) {
    std::string text;
    for (int y = 0; y < keys.height(); ++y) {
        if (y > 0) text += ' ';
        text.append(keys.row(y).begin(), keys.row(y).end());
    }
    return text;
}

std::string drawn(const std::string& picture) {
    return rows_of(easel().draw(source_of("picture = '" + picture + "'")["picture"]).keys);
}

SpriteSheet sheet_of(std::string_view text) {
    return lay_out_sprites(source_of(text), easel());
}

TEST(Picture, LaterLayersCoverEarlierOnesExceptWhereClear) {
    EXPECT_EQ(drawn("square, pair -1 1"), ".ab aca");
    EXPECT_EQ(drawn("square, hole 1 0"), "a. cd");
}

TEST(Picture, ChangesApplyInTheOrderWritten) {
    EXPECT_EQ(drawn("square flip"), "ba dc");
    EXPECT_EQ(drawn("square upend"), "cd ab");
    EXPECT_EQ(drawn("square turn"), "ca db");
    EXPECT_EQ(drawn("square turn flip"), "ac bd");
    EXPECT_EQ(drawn("square flip turn"), "db ca");
    EXPECT_EQ(drawn("square 4x1"), "ccdd");
}

TEST(Picture, AHalfIsCompletedWithOrWithoutASharedColumn) {
    EXPECT_EQ(drawn("square mirror"), "abba cddc");
    EXPECT_EQ(drawn("square mirror_odd"), "aba cdc");
}

TEST(Picture, RecolouringSwapsAllKeysAtOnce) {
    EXPECT_EQ(drawn("square ab>ba"), "ba cd");
}

TEST(Picture, AnOutlineLeavesCornersClear) {
    EXPECT_EQ(drawn("pair outline"), ".k.k. kakak .k.k.");
}

TEST(Picture, FaultsNameTheirCause) {
    EXPECT_EQ(error_of([] { drawn("sqare"); }), "a.toml:1: there is no part called 'sqare'");
    EXPECT_THAT(error_of([] { drawn("square,"); }), HasSubstr("no part called ''"));
    EXPECT_THAT(error_of([] { drawn("square 3"); }), HasSubstr("'3' is not a change"));
    EXPECT_THAT(error_of([] { drawn("square 0x2"); }), HasSubstr("'0x2' is not a change"));
    EXPECT_THAT(error_of([] { drawn("square ab>c"); }), HasSubstr("as many palette keys"));
    EXPECT_THAT(error_of([] { drawn("square a>z"); }), HasSubstr("as many palette keys"));
    EXPECT_THAT(error_of([] { sheet_of("parts.loop = 'loop'\nx.idle = 'loop'"); }),
                HasSubstr("nest too deeply"));
    EXPECT_EQ(error_of([] { sheet_of("x.idle = '''\naa\naz\n'''"); }), "a.toml:3: 'z' is not in the palette");
}

TEST(Palette, AKeyHasOneMeaning) {
    EXPECT_EQ(error_of([] { Palette(source_of("ink.k = 0\nsoot.k = 1")); }),
              "a.toml:2: the key 'k' is taken");
}

TEST(SpriteSheet, FramesOfAPoseShareOneSizeAndAnchor) {
    const SpriteSheet sheet = sheet_of(R"(
        [x]
        align = "base"
        outline = false
        hop = { ticks = 3, loop = false, frames = ["square", "square 0 -1"] })");
    EXPECT_EQ(rows_of(sheet.keys), "..ab abcd cd..");
    EXPECT_THAT(sheet.list, HasSubstr("[x]\nhop = { at = [0, 0], size = [2, 3], frames = 2, ticks = 3, "
                                      "anchor = [1, 3], loop = false }\n"));
}

TEST(SpriteSheet, AResizedLayerKeepsItsFooting) {
    const SpriteSheet sheet =
        sheet_of("x = { align = 'base', outline = false, idle = ['square', 'square 4x1'] }");
    EXPECT_EQ(rows_of(sheet.keys), ".ab..... .cd.ccdd");
}

TEST(SpriteSheet, AWindowCutsOffWhatSlidesOutOfIt) {
    const SpriteSheet sheet = sheet_of("x = { window = [2, 2], outline = false, idle = 'square 0 -1' }");
    EXPECT_EQ(rows_of(sheet.keys), "cd ..");
}

TEST(SpriteSheet, ASpritesOwnPartHidesASharedOne) {
    EXPECT_EQ(rows_of(sheet_of(R"(x = { parts.dot = "b\n", idle = "dot" })").keys), ".k. kbk .k.");
}

TEST(SpriteSheet, ASpritesSettingIsRefusedOnTheSheet) {
    EXPECT_EQ(error_of([] { sheet_of("outline = false\nx.idle = 'dot'"); }),
              "a.toml:1: 'outline' must be a table");
}

TEST(SpriteSheet, ANameThatWouldBreakTheListIsRefused) {
    EXPECT_THAT(error_of([] { sheet_of("'old lamp'.idle = 'dot'"); }),
                HasSubstr("a.toml:1: the name 'old lamp'"));
    EXPECT_THAT(error_of([] { sheet_of("lamp.'lit.up' = 'dot'"); }),
                HasSubstr("a.toml:1: the name 'lit.up'"));
}

TEST(CellSheet, CellsFillRowsInTheOrderWrittenAndMustFit) {
    const auto cells = [](const std::string& layout) {
        const std::string text = "cell_size = [2, 1]\ncells = { z = 'square', y = 'dot', x = 'dot 1 0' }\n";
        return rows_of(lay_out_cells(source_of(text + "layout = " + layout), easel()));
    };
    EXPECT_EQ(cells("[2, 2]"), "aba. .a..");
    EXPECT_EQ(error_of([&] { cells("[2, 1]"); }), "a.toml:2: the layout holds only 2 cells");
}

} // namespace
} // namespace td
