#pragma once

#include "content/dial.hpp"

namespace td {

struct DescentSettings {
    /// That the path goes straight down on entering a row. Left and right share the rest.
    Percent drop_chance = 0;
    /// That it keeps its direction after a step sideways.
    Percent keep_chance = 0;
    /// Of each class of cell, among those that can carry the path there.
    int weight_a = 0;
    int weight_b = 0;
    int weight_c = 0;
    int weight_d = 0;
    int weight_closed = 0;
};

constexpr std::string_view table_of(const DescentSettings& /*tag*/) {
    return "descent";
}

/// Class D always has some weight: it alone can carry every step of a path.
constexpr auto dials_of(const DescentSettings& /*tag*/) {
    using Settings = DescentSettings;
    return std::to_array<Dial<Settings>>({
        {"drop_chance", "Drop at once", &Settings::drop_chance, {0, 100}, 5},
        {"keep_chance", "Keep going", &Settings::keep_chance, {0, 100}, 5},
        {"weight_a", "A: across", &Settings::weight_a, {0, 100}, 5},
        {"weight_b", "B: and down", &Settings::weight_b, {0, 100}, 5},
        {"weight_c", "C: and up", &Settings::weight_c, {0, 100}, 5},
        {"weight_d", "D: all four", &Settings::weight_d, {5, 100}, 5},
        {"weight_closed", "Closed", &Settings::weight_closed, {0, 100}, 5},
    });
}

} // namespace td
