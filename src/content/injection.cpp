#include "content/injection.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {

Injection read_injection(const Toml& source, const Catalog& catalog) {
    const auto condition = [&](const Toml& value) {
        const std::string holds = "holds.";
        const std::string name = folded(value.text());
        if (!name.starts_with(holds)) return catalog.unlocks.name(read_id(value, catalog.unlocks));
        return holds + catalog.items.name(id_named(name.substr(holds.size()), value, catalog.items));
    };
    const auto kind = [](const Toml& value) { return value.choice<RoomKind>(); };
    const std::optional<Toml> depth = source.find("depth");
    Injection rule{.kind = kind(source["kind"]),
                   .gate = read_choice_or_first<Gate>(source, "gate"),
                   .chance = source["chance"].integer(0, 100),
                   .hosts = read_list(source, "hosts", kind),
                   .depth = depth ? depth->range(1, max_floor) : Range{1, max_floor},
                   .when = read_list(source, "when", condition),
                   .unless = read_list(source, "unless", condition)};
    if (rule.kind == RoomKind::Entrance || rule.kind == RoomKind::Boss || rule.kind == RoomKind::Exit) {
        source["kind"].report("the entrance, the boss and the exit come from the flow alone");
    }
    if (rule.gate == Gate::Shortcut || rule.gate == Gate::Sector) {
        source["gate"].report("an injected room's gate must be one of: open, locked, secret");
    }

    const Toml places = source["place"];
    for (const InjectionPlace place : all_of_enum<InjectionPlace>()) {
        rule.places.add(place, places.integer_or(name_of(place), 0, max_weight, 0));
    }
    if (rule.places.empty()) places.report("'place' needs a weight for 'any', 'dead_end' or 'passage'");
    return rule;
}

} // namespace td
