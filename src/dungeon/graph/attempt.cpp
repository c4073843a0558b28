#include "dungeon/graph/attempt.hpp"

#include "dungeon/graph/corridor.hpp"
#include "dungeon/graph/sketch.hpp"
#include "dungeon/graph/winding.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ranges>

namespace td::graph {
namespace {

/// The search descends into this many places for each room of a chunk.
constexpr int places_per_room = 2;
/// Chance gets more say after each failure, so that the same mistake is not made again.
constexpr int noise_per_setback = 20;
constexpr int noise_per_retry = 60;
/// From this spread on, near positions are so seldom enough that the far ones are tried at once.
constexpr int wide_spread = 2;
/// Whatever is within this many tiles of a room may be what blocks its doors.
constexpr int doorstep = 10;

/// Of the longest corridor in a loose layout.
constexpr int most_doublings = 4;
constexpr Percent chance_of_fence = 75;
/// In a loose layout a branch of this many rooms is held out on a stalk, of so many tiles for each room of
/// its width.
constexpr int heavy_branch = 9;
constexpr int stalk_per_room = 8;

} // namespace

Attempt::Attempt(Site& site, Allowance allowance, Rng& rng, Work& work, BuildObserver* observer)
    : site_(site), allowance_(allowance), rng_(rng), work_(work), observer_(observer),
      progress_(site.plan.chunks.size()) {}

bool Attempt::run() {
    ChunkId next{};
    while (true) {
        if (!place(next)) {
            ++progress_[next].failures;
            const bool spent = work_ > allowance_.until;
            tell_stuck(site_.plan.chunks[next], spent);
            if (spent) return false;
            next = make_room_for(next);
            continue;
        }
        progress_[next].stands = true;
        const auto missing = std::ranges::find(progress_, false, &Progress::stands);
        if (missing == progress_.end()) return true;
        next = static_cast<ChunkId>(missing - progress_.begin());
    }
}

std::string Attempt::hardest_fault() const {
    const auto most = std::ranges::max_element(progress_, {}, &Progress::failures);
    return fault_of(site_.plan.chunks[static_cast<ChunkId>(most - progress_.begin())]);
}

bool Attempt::place(ChunkId id) {
    const Chunk& chunk = site_.plan.chunks[id];
    for (const bool far : {false, true}) {
        if (!far && allowance_.spread >= wide_spread) continue;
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
    for (int tries = 0; tries < places_per_room && tries_left > 0; ++tries) {
        --tries_left;
        Effort effort = effort_for(id, site_.plan.load[step.room], far);
        effort.noise += tries * noise_per_retry;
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

Effort Attempt::effort_for(ChunkId id, int load, bool far) {
    const Progress& progress = progress_[id];
    const int setbacks = progress.failures + progress.cramped;
    Effort effort{.push = (std::min(load, 10) * allowance_.spread * 5) + (std::min(progress.cramped, 6) * 20),
                  .compactness = allowance_.compactness,
                  .noise = site_.settings.disorder + (std::min(setbacks, 8) * noise_per_setback),
                  .far = far,
                  .gap = site_.settings.usual_gap,
                  .longest_corridor = longest_corridor};
    if (allowance_.corridors == Corridors::Strict) return effort;

    if (far && setbacks > 0 && rng_.chance(chance_of_fence)) effort.fence = rng_.pick(all_sides);
    effort.longest_corridor <<= std::min((setbacks + allowance_.spread) / 2, most_doublings);
    if (site_.plan.chunks[id].face.empty() && load >= heavy_branch) {
        // The ground that a branch needs is as wide as the root of its number of rooms.
        const int stalk = static_cast<int>(std::sqrt(load)) * allowance_.spread * stalk_per_room;
        effort.gap += stalk;
        effort.longest_corridor += stalk;
    }
    return effort;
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
        const Rect around = site_.layout[anchor].box.grown(doorstep);
        for (const LinkId link : site_.graph.edges.ids()) {
            const std::optional<Corridor>& corridor = site_.layout.corridors()[link];
            if (!corridor) continue;
            if (site_.layout[corridor->ends[1].room].box.overlaps(around) || corridor->crosses(around))
                consider(site_.plan.chunk_of_link[link]);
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

    for (const ChunkId id : std::views::reverse(chunks)) {
        const Chunk& chunk = site_.plan.chunks[id];
        if (chunk.chord) site_.layout.remove(*chunk.chord);
        for (const Step& step : std::views::reverse(chunk.steps)) remove(step);
        progress_[id].stands = false;
    }
}

std::string Attempt::fault_of(const Chunk& chunk) const {
    const RoomGraph& graph = site_.graph;
    if (!chunk.face.empty())
        return fmt::format("the loop through {} would not close", graph.names(chunk.face));
    return fmt::format("there is no room for {} beside {}", graph.name(chunk.steps.front().room),
                       graph.names(anchors_of(chunk)));
}

/// The placed rooms that a chunk is joined to.
std::vector<RoomId> Attempt::anchors_of(const Chunk& chunk) const {
    if (chunk.face.empty()) {
        const Step& step = chunk.steps.front();
        return {site_.graph.edges[*step.link].other(step.room)};
    }
    return {chunk.face.front(), chunk.face[chunk.face.size() - chunk.steps.size() - 1]};
}

void Attempt::tell_stuck(const Chunk& chunk, bool for_good) const {
    show(for_good || allowance_.narrated ? observer_ : nullptr, [&] {
        return BuildStep{fmt::format("{}: {}", for_good ? "Give up" : "Stuck", fault_of(chunk)),
                         sketch_of(site_.graph, site_.layout, anchors_of(chunk), Sketch::State::Stuck)};
    });
}

void Attempt::tell(std::string_view what, std::span<const RoomId> rooms, Sketch::State state) const {
    show(allowance_.narrated ? observer_ : nullptr, [&] {
        return BuildStep{fmt::format("{} {}", what, rooms.empty() ? "a corridor" : site_.graph.names(rooms)),
                         sketch_of(site_.graph, site_.layout, rooms, state)};
    });
}

} // namespace td::graph
