#include "core/files.hpp"

#include "core/result.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace td {

OutputFile::OutputFile(std::filesystem::path file)
    : file_(std::move(file)), stream_(file_, std::ios::binary) {
    check();
}

void OutputFile::finish() {
    stream_.close();
    check();
}

void OutputFile::check() const {
    if (stream_) return;
    throw InputError(
        fmt::format("{}: cannot be written: {}", file_.string(), std::generic_category().message(errno)));
}

void write_file(const std::filesystem::path& file, std::string_view text) {
    OutputFile output(file);
    output.stream() << text;
    output.finish();
}

std::filesystem::path unused_name(const std::filesystem::path& folder, std::string_view stem,
                                  std::string_view ending) {
    std::filesystem::create_directories(folder);
    for (int number = 1;; ++number) {
        std::filesystem::path file = folder / fmt::format("{}-{}{}", stem, number, ending);
        if (!std::filesystem::exists(file)) return file;
    }
}

void walk_folder(const std::filesystem::path& folder,
                 const std::function<void(const std::filesystem::directory_entry&)>& visit) {
    namespace fs = std::filesystem;
    fs::path reached = folder;
    try {
        if (!fs::is_directory(folder))
            throw InputError(folder.string() +
                             (fs::exists(folder) ? ": is a file, and not a folder" : ": no such folder"));
        for (fs::recursive_directory_iterator entry(folder); entry != fs::end(entry); ++entry) {
            reached = entry->path();
            if (reached.filename().string().starts_with('.')) {
                entry.disable_recursion_pending();
            } else {
                visit(*entry);
            }
        }
    } catch (const fs::filesystem_error& error) {
        throw InputError(fmt::format("{}: cannot be read: {}", reached.string(), error.code().message()));
    }
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view ending) {
    std::vector<std::filesystem::path> files;
    walk_folder(folder, [&](const std::filesystem::directory_entry& entry) {
        if (lower_case(entry.path().extension().string()) == ending && entry.is_regular_file())
            files.push_back(entry.path());
    });
    std::ranges::sort(files);
    return files;
}

} // namespace td
