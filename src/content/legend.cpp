#include "content/legend.hpp"

#include "content/catalog.hpp"
#include "content/obstacle.hpp"
#include "content/reading.hpp"

namespace td {
namespace {

Weighted<PropId> read_props(const Toml& source, const Catalog& catalog) {
    if (!source.is_text()) return read_weights(source, catalog.props);
    Weighted<PropId> one;
    one.add(read_id(source, catalog.props), 1);
    return one;
}

PropChoice read_choice(const Toml& source, const Catalog& catalog) {
    PropChoice choice{.props = read_props(source["prop"], catalog),
                      .chance = source.integer_or("chance", 1, 100, 100),
                      .flat = true,
                      .together = source.flag_or("together", false),
                      .gives_way = source.flag_or("gives_way", false)};
    if (choice.props.empty()) source.fail("'prop' needs at least one prop");
    choice.size = catalog.props[choice.props.begin()->value].size;
    for (const auto& entry : choice.props) {
        const PropKind& prop = catalog.props[entry.value];
        if (prop.size != choice.size) source.report("props that share a letter must have the same size");
        if (prop.stature != Stature::Flat) choice.flat = false;
    }
    return choice;
}

} // namespace

std::optional<Terrain> terrain_of(char symbol) {
    switch (symbol) {
    case letter::ground: return Terrain::Ground;
    case letter::pit: return Terrain::Pit;
    case letter::hazard: return Terrain::Hazard;
    case letter::outside: return Terrain::Void;
    case letter::wall:
    case letter::socket:
    case letter::other_socket: return Terrain::Wall;
    default: return std::nullopt;
    }
}

Legend read_legend(const Toml& source, const Catalog& catalog) {
    Legend legend;
    for (const Toml& entry : source.entries()) {
        if (entry.key().size() != 1) entry.fail("a legend's key is one letter, not '" + entry.key() + "'");
        const char symbol = entry.key().front();
        if (terrain_of(symbol)) entry.fail("'" + entry.key() + "' means the same in every grid");
        if (const auto spot = entry.find("spot")) {
            legend[symbol] = spot->choice<SpotKind>();
        } else if (entry.find("tiles")) {
            legend[symbol] = std::make_shared<const ObstacleChoice>(read_obstacle_choice(entry, legend));
        } else {
            legend[symbol] = read_choice(entry, catalog);
        }
    }
    return legend;
}

} // namespace td
