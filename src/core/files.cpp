#include "core/files.hpp"

#include "core/result.hpp"

#include <fmt/core.h>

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

} // namespace td
