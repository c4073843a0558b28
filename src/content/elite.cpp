#include "content/elite.hpp"

#include "content/fairness.hpp"
#include "content/reading.hpp"

namespace td {

Elite read_elite(const Toml& source, const Catalog& catalog) {
    Elite elite{.name = source["name"].text(),
                .colour = read_rgb(source["colour"]),
                .health = source.integer_or("health", -90, max_stat, 0),
                .haste = source.integer_or("haste", -90, 200, 0),
                .on_death = read_effects(source, "on_death", catalog),
                .pulse = read_pulse(source, catalog)};
    require_fair(elite.on_death, Warned::No, source, catalog);
    require_fair(elite.pulse.effects, Warned::No, source, catalog);
    return elite;
}

} // namespace td
