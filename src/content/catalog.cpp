#include "content/catalog.hpp"

#include "content/reading.hpp"

#include <functional>

namespace td {
namespace {

/// Where the definitions stand in the files of a folder.
enum class Layout : std::uint8_t {
    /// Each file is one, named as the file is.
    OneAFile,
    /// Each table at the top of a file is one.
    Tables,
    /// Each entry of each such table is one, named "table.entry".
    Entries,
};

/// Learns every name first and reads the definitions afterwards, in the order that they were added.
class Loader {
public:
    explicit Loader(Catalog& catalog) : catalog_(catalog) {}

    template <class Id, class T>
    void add(Table<Id, T>& table, const char* folder, Layout layout, T (*read)(const Toml&, const Catalog&)) {
        const auto define = [&](const std::string& name, const Toml& source) {
            const Id id = declare(table, name, source);
            pending_.emplace_back([this, &table, id, source, read] {
                table[id] = read(source, catalog_);
                source.reject_unread_keys();
            });
        };
        for (const std::filesystem::path& path : files_in(catalog_.root / folder, ".toml")) {
            for_each_definition(Toml::load(path), layout, define);
        }
        if (table.size() == 0)
            throw InputError((catalog_.root / folder).string() + ": holds no " + table.kind());
    }

    void read_all() const {
        for (const auto& read : pending_) read();
    }

private:
    static void for_each_definition(const Toml& file, Layout layout,
                                    const std::function<void(const std::string&, const Toml&)>& define) {
        if (layout == Layout::OneAFile) {
            define(file.key(), file);
            return;
        }
        for (const Toml& table : file.entries()) {
            if (layout == Layout::Tables) {
                define(table.key(), table);
                continue;
            }
            for (const Toml& entry : table.entries()) define(table.key() + "." + entry.key(), entry);
        }
    }

    Catalog& catalog_;
    std::vector<std::function<void()>> pending_;
};

/// A missing list would otherwise be reported as a dangling name in some other file.
void require_lists(const std::filesystem::path& root) {
    std::vector<std::filesystem::path> lists{root / "audio" / "effects.toml"};
    for (std::filesystem::path sheet : files_in(root / "graphics" / "sprites", ".png")) {
        lists.push_back(sheet.replace_extension(".toml"));
    }
    for (const std::filesystem::path& list : lists) {
        if (!std::filesystem::exists(list)) throw InputError(list.string() + ": no such file");
    }
}

} // namespace

Catalog load_catalog(const std::filesystem::path& root) {
    Catalog catalog{.root = root};
    require_lists(root);
    Loader loader(catalog);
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
    loader.add(catalog.unlocks, "unlocks", Layout::Tables, read_unlock);
    catalog.prisoners = read_prisoners(Toml::load(root / "prisoners.toml"), catalog);
    loader.read_all();
    catalog.cues = read_cues(Toml::load(root / "cues.toml"), catalog);
    return catalog;
}

} // namespace td
