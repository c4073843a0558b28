#pragma once

#include "content/ids.hpp"
#include "content/kinds.hpp"
#include "core/units.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace td {

enum class FlowRoomId : std::uint32_t {};

enum class CorridorType : std::uint8_t { Any, Short, Long, Bent };
constexpr auto names_of(CorridorType /*tag*/) {
    return name_list("any", "short", "long", "bent");
}

/// One alternative of one of a flow's choices, as positions in Flow::choices.
struct Branch {
    std::size_t choice = 0;
    std::size_t alternative = 0;

    bool operator==(const Branch&) const = default;
};

/// A room, or a chain of rooms. Links lead into a chain's first room and out of its last.
struct FlowRoom {
    std::string id;
    RoomKind kind{};
    /// With none, its way in is joined to its way out.
    Range count{1, 1};
    /// Its template must have them all.
    std::vector<std::string> tags;
    /// Tagged "sealed", which asks nothing of the template: no extra link or injected room joins it.
    bool sealed = false;
    std::optional<Branch> branch;
};

/// A shortcut opens from `from`. A lock or a cracked wall is met on the way from `from` to `to`.
struct FlowLink {
    FlowRoomId from{};
    FlowRoomId to{};
    Gate gate{};
    CorridorType corridor{};
    std::optional<Branch> branch;
};

/// A floor keeps the rooms and links of one alternative, drawn evenly.
struct Choice {
    std::string name;
    std::vector<std::string> alternatives;
};

/// A floor's pacing as a graph, without positions.
struct Flow {
    std::string name;
    /// The numbers of the floors that may draw it.
    std::vector<int> floors;
    IdVector<FlowRoomId, FlowRoom> rooms;
    std::vector<FlowLink> links;
    std::vector<Choice> choices;
    /// For reading it again.
    std::filesystem::path file;

    /// The number of ways to make all its choices.
    int variants() const;
};

/// On one floor.
constexpr int max_flow_rooms = 500;

/// Every variant of a flow is checked before it is used, so there is a limit to them.
constexpr int max_flow_variants = 256;

Flow read_flow(const Toml& source, const Catalog& catalog);

/// Reads a designer's file. Throws an InputError that gives the line of each fault.
Flow load_flow(const std::filesystem::path& file, const Catalog& catalog);

} // namespace td
