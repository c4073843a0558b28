#pragma once

#include "core/findings.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <span>

namespace td {

/// A folder that is laid out like the game's assets.
struct Mod {
    /// The folder's own name, by which a saved run knows it.
    std::string name;
    /// As the user gave it.
    std::filesystem::path folder;
};

/// The files of the game's folder, and of the mods that lie over it. Content reaches a file only through this
/// list, and so can name none elsewhere. Names are paths within a folder, and ignore ASCII case.
class ContentFiles {
public:
    struct File {
        std::filesystem::path path;
        /// 0 for the game's own, and then the mods in order.
        std::size_t layer = 0;
    };

    ContentFiles() = default;
    /// Throws an InputError if a folder is missing, or holds more than the limits allow.
    ContentFiles(const std::filesystem::path& root, std::span<const std::filesystem::path> mods);

    const std::filesystem::path& root() const { return root_; }
    const std::vector<Mod>& mods() const { return mods_; }
    /// The same folders, as they are now.
    ContentFiles listed_again() const;
    /// Why some files are left out.
    const std::set<Flaw>& flaws() const { return flaws_; }

    /// From the last folder that has it.
    std::optional<std::filesystem::path> find(std::string_view name) const;
    /// The same, or else where the game's own should be.
    std::filesystem::path path_of(std::string_view name) const { return find(name).value_or(root_ / name); }
    std::string missing(std::string_view name) const;

    /// The files with that ending whose names start so, folder by folder.
    std::vector<File> all(std::string_view start, std::string_view ending) const;
    /// Its path within its folder, in lower case.
    const std::string& name_of(const std::filesystem::path& file) const { return names_.at(file); }

    /// The picture that a sprite list describes. A later one replaces it, unless that has a list of its own.
    std::optional<std::filesystem::path> sheet_of(const std::filesystem::path& list) const;

private:
    using Layer = std::map<std::string, std::filesystem::path>;

    void list(const std::filesystem::path& folder);
    void add(const std::filesystem::directory_entry& entry, const std::filesystem::path& folder);

    std::filesystem::path root_;
    std::vector<Mod> mods_;
    std::vector<Layer> layers_;
    std::map<std::filesystem::path, std::string> names_;
    std::set<Flaw> flaws_;
};

} // namespace td
