#include "core/files.hpp"
#include "core/os.hpp"
#include "support/errors.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

TEST(Files, HiddenFilesAndFoldersArePassedOver) {
    const Scratch folder;
    for (const char* name : {"._a.toml", ".git/a.toml", "a.toml~", "old.toml/notes.txt"})
        folder.write(name, "");
    const std::filesystem::path second = folder.write("b.TOML", "");
    const std::filesystem::path first = folder.write("a/c.toml", "");
    EXPECT_THAT(files_in(folder.path(), ".toml"), testing::ElementsAre(first, second));
}

TEST(Files, WhatAWalkCannotReadIsNamed) {
    const Scratch folder;
    const std::filesystem::path loop = folder.path() / "loop.toml";
    std::filesystem::create_symlink(loop, loop);
    EXPECT_THAT(error_of([&] { files_in(folder.path(), ".toml"); }),
                testing::StartsWith(loop.string() + ": cannot be read: "));
}

TEST(Files, ReadingStopsSoonAfterTheLimit) {
    const Scratch folder;
    const std::string text(1'000'000, 'a');
    const std::filesystem::path file = folder.write("long", text);
    EXPECT_EQ(read_whole(file, text.size()), text);
    EXPECT_THAT(read_whole(file, 10).size(), testing::AllOf(testing::Gt(10), testing::Lt(text.size())));
}

} // namespace
} // namespace td
