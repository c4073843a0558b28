#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <vector>

namespace td {

/// A file being written. Each failure is an InputError that names it.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path file);

    std::ostream& stream() { return stream_; }
    /// A full disk may show only now.
    void finish();

private:
    void check() const;

    std::filesystem::path file_;
    std::ofstream stream_;
};

void write_file(const std::filesystem::path& file, std::string_view text);

/// The first of STEM-1.END, STEM-2.END and so on that is not yet in the folder, which is made if need be.
std::filesystem::path unused_name(const std::filesystem::path& folder, std::string_view stem,
                                  std::string_view ending);

/// Visits all that is in a folder and below it, except what is hidden: editors, Git and macOS leave hidden
/// companions beside the files that people save. What is missing or cannot be read is an InputError.
void walk_folder(const std::filesystem::path& folder,
                 const std::function<void(const std::filesystem::directory_entry&)>& visit);

/// The files that such a walk finds with that ending, in any letter case. Their order is fixed.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view ending);

} // namespace td
