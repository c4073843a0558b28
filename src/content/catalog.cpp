#include "content/catalog.hpp"

#include "content/loader.hpp"
#include "content/unused.hpp"

#include <fmt/core.h>

namespace td {
namespace {

/// A missing list would otherwise be reported as a dangling name in some other file.
std::set<Flaw> missing_files(const ContentFiles& files, bool needs_the_games_own) {
    std::set<Flaw> missing;
    for (const char* list : {"audio/effects.toml", "cues.toml", "prisoners.toml"}) {
        if (needs_the_games_own && !files.find(list))
            missing.insert({files.path_of(list).string(), 0, "no such file"});
    }
    for (const ContentFiles::File& sheet : files.all("graphics/sprites/", ".png")) {
        const auto list_for = [](std::filesystem::path picture) {
            return picture.replace_extension(".toml").generic_string();
        };
        if (!files.find(list_for(files.name_of(sheet.path))))
            missing.insert(
                {list_for(sheet.path), 0, "no such file, and a sheet needs this list of its sprites"});
    }
    for (ContentFiles::File& list : files.all("graphics/sprites/", ".toml")) {
        if (!files.sheet_of(list.path))
            missing.insert({list.path.replace_extension(".png").string(), 0,
                            "no such file, and a list of sprites needs this sheet"});
    }
    return missing;
}

/// Each pose is kept as a picture of its own.
void limit_pixels(Content& content) {
    constexpr std::int64_t max_pixels = 100'000'000;
    const auto& clips = content.catalog.clips;
    std::int64_t pixels = 0;
    for (const ClipId id : clips.ids()) {
        pixels += std::int64_t{clips[id].first_frame.area()} * clips[id].frames;
        if (pixels <= max_pixels) continue;
        content.errors.insert(clips.flaw(
            id, fmt::format("with this pose the sprites are past the limit of {} pixels", max_pixels)));
        return;
    }
}

void add_every_kind(Loader& loader, Catalog& catalog) {
    using Layout = Loader::Layout;
    // A reader may name anything, but look only into definitions from the lines above its own.
    loader.add(catalog.clips, "graphics/sprites", Layout::Entries, read_clip);
    loader.add(catalog.sounds, "audio", Layout::Tables, read_sound);
    loader.add(catalog.themes, "themes", Layout::OneAFile, read_theme);
    loader.add(catalog.projectiles, "projectiles", Layout::Tables, read_projectile);
    loader.add(catalog.attacks, "attacks", Layout::Tables, read_attack);
    loader.add(catalog.weapons, "weapons", Layout::Tables, read_weapon);
    loader.add(catalog.items, "items", Layout::Tables, read_item);
    loader.add(catalog.supplies, "supplies", Layout::Tables, read_supply);
    loader.add(catalog.synergies, "synergies", Layout::Tables, read_synergy);
    loader.add(catalog.loot, "loot", Layout::Tables, read_loot);
    loader.add(catalog.heroes, "heroes", Layout::Tables, read_hero);
    loader.add(catalog.enemies, "enemies", Layout::Tables, read_enemy);
    loader.add(catalog.elites, "elites", Layout::Tables, read_elite);
    loader.add(catalog.props, "props", Layout::Tables, read_prop);
    loader.add(catalog.bargains, "bargains", Layout::Tables, read_bargain);
    loader.add(catalog.legends, "legends", Layout::OneAFile, read_legend);
    loader.add(catalog.rooms, "rooms", Layout::Tables, read_room_template);
    loader.add(catalog.flows, "flows", Layout::OneAFile, read_flow);
    loader.add(catalog.injections, "injections", Layout::Tables, read_injection);
    loader.add(catalog.floors, "floors", Layout::OneAFile, read_floor_spec);
    loader.add(catalog.prisoners, "prisoners.toml", read_prisoners,
               {catalog.prisoners.origins.kind(), catalog.prisoners.trades.kind()});
    loader.add(catalog.unlocks, "unlocks", Layout::Tables, read_unlock);
    loader.add(catalog.cues, "cues.toml", read_cues);
}

} // namespace

std::vector<int> Catalog::floor_numbers() const {
    std::vector<int> numbers(floors.size());
    std::ranges::transform(floors, numbers.begin(), &FloorSpec::number);
    std::ranges::sort(numbers);
    return numbers;
}

Content read_content(ContentFiles files, Catalog known) {
    Content content{.catalog = std::move(known), .errors = files.flaws()};
    Catalog& catalog = content.catalog;
    catalog.root = files.root();
    catalog.files = std::move(files);
    content.errors.merge(missing_files(catalog.files, catalog.sounds.size() == 0));

    Loader loader(content);
    add_every_kind(loader, catalog);
    loader.read_all();
    limit_pixels(content);
    content.warnings = stray_files(loader, catalog.files);
    content.warnings.merge(unused_definitions(loader, catalog));
    return content;
}

} // namespace td
