#include "content/graph_settings.hpp"

#include "content/reading.hpp"

namespace td {

GraphSettings read_graph_settings(const Toml& source, const Catalog& /*catalog*/) {
    return {.extra_link_chance = source["extra_link_chance"].integer(0, 100)};
}

} // namespace td
