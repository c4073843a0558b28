#include "content/projectile.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {
namespace {

using Way = Motion::Way;

/// Long enough for a companion to see out any fight.
constexpr Ticks longest_life = 10 * max_ticks;

Angle turn_a_tick(const Toml& source) {
    return Angle::degrees(source["turn"].integer(1, 45));
}

Angle turn_a_second(const Toml& source) {
    return Angle::degrees(source["turn"].integer(-1440, 1440));
}

constexpr auto ways = std::to_array<Verb<Way>>({
    {"home", [](const Toml& source, const Catalog&) -> Way { return motion::Home{turn_a_tick(source)}; }},
    {"steer", [](const Toml& source, const Catalog&) -> Way { return motion::Steer{turn_a_tick(source)}; }},
    {"aim",
     [](const Toml& source, const Catalog&) -> Way { return motion::Aim{read_speed(source["speed"])}; }},
    {"brake",
     [](const Toml& source, const Catalog&) -> Way { return motion::Brake{read_ticks(source["over"])}; }},
    {"hasten",
     [](const Toml& source, const Catalog&) -> Way {
         return motion::Hasten{read_speed(source["to"]), read_ticks(source["over"])};
     }},
    {"curve", [](const Toml& source, const Catalog&) -> Way { return motion::Curve{turn_a_second(source)}; }},
    {"weave",
     [](const Toml& source, const Catalog&) -> Way {
         return motion::Weave{read_degrees(source["swing"]), read_ticks(source["period"])};
     }},
    {"orbit",
     [](const Toml& source, const Catalog&) -> Way {
         return motion::Orbit{read_pixels(source["radius"]), turn_a_second(source),
                              read_or_zero(source, "widen", read_signed_speed)};
     }},
    {"return",
     [](const Toml& source, const Catalog&) -> Way { return motion::Return{read_ticks(source["after"])}; }},
    {"held",
     [](const Toml& source, const Catalog&) -> Way { return motion::Held{read_pixels(source["reach"])}; }},
    {"follow",
     [](const Toml& source, const Catalog&) -> Way {
         return motion::Follow{read_pixels(source["distance"])};
     }},
});

} // namespace

std::vector<Motion> read_motions(const Toml& parent, std::string_view key, const Catalog& catalog) {
    return read_list(parent, key, [&](const Toml& item) {
        const std::optional<Toml> ages = item.find("ages");
        return Motion{read_verb(item, "by", ways, catalog),
                      ages ? ages->range(0, longest_life) : Range{0, std::numeric_limits<Ticks>::max()}};
    });
}

Projectile read_projectile(const Toml& source, const Catalog& catalog) {
    return {.clip = read_pose(source["sprite"], "idle", catalog),
            .turns = source.flag_or("turns", false),
            .glow = source.integer_or("glow", 0, max_glow, 0),
            .speed = read_speed(source["speed"]),
            .radius = read_pixels(source["radius"]),
            .life = source["life"].integer(1, longest_life),
            .damage = source.integer_or("damage", 0, max_damage, 1),
            .swell = source.integer_or("swell", -1000, 1000, 0),
            .knockback = read_or_zero(source, "knockback", read_signed_speed),
            .bounces = source.integer_or("bounces", 0, 100, 0),
            .pierces = source.integer_or("pierces", 0, endless_pierces, 0),
            .rehit = read_or_zero(source, "rehit", read_ticks),
            .ghost = source.flag_or("ghost", false),
            .arming = read_or_zero(source, "arming", read_ticks),
            .lob = source.integer_or("lob", 1, 200, 0),
            .beam = read_or_zero(source, "beam", read_pixels),
            .parry = read_choice_or_first<Parry>(source, "against_shots"),
            .motions = read_motions(source, "motions", catalog),
            .on_hit = read_effects(source, "on_hit", catalog),
            .on_bounce = read_effects(source, "on_bounce", catalog),
            .on_end = read_effects(source, "on_end", catalog),
            .pulse = read_pulse(source, catalog)};
}

} // namespace td
