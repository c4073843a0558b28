#include "content/content_files.hpp"

#include "core/files.hpp"
#include "core/misspelling.hpp"
#include "core/result.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace td {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_files = 50'000;
constexpr std::size_t max_mods = 100;
constexpr std::uintmax_t max_sound_bytes = 50'000'000;

bool leads_out_of(const fs::path& link, const fs::path& folder) {
    std::error_code error;
    const fs::path target = fs::canonical(link, error).lexically_relative(fs::canonical(folder));
    return error || target.empty() || *target.begin() == "..";
}

} // namespace

ContentFiles::ContentFiles(const fs::path& root, std::span<const fs::path> mods) : root_(root) {
    if (mods.size() > max_mods)
        throw InputError(fmt::format("{} mods are past the limit of {}", mods.size(), max_mods));
    list(root);
    for (const fs::path& folder : mods) {
        list(folder);
        mods_.push_back({fs::canonical(folder).filename().string(), folder});
    }
}

ContentFiles ContentFiles::listed_again() const {
    std::vector<fs::path> folders(mods_.size());
    std::ranges::transform(mods_, folders.begin(), &Mod::folder);
    return {root_, folders};
}

void ContentFiles::list(const fs::path& folder) {
    layers_.emplace_back();
    std::size_t count = 0;
    walk_folder(folder, [&](const fs::directory_entry& entry) {
        if (++count > max_files)
            throw InputError(
                fmt::format("{}: holds more than the limit of {} files", folder.string(), max_files));
        add(entry, folder);
    });
}

void ContentFiles::add(const fs::directory_entry& entry, const fs::path& folder) {
    const auto refuse = [&](std::string cause) {
        flaws_.insert({entry.path().string(), 0, std::move(cause)});
    };
    const std::string name = lower_case(entry.path().lexically_relative(folder).generic_string());
    const bool in_mod = layers_.size() > 1;
    if (in_mod && entry.is_symlink() && leads_out_of(entry, folder)) {
        refuse("is a link that leads outside the mod's folder");
    } else if (!entry.is_regular_file()) {
        return;
    } else if (name.starts_with("audio/") && entry.file_size() > max_sound_bytes) {
        refuse(fmt::format("is past the limit of {} bytes in a sound", max_sound_bytes));
    } else if (const auto [other, added] = layers_.back().emplace(name, entry.path()); !added) {
        refuse(
            fmt::format("differs only in letter case from {}: remove or rename one", other->second.string()));
    } else {
        names_[entry.path()] = name;
    }
}

std::optional<fs::path> ContentFiles::find(std::string_view name) const {
    for (std::size_t layer = layers_.size(); layer-- > 0;) {
        if (const auto file = layers_[layer].find(lower_case(name)); file != layers_[layer].end())
            return file->second;
    }
    return std::nullopt;
}

std::string ContentFiles::missing(std::string_view name) const {
    const fs::path wanted = lower_case(name);
    Misspelling meant(wanted.filename().string());
    for (const File& file : all(wanted.parent_path().generic_string(), wanted.extension().string()))
        meant.consider(file.path.filename().string());
    return fmt::format("there is no file {}{}", name, meant.hint());
}

std::vector<ContentFiles::File> ContentFiles::all(std::string_view start, std::string_view ending) const {
    std::vector<File> files;
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
        const Layer& named = layers_[layer];
        for (auto file = named.lower_bound(std::string(start));
             file != named.end() && file->first.starts_with(start); ++file) {
            if (file->first.ends_with(ending)) files.push_back({file->second, layer});
        }
    }
    return files;
}

std::optional<fs::path> ContentFiles::sheet_of(const fs::path& list) const {
    const std::string& list_name = name_of(list);
    const std::string sheet_name = fs::path(list_name).replace_extension(".png").generic_string();
    std::optional<fs::path> sheet;
    bool past_the_list = false;
    for (const Layer& layer : layers_) {
        const auto own_list = layer.find(list_name);
        if (own_list != layer.end() && std::exchange(past_the_list, own_list->second == list)) break;
        if (const auto picture = layer.find(sheet_name); picture != layer.end()) sheet = picture->second;
    }
    return sheet;
}

} // namespace td
