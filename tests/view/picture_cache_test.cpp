#include "view/picture_cache.hpp"

#include <gtest/gtest.h>

namespace td {
namespace {

TEST(PictureCache, KeepsWhatIsInUseAndLetsTheRestGo) {
    constexpr Point size{500, 500};
    Canvas canvas({1, 1});
    PictureCache cache;
    const auto is_made = [&](PictureCache::Kind kind, int number) {
        bool made = false;
        cache.get({kind, {number}}, [&] {
            made = true;
            return canvas.upload(Image(size));
        });
        return made;
    };
    using enum PictureCache::Kind;
    EXPECT_TRUE(is_made(Light, 0));
    for (int number = 0; number < 2 * PictureCache::most_pixels / (size.x * size.y); ++number) {
        EXPECT_TRUE(is_made(Ring, number));
        EXPECT_FALSE(is_made(Light, 0));
    }
    EXPECT_TRUE(is_made(Ring, 0));
}

} // namespace
} // namespace td
