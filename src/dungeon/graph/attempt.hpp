#pragma once

#include "dungeon/graph/scout.hpp"
#include "dungeon/observer.hpp"

namespace td::graph {

/// What one attempt may spend and what it may give up.
struct Allowance {
    Work work = 0;
    /// From 0: how far apart branches are held from the start.
    int spread = 0;
    /// Whether a chunk that keeps failing may have corridors above the usual limit.
    bool overlong_corridors = false;
};

/// Places a site's chunks in order. When one does not fit, only what blocks it or leads to it is taken back.
class Attempt {
public:
    Attempt(Site& site, Allowance allowance, Rng& rng, BuildObserver* observer);

    /// Whether all came to stand before the allowance ran out.
    bool run();
    Work work() const { return work_; }
    /// The chunk that failed most often.
    const Chunk& hardest() const;

private:
    struct Progress {
        bool stands = false;
        int failures = 0;
        /// How often it was taken back because what hangs off it had no room.
        int cramped = 0;
    };

    bool place(ChunkId id);
    bool place_from(ChunkId id, std::size_t step_index, bool far, int& tries_left);
    bool place_chord(ChunkId id, bool far);
    Effort effort_for(ChunkId id, int load, bool far) const;
    void put(const Step& step, Option option);
    void remove(const Step& step);

    /// Returns the chunk to go on with.
    ChunkId make_room_for(ChunkId id);
    bool evict_neighbours(ChunkId id);
    void take_back(std::vector<ChunkId> chunks);
    std::vector<RoomId> anchors_of(const Chunk& chunk) const;
    void tell(std::string_view what, std::span<const RoomId> rooms, Sketch::State state) const;

    Site& site_;
    Allowance allowance_;
    Rng& rng_;
    BuildObserver* observer_;
    IdVector<ChunkId, Progress> progress_;
    Work work_ = 0;
};

} // namespace td::graph
