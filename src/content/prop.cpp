#include "content/prop.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {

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
    }
    for (const Toml& name : source.items("flips")) {
        const auto side = name.choice<Side>();
        const std::string_view drawn = name_of(side == Side::West ? Side::East : side);
        prop.flipped[side] = read_pose(sprite, "flipped_" + std::string(drawn), catalog);
    }
    return prop;
}

} // namespace td
