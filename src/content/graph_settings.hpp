#pragma once

#include "content/ids.hpp"
#include "core/rng.hpp"

namespace td {

struct GraphSettings {
    Percent extra_link_chance = 0;
};

GraphSettings read_graph_settings(const Toml& source, const Catalog& catalog);

} // namespace td
