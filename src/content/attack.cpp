#include "content/attack.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {
namespace {

constexpr auto motions = std::to_array<Verb<Motion>>({
    {"home",
     [](const Toml& source, const Catalog&) -> Motion {
         return motion::Home{Angle::degrees(source["turn"].integer(1, 45))};
     }},
    {"brake",
     [](const Toml& source, const Catalog&) -> Motion { return motion::Brake{read_ticks(source["over"])}; }},
    {"return",
     [](const Toml& source, const Catalog&) -> Motion {
         return motion::Return{read_ticks(source["after"])};
     }},
    {"held",
     [](const Toml& source, const Catalog&) -> Motion { return motion::Held{read_pixels(source["reach"])}; }},
});

int read_count(const Toml& source) {
    return source["count"].integer(1, 200);
}

Angle read_arc(const Toml& source) {
    return Angle::degrees(source["arc"].integer(0, 360));
}

constexpr auto patterns = std::to_array<Verb<Pattern>>({
    {"fan",
     [](const Toml& source, const Catalog&) -> Pattern {
         return pattern::Fan{read_count(source), read_arc(source)};
     }},
    {"ring",
     [](const Toml& source, const Catalog&) -> Pattern {
         const int count = read_count(source);
         return pattern::Ring{count, source.integer_or("gap", 0, count - 1, 0)};
     }},
    {"scatter",
     [](const Toml& source, const Catalog&) -> Pattern {
         return pattern::Scatter{read_count(source), read_arc(source), source.integer_or("slower", 0, 90, 0)};
     }},
});

} // namespace

std::vector<Motion> read_motions(const Toml& parent, std::string_view key, const Catalog& catalog) {
    return read_list(parent, key, [&](const Toml& item) { return read_verb(item, "by", motions, catalog); });
}

Projectile read_projectile(const Toml& source, const Catalog& catalog) {
    return {.clip = read_pose(source["sprite"], "idle", catalog),
            .turns = source.flag_or("turns", false),
            .glow = source.integer_or("glow", 0, max_glow, 0),
            .speed = read_speed(source["speed"]),
            .radius = read_pixels(source["radius"]),
            .life = read_ticks(source["life"]),
            .damage = source.integer_or("damage", 0, max_damage, 1),
            .knockback = read_or_zero(source, "knockback", read_speed),
            .bounces = source.integer_or("bounces", 0, 100, 0),
            .pierces = source.integer_or("pierces", 0, 100, 0),
            .cuts_shots = source.flag_or("cuts_shots", false),
            .motions = read_motions(source, "motions", catalog),
            .on_hit = read_effects(source, "on_hit", catalog),
            .on_end = read_effects(source, "on_end", catalog)};
}

Attack read_attack(const Toml& source, const Catalog& catalog) {
    const std::optional<Toml> spread = source.find("pattern");
    return {.projectile = read_id(source["projectile"], catalog.projectiles),
            .pattern = spread ? read_verb(*spread, "as", patterns, catalog) : pattern::Fan{1, {}},
            .volleys = source.integer_or("volleys", 1, 200, 1),
            .interval = source.integer_or("interval", 1, max_ticks, 1),
            .offset = read_or_zero(source, "offset", read_degrees),
            .turn = read_or_zero(source, "turn", read_degrees),
            .tracks = source.flag_or("tracks", false),
            .sound = read_optional_id(source, "sound", catalog.sounds)};
}

} // namespace td
