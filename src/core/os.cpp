#include "core/os.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <utility>

namespace td {
namespace {

template <class Number>
Number checked(Number result) {
    if (result < 0) throw std::system_error(errno, std::generic_category());
    return result;
}

std::filesystem::path made(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    return folder;
}

} // namespace

Descriptor::Descriptor(const std::filesystem::path& path, int flags)
    : number_(checked(open(path.c_str(), flags | O_CLOEXEC, 0666))) {}

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

void Descriptor::finish() {
    checked(close(std::exchange(number_, -1)));
}

FolderClaim::FolderClaim(const std::filesystem::path& folder)
    : folder_(made(folder), O_RDONLY | O_DIRECTORY),
      // A file system without locks is no reason to refuse to save.
      held_(flock(folder_.number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {}

std::string read_whole(const std::filesystem::path& file, std::size_t limit) {
    const Descriptor input(file, O_RDONLY);
    std::string text;
    std::array<char, 1 << 16> block{};
    while (const ssize_t length = checked(read(input.number(), block.data(), block.size()))) {
        text.append(block.data(), length);
        if (text.size() > limit) break;
    }
    return text;
}

void write_through(const std::filesystem::path& file, std::string_view text) {
    Descriptor output(file, O_WRONLY | O_CREAT | O_TRUNC);
    while (!text.empty()) text.remove_prefix(checked(write(output.number(), text.data(), text.size())));
    checked(fsync(output.number()));
    output.finish();
}

bool messages_go_to_terminal() {
    return isatty(STDERR_FILENO) == 1;
}

void unset_if_empty(const char* variable) {
    const char* value = std::getenv(variable);
    if (value && *value == '\0') unsetenv(variable);
}

} // namespace td
