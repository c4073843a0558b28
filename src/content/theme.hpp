#pragma once

#include "content/ids.hpp"
#include "core/geometry.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace td {

/// What a tile looks like, given its neighbours.
enum class TileRole : std::uint8_t {
    Ground,
    Hazard,
    Face,
    FaceWestEnd,
    FaceEastEnd,
    FaceAlone,
    WallSouth,
    WallWest,
    WallEast,
    WallBetween,
    TipNorthWest,
    TipNorthEast,
    TipNorth,
    CornerNorthWest,
    CornerNorthEast,
    CornerSouthWest,
    CornerSouthEast,
    WallCore,
    /// The first of sixteen. Add 1, 2, 4 and 8 for an edge to the north, east, south and west.
    Pit,
};
constexpr auto names_of(TileRole /*tag*/) {
    return name_list("ground", "hazard", "face", "face_west_end", "face_east_end", "face_alone", "wall_south",
                     "wall_west", "wall_east", "wall_between", "tip_north_west", "tip_north_east",
                     "tip_north", "corner_north_west", "corner_north_east", "corner_south_west",
                     "corner_south_east", "wall_core", "pit", "pit_n", "pit_e", "pit_ne", "pit_s", "pit_ns",
                     "pit_es", "pit_nes", "pit_w", "pit_nw", "pit_ew", "pit_new", "pit_sw", "pit_nsw",
                     "pit_esw", "pit_nesw");
}

/// A place on a theme's sheet: from 1, left to right, then down.
enum class TileId : std::uint8_t { None };

constexpr Point sheet_tiles{19, 13};

struct Theme {
    std::string name;
    std::filesystem::path sheet;
    std::filesystem::path music;
    /// No list is empty. Ids are drawn evenly, so a repeated one is commoner.
    EnumArray<TileRole, std::vector<TileId>> tiles;
    std::vector<ClipId> wall_lights;
    std::vector<ClipId> wall_trim;
    std::vector<ClipId> decals;
};

Theme read_theme(const Toml& source, const Catalog& catalog);

} // namespace td
