#include "dungeon/graph/place.hpp"

#include "dungeon/graph/attempt.hpp"
#include "dungeon/graph/tighten.hpp"

#include <fmt/format.h>

namespace td::graph {
namespace {

// Each budget counts from the very start. A million takes about a sixth of a second.
constexpr Work strict_budget = 300'000;
/// Keeps a refusal within a second.
constexpr Work loose_budget = 3'500'000;
constexpr Work tightening_budget = 6'000'000;
/// The strict budget is given once more for each so many rooms.
constexpr int rooms_per_budget = 150;

/// Attempts go round this many spreads, and each round may spend more and doubt the best plan more.
constexpr int spreads = 4;
/// Above this, branches are held apart from the first attempt on.
constexpr int crowded_rooms = 30;
constexpr int large_rooms = 100;
constexpr int narrated_attempts = 3;

bool is_rambling(const Layout& layout) {
    constexpr std::size_t longest_mean_corridor = 10;
    std::size_t tiles = 0;
    for (const std::optional<Corridor>& corridor : layout.corridors()) tiles += corridor->length();
    return tiles > longest_mean_corridor * layout.corridors().size();
}

class Placer {
public:
    Placer(const Catalog& catalog, const RoomGraph& graph, const GraphSettings& settings, int floor_number,
           Rng& rng, BuildObserver* observer)
        : graph_(graph), settings_(settings), deck_(catalog, graph, floor_number), rng_(rng),
          observer_(observer) {}

    /// Starts again and again, each time with a new plan, until a layout stands or the budget is spent.
    Result<Layout> attempt_until(Work budget, Corridors corridors) {
        while (true) {
            Site site{graph_, settings_, make_plan(graph_, attempts_ / spreads, rng_), Layout(graph_), deck_};
            Attempt attempt(site, allowance(budget, corridors), rng_, work_, observer_);
            ++attempts_;
            if (attempt.run()) return std::move(site.layout);
            if (work_ >= budget) return Failure{attempt.hardest_fault()};
        }
    }

    /// Tightens one loose layout after another, and gives the first that comes right, or else the best.
    Result<Layout> loosen_and_tighten() {
        Result<Layout> best = attempt_until(loose_budget, Corridors::Loose);
        if (!best) return best;
        int least_excess = tighten(graph_, *best, rng_, work_, observer_);
        while (least_excess > 0 && work_ < tightening_budget) {
            Result<Layout> next = attempt_until(tightening_budget, Corridors::Loose);
            if (!next) break;
            const int excess = tighten(graph_, *next, rng_, work_, observer_);
            if (excess >= least_excess) continue;
            least_excess = excess;
            best = std::move(next);
        }
        return best;
    }

private:
    /// Many short attempts beat one long one, since a bad start is seldom mended.
    Allowance allowance(Work budget, Corridors corridors) const {
        const Work rooms = graph_.size();
        const Work each = 400 + (rooms * (corridors == Corridors::Strict ? 1 : 4));
        // Packing a floor tightly hems in its branches, and the more so the larger they are.
        const int looseness = 1 + (attempts_ % spreads) + std::min(graph_.size() / large_rooms, 2);
        const Work share = rooms * each * (1 + (attempts_ / spreads));
        return {.until = std::min(budget, work_ + share),
                .spread = (rooms > crowded_rooms ? 1 : 0) + (attempts_ % spreads),
                .compactness = settings_.compactness / looseness,
                .corridors = corridors,
                .narrated = attempts_ < narrated_attempts && rooms <= large_rooms};
    }

    const RoomGraph& graph_;
    const GraphSettings& settings_;
    Deck deck_;
    Rng& rng_;
    BuildObserver* observer_;
    Work work_ = 0;
    int attempts_ = 0;
};

} // namespace

Result<Layout> place(const Catalog& catalog, const RoomGraph& graph, const GraphSettings& settings,
                     int floor_number, Persistence persistence, Rng& rng, BuildObserver* observer) {
    Placer placer(catalog, graph, settings, floor_number, rng, observer);
    const Work budget = strict_budget * (1 + (graph.size() / rooms_per_budget));
    Result<Layout> layout = placer.attempt_until(budget, Corridors::Strict);
    if (persistence == Persistence::Insist) return layout ? std::move(layout) : placer.loosen_and_tighten();
    if (layout && is_rambling(*layout)) return Failure{"its corridors are too long on average"};
    return layout;
}

} // namespace td::graph
