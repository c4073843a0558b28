#include "bake/art/bake_art.hpp"
#include "core/files.hpp"
#include "core/toml.hpp"
#include "platform/png.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace td {
namespace {

namespace fs = std::filesystem;

std::string text_of(const fs::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}

std::vector<fs::path> names_in(const fs::path& folder, std::string_view ending) {
    std::vector<fs::path> names = files_in(folder, ending);
    for (fs::path& name : names) name = name.lexically_relative(folder);
    return names;
}

TEST(Art, CommittedGraphicsAreWhatTheSourcesBakeTo) {
    const Scratch scratch;
    fs::copy("assets/art", scratch.path() / "art", fs::copy_options::recursive);
    bake_art(scratch.path());

    const fs::path fresh = scratch.path() / "graphics";
    const fs::path committed = "assets/graphics";
    ASSERT_EQ(names_in(fresh, ".png"), names_in(committed, ".png"));
    ASSERT_EQ(names_in(fresh, ".toml"), names_in(committed, ".toml"));
    for (const fs::path& name : names_in(fresh, ".png")) {
        EXPECT_TRUE(load_png(fresh / name) == load_png(committed / name)) << name << " is stale: run bake";
    }
    for (const fs::path& name : names_in(fresh, ".toml")) {
        EXPECT_EQ(text_of(fresh / name), text_of(committed / name)) << name << " is stale: run bake";
    }
}

TEST(Art, AContactSheetShowsEachPoseEnlargedInTheChosenPrint) {
    const Scratch scratch;
    fs::create_directory(scratch.path() / "art");
    for (const char* name : {"palette.toml", "font.toml"})
        fs::copy(fs::path("assets/art") / name, scratch.path() / "art");
    scratch.write("art/common.toml", "");
    scratch.write("art/dot.toml", "[dot]\nidle = '''\noo\n'''\nmove = '''\no\n'''\n");
    const auto red_pixels = [&](Print print) {
        bake_contact_sheets(scratch.path(), scratch.path() / "sheets", print);
        const Image sheet = load_png(scratch.path() / "sheets/dot.png");
        return std::ranges::count(sheet.cells(), Colour::hex(0xc23b22));
    };
    EXPECT_EQ(red_pixels(Print::Colour), 3 * 4 * 4);
    EXPECT_EQ(red_pixels(Print::Grey), 0);
    EXPECT_EQ(red_pixels(Print::Silhouette), 0);
    EXPECT_FALSE(fs::exists(scratch.path() / "graphics"));
}

/// The colours of every frame of a sprite, as its list gives them.
std::vector<Colour> colours_of(const Toml& sprite, const Image& sheet) {
    std::vector<Colour> colours;
    for (const Toml& pose : sprite.entries()) {
        const Point size = pose["size"].point(1, 1024);
        const Point strip{size.x * pose["frames"].integer(1, 64), size.y};
        for (const Point p : Rect::at(pose["at"].point(0, 4096), strip)) colours.push_back(sheet[p]);
    }
    return colours;
}

TEST(Art, PinkBelongsToHostileShotsAlone) {
    std::vector<Colour> pinks;
    for (const Toml& colour : Toml::load("assets/art/palette.toml")["hostile"].entries()) {
        pinks.push_back(Colour::hex(colour.integer(0, 0xffffff)));
    }

    std::vector<std::string> pink_sprites;
    for (const fs::path& list : files_in("assets/graphics/sprites", ".toml")) {
        const Image sheet = load_png(fs::path(list).replace_extension(".png"));
        for (const Toml& sprite : Toml::load(list).entries()) {
            const std::vector<Colour> colours = colours_of(sprite, sheet);
            if (std::ranges::find_first_of(colours, pinks) != colours.end())
                pink_sprites.push_back(sprite.key());
        }
    }
    EXPECT_THAT(pink_sprites,
                testing::UnorderedElementsAre(
                    "orb", "big_orb", "dart", "bead", "glyph", "hoop", "crescent", "whirl", "splinter",
                    "blot", "scorch", "hostile_wing", "hostile_page", "hostile_note", "hostile_drop",
                    "hostile_shard", "hostile_flame", "hostile_flake", "hostile_crescent", "hostile_bubble",
                    "hostile_eye", "hostile_charge", "hostile_rock", "hostile_bud", "spikes", "vent_flame"));
}

TEST(Art, DigitsAreEquallyWide) {
    constexpr Point cell{8, 10};
    const Image font = load_png("assets/graphics/font.png");
    const auto width_of = [&](int digit) {
        const Image glyph = font.cut(Rect::at({digit * cell.x, cell.y}, cell));
        int width = 0;
        for (const Point p : glyph.bounds()) {
            if (glyph[p].a > 0) width = std::max(width, p.x + 1);
        }
        return width;
    };
    ASSERT_GT(width_of(0), 0);
    for (int digit = 1; digit <= 9; ++digit) EXPECT_EQ(width_of(digit), width_of(0)) << digit;
}

} // namespace
} // namespace td
