#include "content/theme.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {

Theme read_theme(const Toml& source, const Catalog& catalog) {
    const auto clip = [&](const Toml& name) { return read_id(name, catalog.clips); };
    Theme theme{.name = source["name"].text(),
                .sheet = read_file_name(source["sheet"], "graphics/tiles/", ".png", catalog),
                .music = read_file_name(source["music"], "audio/music/", ".ogg", catalog),
                .wall_lights = read_list(source, "wall_lights", clip),
                .wall_trim = read_list(source, "wall_trim", clip),
                .decals = read_list(source, "decals", clip)};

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
