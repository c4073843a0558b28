#pragma once

#include "content/ids.hpp"
#include "core/image.hpp"
#include "core/screen.hpp"
#include "core/vec.hpp"

#include <filesystem>
#include <map>
#include <optional>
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

/// Ground of one stuff, such as wax or ice, whose tiles run together inside one rounded edge.
struct Patch {
    static constexpr int widest_edge = 7;

    /// Bands of one pixel, from the outside in: on the north and west, and on the south and east.
    std::vector<Colour> far_edge;
    std::vector<Colour> near_edge;
    /// Whether hazard tiles are part of it.
    bool hazard = false;
    /// Of the flat props that are part of it.
    std::vector<ClipId> clips;
    /// What stands or floats in it here and there.
    std::vector<ClipId> decals;
};

/// Specks that come and go all over a floor: dust, drips or snow.
struct Drift {
    ClipId clip{};
    /// About how many are on the screen at once.
    int count = 0;
    Ticks life = 0;
    Vec velocity;
    /// How far each swings from side to side.
    Fixed sway;
    /// Such a speck lies under the figures, and only on open ground.
    bool lies = false;
};

struct Theme {
    std::string name;
    std::filesystem::path sheet;
    std::filesystem::path music;
    /// No list is empty. Ids are drawn evenly, so a repeated one is commoner.
    EnumArray<TileRole, std::vector<TileId>> tiles;
    std::vector<ClipId> wall_lights;
    std::vector<ClipId> wall_trim;
    std::vector<ClipId> decals;
    /// The pieces of what runs from door to door, if anything does. Add 1, 2, 4 and 8 for an arm to the
    /// north, east, south and west, and take away 1.
    std::vector<ClipId> track;
    /// What the wall lights shed.
    Colour light;
    /// Inlaid in the middle of a boss's room.
    std::optional<ClipId> emblem;
    std::vector<Patch> patches;
    std::vector<Drift> drifts;
    /// What doors and shared furniture look like on this floor.
    std::map<ClipId, ClipId> dress;

    ClipId dressed(ClipId clip) const {
        const auto own = dress.find(clip);
        return own == dress.end() ? clip : own->second;
    }
};

Theme read_theme(const Toml& source, const Catalog& catalog);

} // namespace td
