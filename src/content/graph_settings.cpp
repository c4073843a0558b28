#include "content/graph_settings.hpp"

namespace td {

GraphSettings read_graph_settings(const Toml& source, const Catalog& /*catalog*/) {
    GraphSettings settings;
    read_dials(source, settings);
    return settings;
}

} // namespace td
