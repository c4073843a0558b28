#include "content/prop.hpp"

#include "content/catalog.hpp"
#include "content/fairness.hpp"
#include "content/reading.hpp"

namespace td {
namespace {

Vec read_current(const Toml& source) {
    // Slower than any hero, who can then always walk against it.
    constexpr int fastest = 60;
    return Vec::of(step_to(source["toward"].choice<Side>())) *
           Fixed::ratio(source["speed"].integer(1, fastest), ticks_per_second);
}

PropKind::Trap read_trap(const Toml& source, const Toml& sprite, const Catalog& catalog) {
    const Ticks warning = source["warn"].integer(shortest_warning, max_ticks);
    PropKind::Trap trap{source["every"].integer(warning + 1, max_ticks + 1), warning,
                        read_pose(sprite, "warn", catalog),
                        Vec::of(step_to(read_choice_or_first<Side>(source, "toward"))).angle(),
                        read_effects(source, "effects", catalog)};
    require_fair(trap.effects, Warned::Yes, source, catalog);
    return trap;
}

} // namespace

PropKind read_prop(const Toml& source, const Catalog& catalog) {
    const Toml sprite = source["sprite"];
    PropKind prop{.clip = read_pose(sprite, "idle", catalog),
                  .stature = source["stature"].choice<Stature>(),
                  .glow = source.integer_or("glow", 0, max_glow, 0)};
    if (const auto size = source.find("size")) prop.size = size->point(1, 8);
    if (const auto health = source.find("health")) {
        prop.breaks = {health->integer(1, max_damage), read_pose(sprite, "remains", catalog),
                       read_id(source["sound"], catalog.sounds), read_effects(source, "on_break", catalog)};
        prop.thrown = read_optional_id(source, "thrown", catalog.attacks);
        prop.burns = source.flag_or("burns", false);
    } else {
        refuse_without(source, "health", {"sound", "on_break", "thrown", "burns"});
    }
    if (prop.stature == Stature::Flat) {
        prop.current = read_or_zero(source, "current", read_current);
        prop.slippery = source.flag_or("slippery", false);
    } else {
        refuse_without(source, R"(stature = "flat")", {"current", "slippery"});
    }
    if (const auto serves = source.find("serves")) {
        constexpr std::array kinds{RoomKind::Shrine, RoomKind::Jail, RoomKind::Lift};
        prop.serves = kinds[serves->one_of(name_list("shrine", "jail", "lift"))];
    }
    if (const auto trap = source.find("trap")) prop.trap = read_trap(*trap, sprite, catalog);
    for (const Toml& name : source.items("flips")) {
        const auto side = name.choice<Side>();
        const std::string_view drawn = name_of(side == Side::West ? Side::East : side);
        prop.flipped[side] = read_pose(sprite, "flipped_" + std::string(drawn), catalog);
    }
    return prop;
}

} // namespace td
