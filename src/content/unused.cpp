#include "content/unused.hpp"

#include <fmt/core.h>

namespace td {
namespace {

using Mention = Findings::Mention;

bool starts_with_any(std::string_view name, const std::vector<std::string>& starts) {
    return std::ranges::any_of(starts, [&](const std::string& start) { return name.starts_with(start); });
}

/// What the game draws by itself, with no other definition naming it.
std::vector<Mention> drawn_unasked(const Loader& loader, const Catalog& catalog) {
    std::vector<Mention> drawn;
    const auto add_if = [&](const auto& table, auto is_drawn) {
        for (const auto id : table.ids()) {
            if (is_drawn(table[id])) drawn.push_back({table.kind(), table.name(id)});
        }
    };
    const auto add_all = [&](const auto&... tables) {
        (add_if(tables, [](const auto&) { return true; }), ...);
    };
    const auto is_found = [](const Gear& gear) { return gear.frequency > 0; };
    add_all(catalog.floors, catalog.heroes, catalog.synergies, catalog.elites, catalog.bargains,
            catalog.unlocks);
    add_if(catalog.weapons, is_found);
    add_if(catalog.items, is_found);
    const auto on_a_floor = [&](auto holds) { return std::ranges::any_of(catalog.floors, holds); };
    const auto is_graph = [](const FloorSpec& spec) {
        return std::holds_alternative<GraphSettings>(spec.generator);
    };
    add_if(catalog.injections, [&](const Injection& rule) {
        return rule.chance > 0 && on_a_floor([&](const FloorSpec& spec) {
                   return is_graph(spec) && rule.depth.contains(spec.number);
               });
    });
    add_if(catalog.rooms, [&](const RoomTemplate& room) {
        return on_a_floor([&](const FloorSpec& spec) { return room.is_for(spec.number); });
    });
    add_if(catalog.flows, [&](const Flow& flow) {
        return on_a_floor([&](const FloorSpec& spec) {
            return is_graph(spec) && std::ranges::count(flow.floors, spec.number) > 0;
        });
    });
    // The game's code asks for sprites and supplies by name, and reads the files at the top of the folder.
    for (const auto& [name, definition] : loader.definitions()) {
        const bool known_to_code = name.kind == catalog.clips.kind() || name.kind == catalog.supplies.kind();
        if (name.kind == "file" || (known_to_code && !definition.new_in_a_mod)) drawn.push_back(name);
    }
    return drawn;
}

std::string_view advice_for(std::string_view kind, const Catalog& catalog) {
    if (kind == catalog.enemies.kind()) return ": list it in a floor's 'waves.enemies' or 'bosses'";
    if (kind == catalog.flows.kind()) return ": its 'floors' name no floor with a [graph] table";
    if (kind == catalog.injections.kind()) return ": it needs a 'chance', and a 'depth' with a [graph] floor";
    if (kind == catalog.rooms.kind()) return ": its 'floors' name no floor that exists";
    return "";
}

} // namespace

std::set<Flaw> stray_files(const Loader& loader, const ContentFiles& files) {
    // The sources that bake reads may be kept beside what it makes of them.
    const std::vector<std::string> sources{"art/", "sound/"};
    std::set<Flaw> strays;
    std::set<std::size_t> layers_in_use;
    for (const auto& [path, layer] : files.all("", "")) {
        const std::string& name = files.name_of(path);
        if (layer == 0 || starts_with_any(name, sources)) continue;
        const bool in_place = starts_with_any(name, loader.places());
        if (in_place || name.starts_with("graphics/")) layers_in_use.insert(layer);
        if (name.ends_with(".toml.txt")) {
            strays.insert({path.string(), 0, "nothing reads this file: its name must end in .toml"});
        } else if (name.ends_with(".toml") && !in_place) {
            const std::size_t slash = name.rfind('/');
            const Misspelling meant(slash == std::string::npos ? name : name.substr(0, slash + 1),
                                    loader.places());
            strays.insert({path.string(), 0, "nothing reads a file in this place" + meant.hint()});
        }
    }
    for (std::size_t layer = 1; layer <= files.mods().size(); ++layer) {
        if (!layers_in_use.contains(layer))
            strays.insert(
                {files.mods()[layer - 1].folder.string(), 0,
                 "this mod changes nothing: it has no folder such as rooms/ or weapons/ with a file in it"});
    }
    return strays;
}

std::set<Flaw> unused_definitions(const Loader& loader, const Catalog& catalog) {
    const Loader::Definitions& definitions = loader.definitions();
    // What a blank one would have used cannot be told.
    const auto is_blank = [](const auto& entry) { return !entry.second.usable; };
    if (!loader.knows_every_name() || std::ranges::any_of(definitions, is_blank)) return {};
    // A sprite counts as a whole, since few things use all of their poses.
    const auto whole_of = [&](const Mention& name) {
        return name.kind == catalog.clips.kind()
                   ? Mention{"sprite", name.name.substr(0, name.name.rfind('.'))}
                   : name;
    };
    std::set<Mention> used;
    for (std::vector<Mention> waiting = drawn_unasked(loader, catalog); !waiting.empty();) {
        const Mention name = std::move(waiting.back());
        waiting.pop_back();
        const auto found = definitions.find(name);
        if (used.insert(whole_of(name)).second && found != definitions.end())
            waiting.insert(waiting.end(), found->second.mentions.begin(), found->second.mentions.end());
    }

    std::set<Flaw> unused;
    for (const auto& [name, definition] : definitions) {
        if (const Mention whole = whole_of(name); used.insert(whole).second) {
            unused.insert(definition.versions.back().flaw(fmt::format(
                "nothing uses the {} '{}'{}", whole.kind, whole.name, advice_for(whole.kind, catalog))));
        }
    }
    return unused;
}

} // namespace td
