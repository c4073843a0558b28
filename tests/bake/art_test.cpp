#include "bake/art/bake_art.hpp"
#include "core/toml.hpp"
#include "platform/png.hpp"
#include "support/scratch.hpp"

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

} // namespace
} // namespace td
