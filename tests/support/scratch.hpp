#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

namespace td {

/// An empty folder that lasts as long as this object.
class Scratch {
public:
    Scratch() { std::filesystem::create_directories(path_); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }

    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const {
        std::filesystem::create_directories((path_ / name).parent_path());
        std::ofstream(path_ / name, std::ios::binary) << bytes;
        return path_ / name;
    }

    /// Fills the folder with the game's content, to be changed by a test.
    void copy_assets() const {
        std::filesystem::copy("assets/", path_, std::filesystem::copy_options::recursive);
    }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("tallowdeep-" + std::to_string(std::random_device{}()));
};

} // namespace td
