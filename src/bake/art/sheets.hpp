#pragma once

#include "bake/art/easel.hpp"

namespace td {

struct SpriteSheet {
    struct Pose {
        /// Such as "slime.idle".
        std::string name;
        /// All its frames.
        Rect strip;
    };

    Keys keys;
    /// TOML that says where each pose lies.
    std::string list;
    std::vector<Pose> poses;
};

/// Lays out the poses of every sprite in a source, each sprite from a new row.
SpriteSheet lay_out_sprites(const Toml& source, const Easel& easel);

/// Lays out a source's `cells`, which are all of one size, row by row: tiles or glyphs.
Keys lay_out_cells(const Toml& source, const Easel& easel);

} // namespace td
