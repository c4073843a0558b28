#pragma once

#include "content/dial.hpp"
#include "content/ids.hpp"
#include "core/units.hpp"

#include <array>

namespace td {

/// The defaults serve a designer's flow on a floor that has another generator.
struct GraphSettings {
    /// Tiles between neighbours, unless there is a reason for more. Being the same everywhere, it lines rooms
    /// up in rows and columns, where loops close with straight corridors.
    int usual_gap = 3;
    /// How strongly rooms are drawn to the middle of the floor.
    Percent compactness = 100;
    /// The most cost that chance adds to a position. At 100 it can outweigh a room's width.
    int disorder = 30;
    Percent extra_link_chance = 30;
};

constexpr std::string_view table_of(const GraphSettings& /*tag*/) {
    return "graph";
}

constexpr auto dials_of(const GraphSettings& /*tag*/) {
    return std::to_array<Dial<GraphSettings>>({
        {"usual_gap", "Usual gap", &GraphSettings::usual_gap, {2, 10}},
        {"compactness", "Compactness", &GraphSettings::compactness, {0, 200}, 10},
        {"disorder", "Disorder", &GraphSettings::disorder, {0, 200}, 10},
        {"extra_link_chance", "Extra links", &GraphSettings::extra_link_chance, {0, 100}, 5},
    });
}

} // namespace td
