#pragma once

#include "content/ids.hpp"
#include "content/kinds.hpp"
#include "core/grid.hpp"
#include "core/seed.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace td {

enum class RoomId : std::uint16_t {};
enum class LinkId : std::uint16_t {};
enum class DoorId : std::uint16_t {};

enum class Generator : std::uint8_t { Graph, Tunnel, Descent };
constexpr auto names_of(Generator /*tag*/) {
    return name_list("graph", "tunnel", "descent");
}

struct Room {
    RoomKind kind{};
    /// In tiles, walls included.
    Rect box;
    /// The flow's id for this room; empty if no flow asked for it.
    std::string node;
    std::optional<TemplateId> from_template;
    /// Which of the template's shapes.
    std::uint8_t shape = 0;

    bool operator==(const Room&) const = default;
};

enum class LinkOrigin : std::uint8_t { Flow, Injected, Extra, Tunnel, Grid };
constexpr auto names_of(LinkOrigin /*tag*/) {
    return name_list("flow", "injected", "extra", "tunnel", "grid");
}

/// A way between two rooms. A shortcut opens from `from`.
struct Link {
    RoomId from{};
    RoomId to{};
    Gate gate{};
    LinkOrigin origin{};
    /// Corridor tiles between the two doors.
    int length = 0;

    bool operator==(const Link&) const = default;
};

/// A gap in one room's wall. Every way out of a room is a door, so that a fight can bar them all.
struct Door {
    RoomId room{};
    /// The tiles that it blocks when shut.
    Rect tiles;
    /// The way out of the room.
    Side side{};
    Gate gate{};
    /// For a sector gate: which key, from 0.
    std::uint8_t sector = 0;

    bool operator==(const Door&) const = default;
};

/// What a Marker can stand for.
namespace mark {

struct Start {
    bool operator==(const Start&) const = default;
};
struct Exit {
    bool operator==(const Exit&) const = default;
};
struct Teleporter {
    bool operator==(const Teleporter&) const = default;
};
struct Switch {
    std::vector<DoorId> opens;
    bool operator==(const Switch&) const = default;
};
struct Key {
    std::vector<DoorId> opens;
    std::uint8_t sector = 0;
    bool operator==(const Key&) const = default;
};
struct Chest {
    LootId loot{};
    /// Takes a plain key.
    bool locked = false;
    bool operator==(const Chest&) const = default;
};
/// One thing from a loot table, lying on the floor.
struct Ware {
    LootId loot{};
    bool for_sale = false;
    bool operator==(const Ware&) const = default;
};
struct Enemy {
    EnemyId enemy{};
    /// From 0, without gaps in a room.
    int wave = 0;
    bool operator==(const Enemy&) const = default;
};

} // namespace mark

/// Something on a walkable tile that the hero must be able to reach.
struct Marker {
    using What = std::variant<mark::Start, mark::Exit, mark::Teleporter, mark::Switch, mark::Key, mark::Chest,
                              mark::Ware, mark::Enemy>;
    RoomId room{};
    Point tile;
    What what;

    bool operator==(const Marker&) const = default;
};

constexpr std::string_view kind_of(const Marker& marker) {
    constexpr auto names =
        name_list("start", "exit", "teleporter", "switch", "key", "chest", "ware", "enemy");
    static_assert(names.size() == std::variant_size_v<Marker::What>);
    return names[marker.what.index()];
}

/// A prop, by its top left tile. The terrain under it is its definition's.
struct PropSpot {
    PropId prop{};
    Point tile;

    bool operator==(const PropSpot&) const = default;
};

/// What every generator makes, and all that the game knows of it.
struct Floor {
    Seed seed{};
    int number = 0;
    Generator generator{};
    /// Empty unless a flow was used.
    std::string flow;
    /// Also among the markers, in the boss room.
    std::optional<EnemyId> boss;
    ThemeId theme{};

    Grid<Terrain> tiles;
    IdVector<RoomId, Room> rooms;
    IdVector<LinkId, Link> links;
    IdVector<DoorId, Door> doors;
    std::vector<Marker> markers;
    std::vector<PropSpot> props;

    bool operator==(const Floor&) const = default;
};

/// How many links there are beyond those that it takes to join all the rooms.
inline int loops_of(const Floor& floor) {
    return static_cast<int>(floor.links.size() + 1 - floor.rooms.size());
}

} // namespace td
