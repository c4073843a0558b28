#pragma once

#include "dungeon/graph/scout.hpp"
#include "dungeon/observer.hpp"

namespace td::graph {

enum class Corridors : std::uint8_t {
    /// Each keeps to its rule.
    Strict,
    /// A chunk that keeps failing may have longer and longer ones.
    Loose,
};

/// What one attempt may spend and what it may give up.
struct Allowance {
    /// It stops when the work done so far passes this.
    Work until = 0;
    /// From 0: how far apart branches are held from the start.
    int spread = 0;
    Percent compactness = 0;
    Corridors corridors{};
    /// Whether the observer sees each room, or only where the attempt stops. Every sketch holds the whole
    /// layout, so a long search would fill the memory.
    bool narrated = false;
};

/// Places a site's chunks in order. When one does not fit, only what blocks it or leads to it is taken back.
class Attempt {
public:
    Attempt(Site& site, Allowance allowance, Rng& rng, Work& work, BuildObserver* observer);

    /// Whether all came to stand before the allowance ran out.
    bool run();
    /// Names the chunk that failed most often.
    std::string hardest_fault() const;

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
    Effort effort_for(ChunkId id, int load, bool far);
    void put(const Step& step, Option option);
    void remove(const Step& step);

    /// Returns the chunk to go on with.
    ChunkId make_room_for(ChunkId id);
    bool evict_neighbours(ChunkId id);
    void take_back(std::vector<ChunkId> chunks);
    std::string fault_of(const Chunk& chunk) const;
    std::vector<RoomId> anchors_of(const Chunk& chunk) const;
    void tell_stuck(const Chunk& chunk, bool for_good) const;
    void tell(std::string_view what, std::span<const RoomId> rooms, Sketch::State state) const;

    Site& site_;
    Allowance allowance_;
    Rng& rng_;
    Work& work_;
    BuildObserver* observer_;
    IdVector<ChunkId, Progress> progress_;
};

} // namespace td::graph
