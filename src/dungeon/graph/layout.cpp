#include "dungeon/graph/layout.hpp"

namespace td::graph {

int Corridor::length() const {
    int tiles = door_width;
    for (std::size_t at = 1; at < path.size(); ++at) tiles += manhattan(path[at - 1], path[at]);
    return tiles;
}

bool Corridor::crosses(Rect area) const {
    bool found = false;
    for_each_stroke([&](Rect floor) { found = found || floor.overlaps(area); });
    return found;
}

bool Obstacles::admit(const Corridor& corridor) const {
    bool clear = true;
    corridor.for_each_stroke([&](Rect floor) { clear = clear && admit_corridor(floor); });
    return clear;
}

void Obstacles::add(const Corridor& corridor) {
    corridor.for_each_stroke([&](Rect floor) { corridors.push_back(floor); });
}

void Layout::put(LinkId link, Corridor corridor) {
    if (index_of(link) == corridors_.size()) corridors_.add({});
    for (const Corridor::End& end : corridor.ends) {
        spots_[end.room]->taken[end.socket] = true;
        ++spots_[end.room]->doors;
    }
    corridors_[link] = std::move(corridor);
}

void Layout::remove(LinkId link) {
    for (const Corridor::End& end : corridors_[link]->ends) {
        spots_[end.room]->taken[end.socket] = false;
        --spots_[end.room]->doors;
    }
    corridors_[link].reset();
}

Obstacles Layout::obstacles_in(Rect area) const {
    constexpr std::size_t usual_count = 32;
    Obstacles found;
    found.rooms.reserve(usual_count);
    found.corridors.reserve(usual_count);
    for (const std::optional<Spot>& spot : spots_) {
        if (spot && spot->box.overlaps(area)) found.rooms.push_back(spot->box);
    }
    for (const std::optional<Corridor>& corridor : corridors_) {
        if (!corridor) continue;
        corridor->for_each_stroke([&](Rect floor) {
            if (floor.overlaps(area)) found.corridors.push_back(floor);
        });
    }
    return found;
}

Rect Layout::room_bounds() const {
    Rect bounds;
    for (const std::optional<Spot>& spot : spots_) {
        if (spot) bounds = bounds.empty() ? spot->box : bounds.joined(spot->box);
    }
    return bounds;
}

} // namespace td::graph
