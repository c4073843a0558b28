#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace td {

/// What a reader throws for a format that it does not know yet.
struct NewerFormat : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// And for a file that is sound, but needs something that is not here. The message follows the file's name.
struct NotForNow : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What the player has yet to be told.
using News = std::vector<std::string>;

/// A file that is whole or absent, with its last good copy beside it. Nothing that it could not read is ever
/// overwritten or deleted. It reports trouble as news and never throws, because play must go on.
class KeptFile {
public:
    /// Takes the text in, or throws: NewerFormat, NotForNow, or an InputError if it is damaged.
    using Reader = std::function<void(std::string_view)>;

    /// One with no place, which keeps nothing.
    KeptFile() = default;
    /// One that is not `writable` leaves the folder exactly as it is.
    KeptFile(std::filesystem::path file, bool writable) : file_(std::move(file)), writable_(writable) {}

    /// Offers the reader the file or, failing that, its copy.
    void read(const Reader& reader, News& news);
    void write(std::string_view text, News& news);
    /// With its copy.
    void remove(News& news);

    /// It is missing, and not because a write was stopped half way.
    bool was_removed() const;
    /// Whether a write can be expected to last.
    bool is_sound() const { return writable_ && !failing_; }

private:
    enum class Finding : std::uint8_t { Read, Nothing, LeftAlone };

    Finding read_one(const std::filesystem::path& file, const Reader& reader, News& news) const;
    Finding set_aside(const std::filesystem::path& file, std::string_view cause, News& news) const;
    /// Such as run.copy.json.
    std::filesystem::path beside(std::string_view role) const;

    std::filesystem::path file_;
    bool writable_ = false;
    /// So that a full disk is told once, and not at every room.
    bool failing_ = false;
};

} // namespace td
