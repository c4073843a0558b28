#include "content/effect.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {
namespace {

using Deed = Effect::Deed;

Fixed radius_in(const Toml& source) {
    return read_pixels(source["radius"]);
}

int damage_in(const Toml& source) {
    return source["damage"].integer(1, max_damage);
}

Ticks ticks_in(const Toml& source) {
    return read_ticks(source["ticks"]);
}

constexpr auto deeds = std::to_array<Verb<Deed>>({
    {"launch",
     [](const Toml& source, const Catalog& catalog) -> Deed {
         return effect::Launch{read_id(source["attack"], catalog.attacks)};
     }},
    {"blast",
     [](const Toml& source, const Catalog&) -> Deed {
         return effect::Blast{radius_in(source), damage_in(source)};
     }},
    {"strike", [](const Toml& source, const Catalog&) -> Deed { return effect::Strike{damage_in(source)}; }},
    {"chain",
     [](const Toml& source, const Catalog&) -> Deed {
         return effect::Chain{source["jumps"].integer(1, 20), read_pixels(source["range"]),
                              damage_in(source)};
     }},
    {"afflict",
     [](const Toml& source, const Catalog&) -> Deed {
         return effect::Afflict{source["status"].choice<Ailment>(), ticks_in(source),
                                source.integer_or("power", 0, 1000, 0),
                                read_or_zero(source, "radius", read_pixels)};
     }},
    {"push",
     [](const Toml& source, const Catalog&) -> Deed {
         return effect::Push{radius_in(source), read_signed_speed(source["speed"])};
     }},
    {"clear",
     [](const Toml& source, const Catalog& catalog) -> Deed {
         return effect::Clear{radius_in(source), read_optional_id(source, "into", catalog.attacks)};
     }},
    {"give",
     [](const Toml& source, const Catalog&) -> Deed {
         return effect::Give{source["what"].choice<Resource>(), source["amount"].integer(-1000, 1000)};
     }},
    {"boost",
     [](const Toml& source, const Catalog&) -> Deed {
         const auto stat = source["stat"].choice<Stat>();
         if (source["stat"].surely_one_of(names_of(stat))) refuse_if_lasting(stat, source["stat"]);
         return effect::Boost{stat, source["amount"].integer(-max_stat, max_stat), ticks_in(source)};
     }},
    {"shield", [](const Toml& source, const Catalog&) -> Deed { return effect::Shield{ticks_in(source)}; }},
    {"slow", [](const Toml& source, const Catalog&) -> Deed { return effect::Slow{ticks_in(source)}; }},
    {"blink",
     [](const Toml& source, const Catalog&) -> Deed {
         return effect::Blink{read_pixels(source["distance"])};
     }},
    {"shove",
     [](const Toml& source, const Catalog&) -> Deed {
         return effect::Shove{read_signed_speed(source["speed"])};
     }},
    {"reveal", [](const Toml&, const Catalog&) -> Deed { return effect::Reveal{}; }},
    {"drop",
     [](const Toml& source, const Catalog& catalog) -> Deed {
         return effect::Drop{read_id(source["loot"], catalog.loot)};
     }},
    {"summon",
     [](const Toml& source, const Catalog& catalog) -> Deed {
         return effect::Summon{read_id(source["enemy"], catalog.enemies), source["count"].integer(1, 20),
                               source.integer_or("most", 1, 50, 50)};
     }},
    {"mend",
     [](const Toml& source, const Catalog&) -> Deed {
         return effect::Mend{radius_in(source), source["amount"].integer(1, max_damage)};
     }},
    {"perish", [](const Toml&, const Catalog&) -> Deed { return effect::Perish{}; }},
    {"show", [](const Toml& source, const Catalog& catalog) -> Deed { return read_show(source, catalog); }},
});

} // namespace

Effects read_effects(const Toml& parent, std::string_view key, const Catalog& catalog) {
    return read_list(parent, key, [&](const Toml& item) {
        return Effect{read_verb(item, "do", deeds, catalog), item.integer_or("chance", 1, 100, 100)};
    });
}

Pulse read_pulse(const Toml& parent, const Catalog& catalog) {
    return read_or_zero(parent, "pulse", [&](const Toml& pulse) {
        return Pulse{read_ticks(pulse["every"]), read_effects(pulse, "effects", catalog)};
    });
}

} // namespace td
