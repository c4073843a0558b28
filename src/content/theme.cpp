#include "content/theme.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {
namespace {

std::vector<Colour> read_edge(const Toml& patch, std::string_view key) {
    if (!patch.find(key)) return {read_rgb(patch["rim"])};
    std::vector<Colour> bands = read_list(patch, key, read_rgb);
    if (bands.size() > Patch::widest_edge)
        patch[key].report("'" + std::string(key) + "' is past the limit of " +
                          std::to_string(Patch::widest_edge) + " colours");
    return bands;
}

Patch read_patch(const Toml& source, const Catalog& catalog) {
    return {.far_edge = read_edge(source, "far_edge"),
            .near_edge = read_edge(source, "near_edge"),
            .hazard = source.flag_or("hazard", false),
            .clips = read_list(source, "sprites",
                               [&](const Toml& name) { return read_pose(name, "idle", catalog); }),
            .decals = read_ids(source, "decals", catalog.clips)};
}

std::vector<ClipId> read_track(const Toml& sprite, const Catalog& catalog) {
    constexpr auto poses =
        name_list("n", "e", "ne", "s", "ns", "es", "nes", "w", "nw", "ew", "new", "sw", "nsw", "esw", "nesw");
    std::vector<ClipId> pieces;
    pieces.reserve(poses.size());
    for (const std::string_view pose : poses) pieces.push_back(read_pose(sprite, std::string(pose), catalog));
    return pieces;
}

Drift read_drift(const Toml& source, const Catalog& catalog) {
    const Drift drift{.clip = read_id(source["clip"], catalog.clips),
                      .count = source["count"].integer(1, 200),
                      .life = read_ticks(source["life"]),
                      .velocity = {read_or_zero(source, "east", read_signed_speed),
                                   read_or_zero(source, "south", read_signed_speed)},
                      .sway = source.integer_or("sway", 0, 32, 0),
                      .lies = source.flag_or("lies", false)};
    // Each frame looks at all the ground that a speck on the screen could have come from.
    constexpr int farthest = 2000;
    if (!(drift.velocity * drift.life).within(farthest))
        source.report("a speck would drift past the limit of 2000 pixels in its 'life'");
    return drift;
}

/// From `sprite = "other"`. The other needs every pose that the sprite has.
void read_dress(const Toml& entry, const Catalog& catalog, std::map<ClipId, ClipId>& dress) {
    const std::string prefix = folded(entry.key()) + '.';
    const std::size_t before = dress.size();
    for (const ClipId clip : catalog.clips.ids()) {
        const std::string& name = catalog.clips.name(clip);
        if (name.starts_with(prefix)) dress[clip] = read_pose(entry, name.substr(prefix.size()), catalog);
    }
    if (dress.size() == before) entry.report("there is no sprite named '" + entry.key() + "'");
}

} // namespace

Theme read_theme(const Toml& source, const Catalog& catalog) {
    const auto clip = [&](const Toml& name) { return read_id(name, catalog.clips); };
    Theme theme{.name = source["name"].text(),
                .sheet = read_file_name(source["sheet"], "graphics/tiles/", ".png", catalog),
                .music = read_file_name(source["music"], "audio/music/", ".ogg", catalog),
                .wall_lights = read_list(source, "wall_lights", clip),
                .wall_trim = read_list(source, "wall_trim", clip),
                .decals = read_list(source, "decals", clip),
                .light = Colour::hex(source.integer_or("light", 0, 0xffffff, 0xb84c00)),
                .emblem = read_optional_id(source, "emblem", catalog.clips)};

    if (const std::optional<Toml> track = source.find("track")) theme.track = read_track(*track, catalog);
    theme.patches =
        read_list(source, "patches", [&](const Toml& patch) { return read_patch(patch, catalog); });
    theme.drifts = read_list(source, "drifts", [&](const Toml& drift) { return read_drift(drift, catalog); });
    if (const std::optional<Toml> dress = source.find("dress")) {
        for (const Toml& entry : dress->entries()) read_dress(entry, catalog, theme.dress);
    }

    for (const TileRole role : all_of_enum<TileRole>()) {
        const Toml ids = source["tiles"][name_of(role)];
        for (const Toml& id : ids.items()) {
            theme.tiles[role].push_back(static_cast<TileId>(id.integer(1, sheet_tiles.x * sheet_tiles.y)));
        }
        if (theme.tiles[role].empty()) ids.report("'" + ids.key() + "' needs at least one tile");
    }
    return theme;
}

} // namespace td
