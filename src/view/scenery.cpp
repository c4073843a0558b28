#include "view/scenery.hpp"

#include "dungeon/paint.hpp"
#include "view/fittings.hpp"
#include "view/palette.hpp"

namespace td {
namespace {

// Layers of the tile hash: whether a tile has an ornament, and which.
constexpr int chance_layer = 1;
constexpr int choice_layer = 2;

bool is_by_door(const Floor& floor, Point tile) {
    return std::ranges::any_of(floor.doors,
                               [&](const Door& door) { return door.tiles.grown(1).contains(tile); });
}

Grid<char> under_flat_props(const World& world, const Catalog& catalog) {
    Grid<char> covered(world.floor.tiles.size());
    for (const Prop& prop : world.props) {
        if (catalog.props[prop.kind].stature == Stature::Flat) covered.fill(prop.tiles, 1);
    }
    return covered;
}

/// A boss whose sprite has an `arena` pose brings its own.
std::optional<ClipId> emblem_of(const Floor& floor, const Catalog& catalog) {
    const std::optional<ClipId> usual = catalog.themes[floor.theme].emblem;
    if (!floor.boss) return usual;
    const std::string& idle = catalog.clips.name(catalog.enemies[*floor.boss].poses.idle);
    const std::optional<ClipId> own = catalog.clips.find(idle.substr(0, idle.rfind('.')) + ".arena");
    return own ? own : usual;
}

/// Lights hang at even spaces, counted from the nearer end of the room so that they are symmetric.
bool holds_light(const World& world, Point face) {
    constexpr int spacing = 4;
    const std::optional<RoomId> room = world.areas.room_at(face + step_to(Side::South));
    if (!room) return face.x % (2 * spacing) == 0;
    const Rect box = world.floor.rooms[*room].box;
    const int from_end = std::min(face.x - box.x, box.right() - 1 - face.x);
    return from_end % spacing == spacing - 1;
}

void shade_foot_of_walls(const Frame& frame, const Grid<Terrain>& shown, Point tile, Rect box) {
    constexpr Colour shade = palette::ink.with_alpha(70);
    const auto walled = [&](Side side) {
        return shown.at_or(tile + step_to(side), Terrain::Void) == Terrain::Wall;
    };
    if (walled(Side::North)) {
        frame.painter.canvas.fill({box.x, box.y, box.w, 6}, shade);
        frame.painter.canvas.fill({box.x, box.y, box.w, 2}, shade);
    }
    if (walled(Side::West)) frame.painter.canvas.fill({box.x, box.y, 3, box.h}, shade);
}

/// Sinks the ground toward the ink of the void. A tint would take it past that, to black.
void veil_dim_tiles(const Frame& frame) {
    const Rect visible = frame.tiles(0);
    for (int y = visible.y; y < visible.bottom(); ++y) {
        for (int x = visible.x, past = x; x < visible.right(); x = past) {
            const int level = frame.gloom.brightness(frame.world, {x, y});
            for (++past; past < visible.right() && frame.gloom.brightness(frame.world, {past, y}) == level;)
                ++past;
            frame.painter.canvas.fill(frame.place(Rect{x, y, past - x, 1}),
                                      palette::ink.with_alpha(Gloom::full - level));
        }
    }
}

} // namespace

Scenery::Scenery(const World& world, const Catalog& catalog)
    : shown_(world.floor.tiles), patches_(world, catalog), emblem_(emblem_of(world.floor, catalog)) {
    follow(world);
    const Theme& theme = catalog.themes[world.floor.theme];
    const Grid<char> covered = under_flat_props(world, catalog);
    for (const Point tile : shown_.bounds()) {
        if (covered[tile] == 0 || patches_.at(tile)) decorate(world, theme, tile);
    }
    if (!theme.track.empty()) tracks_ = lay_tracks(world, shown_);
    turn_walls_inward(world);
}

void Scenery::follow(const World& world) {
    bool changed = inward_of_ != world.area;
    for (const DoorId id : world.floor.doors.ids()) {
        const Door& door = world.floor.doors[id];
        if (door.gate != Gate::Secret) continue;
        for (const Point tile : false_wall(door)) {
            const Terrain terrain = world.doors[id].locked ? Terrain::Wall : world.floor.tiles[tile];
            changed |= std::exchange(shown_[tile], terrain) != terrain;
        }
    }
    if (changed) turn_walls_inward(world);
}

void Scenery::turn_walls_inward(const World& world) {
    inward_of_ = world.area;
    inward_ = Grid<Terrain>(shown_.size(), Terrain::Void);
    if (const std::optional<RoomId> room = world.areas.room_of(world.area)) {
        const auto keep = [&](Rect tiles) {
            for (const Point tile : tiles.clipped(shown_.bounds())) inward_[tile] = shown_[tile];
        };
        for (const Point tile : world.floor.rooms[*room].box) {
            if (world.areas.at(tile) == world.area) keep(around(tile, 1));
        }
    }
    for (Ornament& ornament : ornaments_)
        ornament.hidden =
            role_of(terrain_for(ornament.tile), ornament.tile) != role_of(shown_, ornament.tile);
}

const Grid<Terrain>& Scenery::terrain_for(Point tile) const {
    return inward_[tile] == Terrain::Wall ? inward_ : shown_;
}

void Scenery::decorate(const World& world, const Theme& theme, Point tile) {
    const std::optional<TileRole> role = role_of(shown_, tile);
    const std::optional<std::uint8_t> patch = patches_.at(tile);
    if (!patch && role != TileRole::Face && role != TileRole::Ground) return;
    const auto add = [&](const std::vector<ClipId>& clips, bool is_light) {
        if (clips.empty() || is_by_door(world.floor, tile)) return;
        const std::uint32_t bits = tile_hash(world.floor, tile, choice_layer);
        ornaments_.push_back({clips[(bits / 2) % clips.size()], tile, !is_light && bits % 2 == 1, is_light});
    };
    const auto by_chance = [&](Percent chance) {
        return static_cast<int>(tile_hash(world.floor, tile, chance_layer) % 100) < chance;
    };

    if (patch) {
        if (by_chance(is_inside(shown_[tile]) ? 22 : 0)) add(theme.patches[*patch].decals, false);
        return;
    }
    if (role == TileRole::Ground) {
        const auto walls = std::ranges::count_if(
            all_sides, [&](Side side) { return shown_[tile + step_to(side)] == Terrain::Wall; });
        constexpr std::array<Percent, 5> chances{2, 16, 70, 70, 70};
        if (by_chance(chances[walls])) add(theme.decals, false);
        return;
    }
    // Furniture would stand in front of it.
    if (shown_[tile + step_to(Side::South)] == Terrain::Solid) return;
    if (holds_light(world, tile)) {
        add(theme.wall_lights, true);
    } else if (by_chance(24)) {
        add(theme.wall_trim, false);
    }
}

/// Tile by tile, so that it stops at pits and pools.
void Scenery::draw_emblem(const Frame& frame, ClipId emblem, Rect room) const {
    const Point middle = frame.place(room).centre();
    const Rect extent = frame.painter.sprites.extent(emblem, middle);
    for (const Point tile : room.clipped(frame.tiles(0))) {
        const Rect box = frame.place(around(tile, 0));
        if (!box.overlaps(extent) || role_of(shown_, tile) != TileRole::Ground) continue;
        frame.painter.canvas.clip(box);
        frame.lay({emblem, frame.world.tick}, middle);
    }
    frame.painter.canvas.clip(std::nullopt);
}

void Scenery::draw_ground(const Frame& frame) const {
    const Floor& floor = frame.world.floor;
    const Theme& theme = frame.theme();
    const Rect visible = frame.tiles(0);
    const auto box_of = [&](Point tile) { return frame.place(around(tile, 0)); };
    for (const Point tile : visible) {
        if (frame.gloom.brightness(frame.world, tile) > 0)
            frame.painter.tile(floor.theme, paint(floor, theme, terrain_for(tile), tile),
                               box_of(tile).corner());
    }
    for (const auto& [corner, arms] : tracks_) {
        if (visible.grown(1).contains(corner))
            frame.lay({theme.track[arms - 1], frame.world.tick}, box_of(corner).corner());
    }
    for (const Room& room : floor.rooms) {
        if (room.kind == RoomKind::Boss && emblem_) draw_emblem(frame, *emblem_, room.box);
    }
    draw_flat_props(frame);
    patches_.draw_shores(frame);
    for (const Point tile : visible) {
        if (is_inside(shown_[tile])) shade_foot_of_walls(frame, shown_, tile, box_of(tile));
    }
}

void Scenery::draw(const Frame& frame) const {
    draw_ground(frame);
    veil_dim_tiles(frame);
    const Rect near = frame.tiles(1);
    for (const Ornament& ornament : ornaments_) {
        if (ornament.hidden || !near.contains(ornament.tile)) continue;
        // Out of step with its neighbours.
        const Ticks age = frame.world.tick + (ornament.tile.x * 7);
        frame.draw_on(ornament.tile, {ornament.clip, age, ornament.mirrored},
                      frame.place(centre_of(ornament.tile)));
    }
}

} // namespace td
