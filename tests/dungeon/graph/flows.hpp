#pragma once

#include "core/toml.hpp"
#include "dungeon/graph/build.hpp"
#include "support/content.hpp"

#include <fmt/format.h>

#include <sstream>

namespace td {

constexpr std::array graph_floors{1, 2, 4, 6};

inline Flow flow_from_toml(std::string_view text) {
    return read_flow(Toml::parse(text, "test.toml"), game_catalog());
}

/// A flow from ways such as "entrance a b exit; a treasure". A room is of the kind that its name begins
/// with, or else a fight. A gate's name between two rooms, as in "a (locked) b", gates that link.
inline Flow flow_from_ways(const std::string& ways) {
    Flow flow{.name = "test"};
    const auto room_named = [&](const std::string& name) {
        const auto known = std::ranges::find(flow.rooms, name, &FlowRoom::id);
        if (known != flow.rooms.end()) return static_cast<FlowRoomId>(known - flow.rooms.begin());
        FlowRoom room{name, RoomKind::Fight};
        for (const RoomKind kind : all_of_enum<RoomKind>()) {
            if (name.starts_with(name_of(kind))) room.kind = kind;
        }
        return flow.rooms.add(room);
    };
    std::istringstream all(ways);
    for (std::string way; std::getline(all, way, ';');) {
        std::istringstream words(way);
        std::string word;
        words >> word;
        FlowLink link{.from = room_named(word)};
        while (words >> word) {
            if (word.starts_with('(')) {
                const auto names = names_of(Gate{});
                link.gate = static_cast<Gate>(std::ranges::find(names, word.substr(1, word.size() - 2)) -
                                              names.begin());
                continue;
            }
            link.to = room_named(word);
            flow.links.push_back(link);
            link = {.from = link.to};
        }
    }
    return flow;
}

/// Keeps to every pacing rule. The boss has depth 5.
inline const std::string paced_ways =
    "entrance hub a b c boss exit; hub treasure; b shop; hub d e treasure2 (shortcut) hub";

/// Tiles, rooms, links and doors, without furnishing.
inline Result<Floor> build(const FloorRequest& request, const GraphSettings& settings = {}) {
    Rng rng(derive(request.seed, "test"));
    return build_graph_floor(game_catalog(), *game_catalog().floor(request.number), settings, request, rng,
                             request.observer);
}

/// Visits some floors of each graph floor, as the game gets them.
template <class Visit>
void for_game_floors(std::uint64_t seeds, Visit visit) {
    for (const int number : graph_floors) {
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            const Result<Generated> made =
                generate_counted(game_catalog(), {.seed = Seed{seed}, .number = number});
            if (!made) throw std::runtime_error(fmt::format("seed {}: {}", seed, made.error().cause));
            visit(made->floor, made->rebuilds);
        }
    }
}

} // namespace td
