#include "platform/png.hpp"
#include "screens/game.hpp"
#include "support/content.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

using testing::HasSubstr;

class Assets : public testing::Test {
protected:
    Assets() { copy.copy_assets(); }

    std::string error_at_start() const {
        return error_of([&] {
            const Catalog catalog = load_catalog(copy.path());
            const Game game(catalog, Mixer::Output::Nowhere, Seed{1});
        });
    }

    Scratch copy;
};

class EachKindOfAsset : public Assets, public testing::WithParamInterface<std::string> {};
INSTANTIATE_TEST_SUITE_P(Start, EachKindOfAsset,
                         testing::Values("graphics/font.png", "graphics/tiles/cellars.png",
                                         "graphics/sprites/hero.png", "graphics/sprites/hero.toml",
                                         "audio/effects.toml", "audio/effects/hurt_1.wav",
                                         "audio/music/cellars.ogg", "audio/music/guardian.ogg", "cues.toml"));

TEST_P(EachKindOfAsset, IsNamedWhenMissing) {
    ASSERT_TRUE(std::filesystem::remove(copy.path() / GetParam()));
    EXPECT_THAT(error_at_start(), HasSubstr(GetParam()));
}

TEST_P(EachKindOfAsset, IsNamedWhenBroken) {
    copy.write(GetParam(), "\n\nnot what it should be\n");
    EXPECT_THAT(error_at_start(), HasSubstr(GetParam() + (GetParam().ends_with(".toml") ? ":3:" : ":")));
}

TEST_F(Assets, ATileSheetOfTheWrongSizeIsRefused) {
    save_png(Image({300, 208}), copy.path() / "graphics/tiles/cellars.png");
    EXPECT_THAT(error_at_start(), HasSubstr("cellars.png: is 300x208"));
}

TEST_F(Assets, ASheetTooSmallForItsSpritesIsRefused) {
    save_png(Image({4, 4}), copy.path() / "graphics/sprites/hero.png");
    EXPECT_THAT(error_at_start(), HasSubstr("lie outside"));
}

} // namespace
} // namespace td
