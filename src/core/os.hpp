#pragma once

// All that the game needs of the operating system beyond SDL and the standard library. os.cpp is for POSIX,
// and is the one file that another system must replace. Each failure is a std::system_error.

#include <filesystem>
#include <string>

namespace td {

/// An open file or folder.
class Descriptor {
public:
    Descriptor(const std::filesystem::path& path, int flags);
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    int number() const { return number_; }
    /// Some file systems report a failed write only now.
    void finish();

private:
    int number_;
};

/// One process at a time holds a folder. The claim ends with the process, however that ends.
class FolderClaim {
public:
    /// Makes the folder if need be.
    explicit FolderClaim(const std::filesystem::path& folder);

    /// False if another process was first.
    bool is_held() const { return held_; }

private:
    Descriptor folder_;
    bool held_;
};

/// Of a file that is longer than `limit`, enough to show that it is.
std::string read_whole(const std::filesystem::path& file, std::size_t limit = std::string::npos);

/// Returns only once the text is on the disk, so that a full disk shows here and not after a rename.
void write_through(const std::filesystem::path& file, std::string_view text);

bool messages_go_to_terminal();

/// Takes a variable out of this process's environment if it is set to nothing.
void unset_if_empty(const char* variable);

} // namespace td
