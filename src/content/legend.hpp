#pragma once

#include "content/ids.hpp"
#include "content/kinds.hpp"
#include "core/geometry.hpp"
#include "core/weighted.hpp"

#include <map>
#include <memory>
#include <optional>
#include <variant>

namespace td {

/// What a room's designer set a tile aside for.
enum class SpotKind : std::uint8_t { Start, Exit, Teleporter, Chest, Ware, Enemy, Boss };
constexpr auto names_of(SpotKind /*tag*/) {
    return name_list("start", "exit", "teleporter", "chest", "ware", "enemy", "boss");
}

/// How many rings of free tiles such a spot needs round it.
constexpr int clearance_of(SpotKind kind) {
    return kind == SpotKind::Enemy ? 0 : 1;
}

/// One of several props, or none.
struct PropChoice {
    Weighted<PropId> props;
    /// All of them have this size.
    Point size;
    Percent chance = 100;
    /// All of them are walked over.
    bool flat = false;
    /// One draw serves the whole room, which keeps a symmetric room so.
    bool together = false;

    std::optional<PropId> draw(Rng& rng) const {
        return rng.chance(chance) ? std::optional(props.draw(rng)) : std::nullopt;
    }
    /// Left out where it would stand before a door.
    bool gives_way = false;
};

struct ObstacleChoice;

/// What the letters of a room's grid stand for.
using Legend = std::map<char, std::variant<SpotKind, PropChoice, std::shared_ptr<const ObstacleChoice>>>;

/// The letters that mean the same in every grid.
namespace letter {
constexpr char ground = '.';
constexpr char wall = '#';
constexpr char pit = '~';
constexpr char hazard = '^';
constexpr char outside = '_';
/// There are two, so that one socket can end where the next begins.
constexpr char socket = '+';
constexpr char other_socket = '=';
} // namespace letter

/// The terrain of such a letter. A socket is wall until a door is cut.
std::optional<Terrain> terrain_of(char symbol);

Legend read_legend(const Toml& source, const Catalog& catalog);

} // namespace td
