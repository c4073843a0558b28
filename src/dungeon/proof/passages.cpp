#include "dungeon/proof/checks.hpp"

#include <fmt/format.h>

namespace td::proof {
namespace {

/// Whether a corridor stops dead at this tile: it has wall ahead, over a width of at most a door's, and wall
/// on both flanks. The tile is the first of that width.
bool is_blind_end(const Grid<Terrain>& tiles, Point tile, Side side) {
    const Point ahead = step_to(side);
    const Point along = step_along(side);
    if (is_inside(tiles[tile - along])) return false;
    for (int width = 0; width < door_width && !is_inside(tiles[tile + ahead]); ++width) {
        tile += along;
        if (!is_inside(tiles[tile])) return true;
    }
    return false;
}

/// Two rooms in the order of their ids, and the gate between them.
struct Joint {
    RoomId low{};
    RoomId high{};
    Gate gate{};

    Joint(RoomId one, RoomId other, Gate between)
        : low(std::min(one, other)), high(std::max(one, other)), gate(between) {}
    auto operator<=>(const Joint&) const = default;
};

/// Calls `visit` with each two doors of different rooms that lead into the same passage.
template <class Visit>
void for_each_way(const Survey& survey, Visit visit) {
    const auto& doors = survey.floor.doors;
    for (const std::vector<DoorId>& mouths : survey.mouths) {
        for (auto one = mouths.begin(); one != mouths.end(); ++one) {
            for (auto other = mouths.begin(); other != one; ++other) {
                const Door& a = doors[*one];
                const Door& b = doors[*other];
                const bool on_foot = survey.footing[*one].outer == survey.footing[*other].outer;
                if (a.room != b.room) visit(Joint(a.room, b.room, std::max(a.gate, b.gate)), on_foot);
            }
        }
    }
}

} // namespace

Fault check_passages(const Survey& survey) {
    for (const std::vector<DoorId>& mouths : survey.mouths) {
        if (mouths.size() == 1)
            return fmt::format("{} leads nowhere", name_of(survey.floor.doors[mouths[0]]));
    }
    for (const Regions::Run& run : survey.areas.runs()) {
        if (survey.mouths[run.region].empty()) continue;
        // A blind end always holds the first or the last tile of some run.
        for (const Point tile : {Point{run.left, run.y}, Point{run.right - 1, run.y}}) {
            const auto is_blind = [&](Side side) { return is_blind_end(survey.floor.tiles, tile, side); };
            if (std::ranges::any_of(all_sides, is_blind))
                return fmt::format("a corridor ends blind at {}", place_of(tile));
        }
    }
    return std::nullopt;
}

Fault check_links(const Survey& survey) {
    const Floor& floor = survey.floor;
    const auto names = [&](Joint joint) {
        return fmt::format("{} and {}", name_of(floor.rooms[joint.low]), name_of(floor.rooms[joint.high]));
    };
    std::vector<Joint> links;
    std::vector<Joint> ways;
    std::vector<Joint> walks;
    for (const Link& link : floor.links) links.emplace_back(link.from, link.to, link.gate);
    for_each_way(survey, [&](Joint way, bool on_foot) {
        ways.push_back(way);
        if (on_foot) walks.push_back(way);
    });
    std::ranges::sort(links);
    std::ranges::sort(walks);

    for (const Joint link : links) {
        if (std::ranges::binary_search(walks, link)) continue;
        return fmt::format("the {} link between {} cannot be walked", name_of(link.gate), names(link));
    }
    for (const Joint way : ways) {
        // The first link of two rooms has the slightest gate, and no way between them may be easier.
        const auto link = std::ranges::lower_bound(links, Joint(way.low, way.high, Gate::Open));
        if (link == links.end() || *link > way)
            return fmt::format("no link stands for the {} way between {}", name_of(way.gate), names(way));
    }
    return std::nullopt;
}

} // namespace td::proof
