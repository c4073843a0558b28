#include "dungeon/proof/checks.hpp"

#include <fmt/format.h>

namespace td::proof {
namespace {

/// The doors that a switch or a sector key opens; none for any other marker.
std::span<const DoorId> opened_by(const Marker& marker) {
    if (const auto* lever = std::get_if<mark::Switch>(&marker.what)) return lever->opens;
    if (const auto* key = std::get_if<mark::Key>(&marker.what)) return key->opens;
    return {};
}

bool fits(const Marker& opener, const Door& door) {
    if (const auto* key = std::get_if<mark::Key>(&opener.what)) {
        return door.gate == Gate::Sector && door.sector == key->sector;
    }
    return door.gate == Gate::Shortcut && door.room == opener.room;
}

/// A shortcut's gate is on the door of the room that it opens from, and is the only way between its two
/// rooms.
Fault check_shortcut(const Survey& survey, const Link& shortcut) {
    const Floor& floor = survey.floor;
    for (const DoorId id : floor.doors.ids()) {
        const Door& door = floor.doors[id];
        if (door.room != shortcut.from || door.gate == Gate::Shortcut) continue;
        for (const DoorId beyond : survey.mouths[survey.areas[id].outer]) {
            if (floor.doors[beyond].room != shortcut.to) continue;
            return fmt::format("the shortcut from {} needs no way round: {} is reached from outside it",
                               name_of(floor.rooms[shortcut.from]), name_of(door));
        }
    }
    return std::nullopt;
}

/// Walks over a floor from its start, pressing the switches and taking the sector keys on the way.
class Walker {
public:
    using Reached = IdVector<RegionId, bool>;

    explicit Walker(const Survey& survey) : survey_(survey), places_(survey.footing.limit()) {
        for (const DoorId door : survey.floor.doors.ids()) {
            places_[survey.footing[door].inner].doors.push_back(door);
            places_[survey.footing[door].outer].doors.push_back(door);
        }
        for (const Marker& marker : survey.floor.markers) {
            if (is_a<mark::Start>(marker)) start_ = region_of(marker);
            for (const DoorId door : opened_by(marker)) places_[region_of(marker)].opens.push_back(door);
        }
    }

    RegionId region_of(const Marker& marker) const { return *survey_.footing.at(marker.tile); }

    /// A door that `is_open` refuses stays shut until its switch or key is found.
    template <class IsOpen>
    Reached walk(IsOpen is_open, std::optional<RoomKind> avoided = std::nullopt) const {
        const Floor& floor = survey_.floor;
        Reached reached(places_.size(), false);
        IdVector<DoorId, bool> opened(floor.doors.size(), false);
        std::vector<RegionId> waiting{start_};
        reached[start_] = true;

        const auto try_door = [&](DoorId id) {
            const Door& door = floor.doors[id];
            const auto [inner, outer] = survey_.footing[id];
            const bool passes = (opened[id] || is_open(door.gate)) && floor.rooms[door.room].kind != avoided;
            if (!passes || reached[inner] == reached[outer]) return;
            waiting.push_back(reached[inner] ? outer : inner);
            reached[waiting.back()] = true;
        };
        while (!waiting.empty()) {
            const Place& place = places_[waiting.back()];
            waiting.pop_back();
            for (const DoorId door : place.opens) {
                opened[door] = true;
                try_door(door);
            }
            for (const DoorId door : place.doors) try_door(door);
        }
        return reached;
    }

private:
    struct Place {
        std::vector<DoorId> doors;
        std::vector<DoorId> opens;
    };

    const Survey& survey_;
    IdVector<RegionId, Place> places_;
    RegionId start_{};
};

} // namespace

Fault check_openers(const Survey& survey) {
    const Floor& floor = survey.floor;
    IdVector<DoorId, bool> has_opener(floor.doors.size(), false);
    for (const Marker& marker : floor.markers) {
        for (const DoorId door : opened_by(marker)) {
            if (!fits(marker, floor.doors[door])) {
                return fmt::format("{} must not open {}", name_of(marker), name_of(floor.doors[door]));
            }
            has_opener[door] = true;
        }
    }
    for (const DoorId id : floor.doors.ids()) {
        const Door& door = floor.doors[id];
        const bool needs_opener = door.gate == Gate::Shortcut || door.gate == Gate::Sector;
        if (needs_opener && !has_opener[id]) return fmt::format("nothing opens {}", name_of(door));
    }
    for (const Link& link : floor.links) {
        if (Fault fault = link.gate == Gate::Shortcut ? check_shortcut(survey, link) : std::nullopt)
            return fault;
    }
    return std::nullopt;
}

Fault check_walks(const Survey& survey) {
    const Floor& floor = survey.floor;
    const Walker walker(survey);
    const Marker& exit = *std::ranges::find_if(floor.markers, is_a<mark::Exit>);
    const auto is_free = [](Gate gate) { return gate == Gate::Open; };
    const auto is_free_or_optional = [](Gate gate) { return gate != Gate::Shortcut && gate != Gate::Sector; };

    // A gate opens only when its switch is reached, so this also proves each switch reachable with its gate
    // shut.
    const Walker::Reached with_everything = walker.walk(is_free_or_optional);
    for (const RoomId room : floor.rooms.ids()) {
        const std::optional<DoorId> door = survey.first_door[room];
        if (door && with_everything[survey.footing[*door].inner]) continue;
        return fmt::format("{} cannot be reached", name_of(floor.rooms[room]));
    }
    if (!walker.walk(is_free)[walker.region_of(exit)]) {
        return fmt::format("{} cannot be reached without a plain key or a flare", name_of(exit));
    }
    const auto is_any = [](Gate /*gate*/) { return true; };
    const bool has_boss = std::ranges::count(floor.rooms, RoomKind::Boss, &Room::kind) > 0;
    if (has_boss && walker.walk(is_any, RoomKind::Boss)[walker.region_of(exit)]) {
        return fmt::format("{} can be reached without passing the boss", name_of(exit));
    }
    return std::nullopt;
}

} // namespace td::proof
