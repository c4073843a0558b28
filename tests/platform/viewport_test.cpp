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

} // namespace
} // namespace td
