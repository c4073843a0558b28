#include "support/content.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// The error from the game's content with one file added or replaced.
std::string error_with(const std::string& file, std::string_view text) {
    const Scratch copy;
    copy.copy_assets();
    copy.write(file, text);
    return error_of([&] { load_catalog(copy.path()); });
}

constexpr std::string_view gnat =
    "[gnat]\nname = 'Gnat'\ntext = 'Small.'\nsprite = 'moth'\nhealth = 1\nradius = 4\n";

TEST(Catalog, BrokenTomlIsNamedWithItsLine) {
    EXPECT_THAT(error_with("weapons/new.toml", "\n[sling\n"), HasSubstr("weapons/new.toml:2: "));
}

TEST(Catalog, ADanglingNameIsNamedWithItsLine) {
    EXPECT_THAT(error_with("attacks/new.toml", "[lob]\nprojectile = 'stone'"),
                HasSubstr("attacks/new.toml:2: there is no projectile named 'stone'"));
}

TEST(Catalog, AMisspeltKeyIsRefused) {
    EXPECT_THAT(error_with("attacks/new.toml", "[lob]\nprojectile = 'orb'\nvollies = 2"),
                HasSubstr("attacks/new.toml:3: unknown key 'vollies'"));
}

TEST(Catalog, ANameCannotBeDefinedTwice) {
    EXPECT_THAT(error_with("attacks/new.toml", "[Slash]\nprojectile = 'orb'"),
                AllOf(HasSubstr("new.toml:1"), HasSubstr("already")));
}

TEST(Catalog, AMissingFolderIsNamed) {
    const Scratch copy;
    copy.copy_assets();
    std::filesystem::remove_all(copy.path() / "items");
    EXPECT_THAT(error_of([&] { load_catalog(copy.path()); }), HasSubstr("items: no such folder"));
}

TEST(Catalog, NoEnemyMayAttackWithoutAWarningOf24Ticks) {
    const std::string dash = std::string(gnat) + "states.rest = { ticks = 9, next = 'dash' }\n" +
                             "states.dash = { ticks = 9, next = 'rest', move = { by = 'dash', speed = 9 }";
    EXPECT_THAT(error_with("enemies/new.toml", dash + "}"), HasSubstr("new.toml:8: a state that attacks"));
    EXPECT_THAT(error_with("enemies/new.toml", dash + ", warn = { ticks = 23, sound = 'thud' }}"),
                HasSubstr("must be from 24"));
    EXPECT_EQ(error_with("enemies/new.toml", dash + ", warn = { ticks = 24, sound = 'thud' }}"),
              "(no error)");
}

} // namespace
} // namespace td
