#include "dungeon/graph/attempt.hpp"

#include "dungeon/graph/corridor.hpp"
#include "dungeon/graph/sketch.hpp"
#include "dungeon/graph/winding.hpp"

#include <fmt/format.h>

namespace td::graph {

Attempt::Attempt(Site& site, Allowance allowance, Rng& rng, BuildObserver* observer)
    : site_(site), allowance_(allowance), rng_(rng), observer_(observer), progress_(site.plan.chunks.size()) {
}

bool Attempt::run() {
    ChunkId next{};
    while (true) {
        if (!place(next)) {
            ++progress_[next].failures;
            tell("No room beside", anchors_of(site_.plan.chunks[next]), Sketch::State::Stuck);
            if (work_ > allowance_.work) return false;
            next = make_room_for(next);
            continue;
        }
        progress_[next].stands = true;
        const auto missing = std::ranges::find(progress_, false, &Progress::stands);
        if (missing == progress_.end()) return true;
        next = static_cast<ChunkId>(missing - progress_.begin());
    }
}

const Chunk& Attempt::hardest() const {
    const auto most = std::ranges::max_element(progress_, {}, &Progress::failures);
    return site_.plan.chunks[static_cast<ChunkId>(most - progress_.begin())];
}

bool Attempt::place(ChunkId id) {
    const Chunk& chunk = site_.plan.chunks[id];
    for (const bool far : {false, true}) {
        if (!far && allowance_.spread >= 2) continue;
        int tries_left = (3 * static_cast<int>(chunk.steps.size())) + 4;
        if (chunk.chord ? place_chord(id, far) : place_from(id, 0, far, tries_left)) return true;
    }
    return false;
}

/// Depth first through the chunk's steps.
bool Attempt::place_from(ChunkId id, std::size_t step_index, bool far, int& tries_left) {
    const Chunk& chunk = site_.plan.chunks[id];
    if (step_index == chunk.steps.size()) return chunk.face.empty() || runs_clockwise(site_, chunk.face);
    const Step& step = chunk.steps[step_index];
    for (int tries = 0; tries < 2 && tries_left > 0; ++tries) {
        --tries_left;
        Effort effort = effort_for(id, site_.plan.load[step.room], far);
        effort.noise += tries * 60;
        std::optional<Option> option = scout(site_, step, effort, rng_, work_);
        if (!option) continue;
        put(step, std::move(*option));
        tell(step.closing ? "Close a loop with" : "Place", {&step.room, 1}, Sketch::State::JustPlaced);
        if (place_from(id, step_index + 1, far, tries_left)) return true;
        tell("Take back", {&step.room, 1}, Sketch::State::Rejected);
        remove(step);
    }
    return false;
}

bool Attempt::place_chord(ChunkId id, bool far) {
    const Chunk& chunk = site_.plan.chunks[id];
    std::optional<Corridor> corridor = scout(site_, *chunk.chord, effort_for(id, 0, far), work_);
    if (!corridor) return false;
    site_.layout.put(*chunk.chord, std::move(*corridor));
    if (!runs_clockwise(site_, chunk.face)) {
        site_.layout.remove(*chunk.chord);
        return false;
    }
    tell("Close a loop between", anchors_of(chunk), Sketch::State::JustPlaced);
    return true;
}

Effort Attempt::effort_for(ChunkId id, int load, bool far) const {
    const Progress& progress = progress_[id];
    const int setbacks = progress.failures + progress.cramped;
    const int doublings = allowance_.overlong_corridors ? std::min((setbacks + allowance_.spread) / 2, 4) : 0;
    return {.push = (std::min(load, 10) * allowance_.spread * 5) + (std::min(progress.cramped, 6) * 20),
            .noise = site_.settings.disorder + (std::min(setbacks, 8) * 20),
            .far = far,
            .longest_corridor = longest_corridor << doublings};
}

void Attempt::put(const Step& step, Option option) {
    site_.deck.take(step.room, option.spot.card.id);
    site_.layout.put(step.room, option.spot);
    if (step.link) site_.layout.put(*step.link, std::move(option.corridors.front()));
    if (step.closing) site_.layout.put(*step.closing, std::move(option.corridors.back()));
}

void Attempt::remove(const Step& step) {
    if (step.closing) site_.layout.remove(*step.closing);
    if (step.link) site_.layout.remove(*step.link);
    site_.deck.put_back(step.room, site_.layout[step.room].card.id);
    site_.layout.remove(step.room);
}

ChunkId Attempt::make_room_for(ChunkId id) {
    const int failures = progress_[id].failures;
    if (failures % 2 == 1 && evict_neighbours(id)) return id;

    // The more often it fails, the further back the fault must lie.
    ChunkId culprit = id;
    for (int back = 1 + rng_.below(1 + (failures / 2)); back > 0; --back) {
        culprit = site_.plan.chunks[culprit].parent.value_or(culprit);
        ++progress_[culprit].cramped;
    }
    take_back({culprit});
    return culprit;
}

/// Takes back the small branches that stand round a chunk's anchors, so that it can choose before them.
bool Attempt::evict_neighbours(ChunkId id) {
    const IdVector<ChunkId, Chunk>& chunks = site_.plan.chunks;
    IdVector<ChunkId, int> standing_rooms(chunks.size());
    for (std::size_t index = chunks.size(); index-- > 1;) {
        const auto other = static_cast<ChunkId>(index);
        if (progress_[other].stands) standing_rooms[other] += static_cast<int>(chunks[other].steps.size());
        standing_rooms[*chunks[other].parent] += standing_rooms[other];
    }
    IdVector<ChunkId, bool> needed(chunks.size());
    for (std::optional<ChunkId> up = id; up; up = chunks[*up].parent) needed[*up] = true;

    std::vector<ChunkId> blockers;
    const auto consider = [&](ChunkId other) {
        if (!needed[other] && standing_rooms[other] <= 3 * progress_[id].failures) blockers.push_back(other);
    };
    for (const RoomId anchor : anchors_of(chunks[id])) {
        const Rect around = site_.layout[anchor].box.grown(10);
        for (const LinkId link : site_.graph.edges.ids()) {
            const std::optional<Corridor>& corridor = site_.layout.corridors()[link];
            if (!corridor) continue;
            bool near = site_.layout[corridor->ends[1].room].box.overlaps(around);
            corridor->for_each_stroke([&](Rect floor) { near = near || floor.overlaps(around); });
            if (near) consider(site_.plan.chunk_of_link[link]);
        }
    }
    if (blockers.empty()) return false;
    take_back(std::move(blockers));
    return true;
}

/// With all that stands on them.
void Attempt::take_back(std::vector<ChunkId> chunks) {
    IdVector<ChunkId, bool> falls(progress_.size());
    for (const ChunkId id : chunks) falls[id] = true;
    chunks.clear();
    std::vector<RoomId> rooms;
    for (const ChunkId id : progress_.ids()) {
        const Chunk& chunk = site_.plan.chunks[id];
        if (chunk.parent && falls[*chunk.parent]) falls[id] = true;
        if (!falls[id] || !progress_[id].stands) continue;
        chunks.push_back(id);
        for (const Step& step : chunk.steps) rooms.push_back(step.room);
    }
    tell("Take back", rooms, Sketch::State::Rejected);

    for (auto id = chunks.rbegin(); id != chunks.rend(); ++id) {
        const Chunk& chunk = site_.plan.chunks[*id];
        if (chunk.chord) site_.layout.remove(*chunk.chord);
        for (auto step = chunk.steps.rbegin(); step != chunk.steps.rend(); ++step) remove(*step);
        progress_[*id].stands = false;
    }
}

/// The placed rooms that a chunk is joined to.
std::vector<RoomId> Attempt::anchors_of(const Chunk& chunk) const {
    if (chunk.face.empty()) {
        const Step& step = chunk.steps.front();
        return {site_.graph.edges[*step.link].other(step.room)};
    }
    return {chunk.face.front(), chunk.face[chunk.face.size() - chunk.steps.size() - 1]};
}

void Attempt::tell(std::string_view what, std::span<const RoomId> rooms, Sketch::State state) const {
    show(observer_, [&] {
        return BuildStep{fmt::format("{} {}", what, rooms.empty() ? "a corridor" : site_.graph.names(rooms)),
                         sketch_of(site_.graph, site_.layout, rooms, state)};
    });
}

} // namespace td::graph
