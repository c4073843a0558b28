#include "content/floor_spec.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {

FloorSpec read_floor_spec(const Toml& source, const Catalog& catalog) {
    return {.number = source["number"].integer(1, 99),
            .theme = read_id(source["theme"], catalog.themes),
            .room_reward = read_id(source["room_reward"], catalog.loot),
            .generator = read_graph_settings(source["graph"], catalog)};
}

} // namespace td
