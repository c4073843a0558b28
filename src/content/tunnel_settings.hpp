#pragma once

#include "content/dial.hpp"

namespace td {

struct TunnelSettings {
    /// Rooms without a template. A floor has up to `spread` more or fewer.
    int caves = 0;
    int spread = 0;
    /// The least rock between two rooms, in cells of three tiles.
    int gap = 0;
    /// What a tunnel pays for a step that is already dug, and for one that is not.
    int floor_cost = 0;
    int rock_cost = 0;
    /// Further searches in each sector, between rooms that lie side by side.
    int crosscuts = 0;
    /// Of each cave.
    Percent shaft_chance = 0;
    Percent column_chance = 0;
    Percent wax_chance = 0;
};

constexpr std::string_view table_of(const TunnelSettings& /*tag*/) {
    return "tunnel";
}

/// Within these limits rock always costs more than floor, so no tunnel leaves a room only to come back.
constexpr auto dials_of(const TunnelSettings& /*tag*/) {
    using Settings = TunnelSettings;
    return std::to_array<Dial<Settings>>({
        {"floor_cost", "Cost of floor", &Settings::floor_cost, {5, 95}, 5},
        {"rock_cost", "Cost of rock", &Settings::rock_cost, {100, 1000}, 25},
        {"gap", "Gap", &Settings::gap, {1, 4}},
        {"crosscuts", "Crosscuts", &Settings::crosscuts, {0, 8}},
        {"caves", "Caves", &Settings::caves, {8, 24}},
        {"spread", "More or fewer", &Settings::spread, {0, 2}},
        {"shaft_chance", "Shafts", &Settings::shaft_chance, {0, 100}, 5},
        {"column_chance", "Columns", &Settings::column_chance, {0, 100}, 5},
        {"wax_chance", "Wax pools", &Settings::wax_chance, {0, 100}, 5},
    });
}

} // namespace td
