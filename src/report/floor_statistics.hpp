#pragma once

#include "content/catalog.hpp"
#include "dungeon/floor.hpp"
#include "report/histogram.hpp"

namespace td {

/// One number a floor, but for the corridors, of which each counts.
enum class Measure : std::uint8_t {
    Rooms,
    Loops,
    ExtraLinks,
    TreasureDepth,
    ShopDepth,
    BossDepth,
    CorridorLength,
    FillPercent,
    StandardPercent,
    Teleporters,
    Enemies,
};
constexpr auto names_of(Measure /*tag*/) {
    return name_list("rooms", "loops", "extra_links", "treasure_depth", "shop_depth", "boss_depth",
                     "corridor_length", "fill_percent", "standard_percent", "teleporters", "enemies");
}

/// What is drawn by name. An injected room goes by its kind.
enum class Drawn : std::uint8_t { Flows, Bosses, Injections, Templates };
constexpr auto names_of(Drawn /*tag*/) {
    return name_list("flows", "bosses", "injections", "templates");
}

/// What a designer tunes by, over many floors.
struct FloorStatistics {
    EnumArray<Measure, Histogram> measures;
    /// How many times each was drawn.
    EnumArray<Drawn, std::map<std::string, Count>> draws;

    void add(const Catalog& catalog, const Floor& floor);
    void add(const FloorStatistics& other);
    bool operator==(const FloorStatistics&) const = default;
};

} // namespace td
