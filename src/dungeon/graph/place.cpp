#include "dungeon/graph/place.hpp"

#include "dungeon/graph/attempt.hpp"

#include <fmt/format.h>

namespace td::graph {
namespace {

std::string describe(const RoomGraph& graph, const Chunk& chunk) {
    if (!chunk.face.empty())
        return fmt::format("the loop through {} would not close", graph.names(chunk.face));
    const Step& step = chunk.steps.front();
    return fmt::format("there is no room for {} beside {}", graph.name(step.room),
                       graph.name(graph.edges[*step.link].other(step.room)));
}

} // namespace

Result<Layout> place(const Catalog& catalog, const RoomGraph& graph, const GraphSettings& settings,
                     int floor_number, Persistence persistence, Rng& rng, BuildObserver* observer) {
    const Work budget = persistence == Persistence::Insist ? 6'000'000 : 200'000;
    const Deck deck(catalog, graph, floor_number);
    Work spent = 0;
    for (int attempts = 0;; ++attempts) {
        const bool overlong = persistence == Persistence::Insist && spent > budget * 40 / 100;
        const Allowance allowance{
            .work = std::min(budget / 8, Work{graph.size()} * (400 + 2 * graph.size()) * (1 + attempts / 4)),
            .spread = (graph.size() > 30 ? 1 : 0) + attempts % 4,
            .overlong_corridors = overlong};
        Site site{graph, settings, make_plan(graph, attempts / 4, rng), Layout(graph), deck};
        Attempt attempt(site, allowance, rng, observer);
        const bool done = attempt.run();
        spent += attempt.work();
        if (done) return std::move(site.layout);
        if (spent > budget) return Failure{describe(graph, attempt.hardest())};
    }
}

} // namespace td::graph
