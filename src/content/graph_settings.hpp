#pragma once

#include "content/dial.hpp"
#include "content/ids.hpp"

namespace td {

struct GraphSettings {
    Percent extra_link_chance = 0;
};

constexpr std::string_view table_of(const GraphSettings& /*tag*/) {
    return "graph";
}

constexpr auto dials_of(const GraphSettings& /*tag*/) {
    return std::to_array<Dial<GraphSettings>>(
        {{"extra_link_chance", "Link chance", &GraphSettings::extra_link_chance, {0, 100}, 10}});
}

GraphSettings read_graph_settings(const Toml& source, const Catalog& catalog);

} // namespace td
