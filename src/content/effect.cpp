#include "content/effect.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {
namespace {

constexpr auto verbs = std::to_array<Verb<Effect>>({
    {"launch",
     [](const Toml& source, const Catalog& catalog) -> Effect {
         return effect::Launch{read_id(source["attack"], catalog.attacks)};
     }},
    {"blast",
     [](const Toml& source, const Catalog&) -> Effect {
         return effect::Blast{read_pixels(source["radius"]), source["damage"].integer(1, max_damage)};
     }},
    {"burn",
     [](const Toml& source, const Catalog&) -> Effect {
         return effect::Burn{read_ticks(source["ticks"]), source["damage"].integer(1, max_damage)};
     }},
    {"give",
     [](const Toml& source, const Catalog&) -> Effect {
         return effect::Give{source["what"].choice<Resource>(), source["amount"].integer(1, 1000)};
     }},
    {"summon",
     [](const Toml& source, const Catalog& catalog) -> Effect {
         return effect::Summon{read_id(source["enemy"], catalog.enemies), source["count"].integer(1, 20)};
     }},
    {"drop",
     [](const Toml& source, const Catalog& catalog) -> Effect {
         return effect::Drop{read_id(source["loot"], catalog.loot)};
     }},
    {"show", [](const Toml& source, const Catalog& catalog) -> Effect { return read_show(source, catalog); }},
});

} // namespace

Effects read_effects(const Toml& parent, std::string_view key, const Catalog& catalog) {
    return read_list(parent, key, [&](const Toml& item) { return read_verb(item, "do", verbs, catalog); });
}

} // namespace td
