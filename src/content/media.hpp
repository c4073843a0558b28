#pragma once

#include "content/ids.hpp"
#include "core/screen.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace td {

/// One pose of a sprite: frames that lie left to right on a sheet. Its name is "sprite.pose".
struct Clip {
    std::filesystem::path sheet;
    Rect first_frame;
    int frames = 1;
    Ticks frame_ticks = 1;
    /// The point of a frame that is put at the thing's position.
    Point anchor;
    bool loops = true;

    /// All its frames, on the sheet.
    Rect strip() const { return {first_frame.x, first_frame.y, first_frame.w * frames, first_frame.h}; }
    Ticks length() const { return frames * frame_ticks; }
    int frame_at(Ticks age) const {
        const int frame = std::max(age, 0) / frame_ticks;
        return loops ? frame % frames : std::min(frame, frames - 1);
    }
};

struct Sound {
    std::vector<std::filesystem::path> variants;
    /// The most copies that play at once.
    int voices = 1;
    /// Takes another sound's channel when none is free.
    bool urgent = false;
};

Clip read_clip(const Toml& source, const Catalog& catalog);
Sound read_sound(const Toml& source, const Catalog& catalog);

/// A pose of the sprite that a text names.
ClipId read_pose(const Toml& sprite, std::string_view pose, const Catalog& catalog);

/// The file that a text names, between a folder of the content and an ending.
std::filesystem::path read_file_name(const Toml& name, std::string_view folder, std::string_view ending,
                                     const Catalog& catalog);

} // namespace td
