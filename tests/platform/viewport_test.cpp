#include "platform/viewport.hpp"

#include <gtest/gtest.h>

namespace td {
namespace {

TEST(Viewport, ScalesByWholeNumbersOnly) {
    EXPECT_EQ(viewport_in({1920, 1080}), (Rect{0, 0, 1920, 1080}));
    EXPECT_EQ(viewport_in({1366, 768}), (Rect{107, 60, 1152, 648}));
    EXPECT_EQ(viewport_in({801, 2000}), (Rect{16, 784, 768, 432}));
}

TEST(Viewport, ThePointerFindsItsPixelAtOddSizesAndOnDenseDisplays) {
    constexpr Point odd{1366, 768};
    EXPECT_EQ(to_game({107 + (3 * 100) + 2, 60 + (3 * 50)}, odd, odd), (Point{100, 50}));
    EXPECT_EQ(to_game({480, 270}, {960, 540}, {1920, 1080}), (Point{192, 108}));
}

TEST(Viewport, APointerInTheBordersStaysOnThePicture) {
    constexpr Point odd{1366, 768};
    EXPECT_EQ(to_game({0, 767}, odd, odd), (Point{0, 215}));
}

TEST(Viewport, FillingKeepsThePicturesShape) {
    EXPECT_EQ(viewport_in({1280, 800}, Scaling::Fill), (Rect{0, 40, 1280, 720}));
    EXPECT_EQ(viewport_in({3440, 1440}, Scaling::Fill), (Rect{440, 0, 2560, 1440}));
}

TEST(Viewport, AWindowThatIsTooSmallStillShowsItAll) {
    EXPECT_EQ(viewport_in({192, 500}), (Rect{0, 196, 192, 108}));
    EXPECT_FALSE(viewport_in({0, 0}).empty());
}

} // namespace
} // namespace td
