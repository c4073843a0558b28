#include "content/attack.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {
namespace {

constexpr int most_in_a_volley = 200;

int count_in(const Toml& source) {
    return source["count"].integer(1, most_in_a_volley);
}

int gap_in(const Toml& source) {
    return source.integer_or("gap", 0, count_in(source) - 1, 0);
}

Angle arc_in(const Toml& source) {
    return Angle::degrees(source["arc"].integer(0, 360));
}

Percent slower_in(const Toml& source) {
    return source.integer_or("slower", 0, 90, 0);
}

Pattern read_polygon(const Toml& source, const Catalog& /*catalog*/) {
    const bool star = source.flag_or("star", false);
    const int corners = source["sides"].integer(3, 12) * (star ? 2 : 1);
    pattern::Polygon polygon{.count_a_side = source["count"].integer(1, 16)};
    for (int index = 0; index < corners; ++index) {
        const Fixed radius = star && index % 2 == 1 ? Fixed::ratio(1, 2) : 1;
        polygon.corners.push_back(Vec::polar({Angle::full * index / corners}, radius));
    }
    return polygon;
}

Pattern read_shape(const Toml& source, const Catalog& /*catalog*/) {
    const Grid<char> grid = source["grid"].grid();
    const int spacing = source["spacing"].integer(1, 64);
    pattern::Shape shape;
    for (const Point cell : grid.bounds()) {
        if (grid[cell] == 'o' || grid[cell] == 'O')
            shape.places.push_back(Vec::of(cell * 2 + Point{1, 1} - grid.size()) * spacing / 2);
    }
    if (shape.places.empty() || shape.places.size() > most_in_a_volley ||
        std::max(grid.width(), grid.height()) > most_in_a_volley)
        source["grid"].report("a shape has from 1 to 200 shots, each drawn as 'o'");
    return shape;
}

constexpr auto patterns = std::to_array<Verb<Pattern>>({
    {"fan",
     [](const Toml& source, const Catalog&) -> Pattern {
         return pattern::Fan{count_in(source), arc_in(source), slower_in(source)};
     }},
    {"ring",
     [](const Toml& source, const Catalog&) -> Pattern {
         return pattern::Ring{count_in(source), gap_in(source)};
     }},
    {"scatter",
     [](const Toml& source, const Catalog&) -> Pattern {
         return pattern::Scatter{count_in(source), arc_in(source), slower_in(source)};
     }},
    {"row",
     [](const Toml& source, const Catalog&) -> Pattern {
         return pattern::Row{count_in(source), read_pixels(source["width"]), gap_in(source)};
     }},
    {"polygon", read_polygon},
    {"shape", read_shape},
});

} // namespace

Attack read_attack(const Toml& source, const Catalog& catalog) {
    const std::optional<Toml> spread = source.find("pattern");
    const auto origin = read_choice_or_first<Origin>(source, "from");
    return {.projectile = read_id(source["projectile"], catalog.projectiles),
            .pattern = spread ? read_verb(*spread, "as", patterns, catalog) : pattern::Fan{1},
            .volleys = source.integer_or("volleys", 1, 200, 1),
            .interval = source.integer_or("interval", 1, max_ticks, 1),
            .delay = source.integer_or("delay", 0, max_ticks, 0),
            .offset = read_or_zero(source, "offset", read_degrees),
            .turn = read_or_zero(source, "turn", read_degrees),
            .sway = source.integer_or("sway", 1, 200, 0),
            .aiming = read_choice_or_first<Aiming>(source, "aim"),
            .origin = origin,
            .distance = origin == Origin::RoundFoe ? read_pixels(source["distance"]) : 0,
            .sound = read_optional_id(source, "sound", catalog.sounds)};
}

} // namespace td
