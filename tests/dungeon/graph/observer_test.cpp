#include "flows.hpp"

#include <gmock/gmock.h>

namespace td::graph {
namespace {

using testing::Contains;
using testing::StartsWith;

/// Records a build, which must give what it gives unwatched.
std::vector<BuildStep> watch(FloorRequest request) {
    const Floor unwatched = *build(request);
    BuildRecording recording;
    request.observer = &recording;
    EXPECT_TRUE(*build(request) == unwatched);
    return recording.steps;
}

TEST(Observer, SeesEveryKindOfStepAndChangesNothing) {
    std::vector<std::string> captions;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const std::vector<BuildStep> steps = watch({.seed = Seed{seed}, .number = 4});
        EXPECT_THAT(steps[0].caption, StartsWith("Pick the flow '4-"));
        EXPECT_THAT(steps[1].caption, StartsWith("Expand"));
        EXPECT_EQ(steps.back().caption, "Carve the tiles");
        for (const BuildStep& step : steps) captions.push_back(step.caption);
    }
    for (const char* start :
         {"Inject the secret room", "Place", "Close a loop", "Stuck", "Take back", "Link"}) {
        EXPECT_THAT(captions, Contains(StartsWith(start)));
    }
}

TEST(Observer, SeesWhereAPlacementStopped) {
    const Flow cube = flow_from_ways("entrance a b c entrance d e f exit d; a e; b f; c exit");
    const std::vector<BuildStep> steps = watch({.flow = &cube, .bare = true});
    const auto first_step = [&](std::string_view start) {
        return std::ranges::find_if(steps,
                                    [&](const BuildStep& step) { return step.caption.starts_with(start); });
    };
    const auto given_up = first_step("Give up: the loop through");
    ASSERT_NE(given_up, steps.end());
    EXPECT_EQ(std::ranges::count(given_up->sketch.boxes, Sketch::State::Stuck, &Sketch::Box::state), 2);
    EXPECT_NE(first_step("Tighten"), steps.end());
}

} // namespace
} // namespace td::graph
