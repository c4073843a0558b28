#include "dungeon/graph/check.hpp"
#include "dungeon/graph/expand.hpp"
#include "dungeon/graph/pacing.hpp"
#include "dungeon/graph/place.hpp"
#include "flows.hpp"

#include <gmock/gmock.h>

namespace td::graph {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string refusal_of(const Flow& flow) {
    return check_flow(game_catalog(), flow, 1).value_or("(none)");
}

std::string refusal_of(const std::string& ways) {
    return refusal_of(flow_from_ways(ways));
}

TEST(Refusal, NamesTheRoomsThatAreNotConnected) {
    EXPECT_THAT(refusal_of("entrance exit; a b"), HasSubstr("not connected to the entrance: 'a', 'b'"));
}

TEST(Refusal, NamesTheRoomWithMoreLinksThanSockets) {
    std::string ways = "entrance hub exit";
    for (int spoke = 0; spoke < 30; ++spoke) ways += fmt::format("; hub r{}", spoke);
    EXPECT_THAT(refusal_of(ways), HasSubstr("'hub' has 32 links, but no hub template"));
}

TEST(Refusal, NamesATagThatNoTemplateHas) {
    Flow flow = flow_from_ways("entrance a exit");
    flow.rooms[FlowRoomId{1}].tags = {"marzipan"};
    EXPECT_THAT(refusal_of(flow), HasSubstr("for 'a' there is no fight template tagged marzipan"));
}

TEST(Refusal, NamesOnlyTheRoomsWhoseWaysMustCross) {
    EXPECT_THAT(
        refusal_of("entrance a x b y c z a; a y; b z; c x; z exit"),
        AllOf(HasSubstr("not planar"), HasSubstr("'a', 'x', 'b', 'y', 'c', 'z'"), Not(HasSubstr("'exit'"))));
}

TEST(Refusal, AFlowNeedsOneEntranceAndOneExit) {
    EXPECT_THAT(refusal_of("entrance a"), HasSubstr("no room of the kind 'exit'"));
    EXPECT_THAT(refusal_of("entrance exit entrance2"),
                HasSubstr("more than one entrance: 'entrance', 'entrance2'"));
}

TEST(Refusal, GatesMustNotTrapThePlayer) {
    EXPECT_THAT(refusal_of("entrance (locked) exit"), HasSubstr("behind a lock"));
    EXPECT_THAT(refusal_of("a (shortcut) entrance exit"), HasSubstr("the only way to 'a' is a shortcut"));
    EXPECT_THAT(refusal_of("entrance boss exit a entrance"), HasSubstr("without passing 'boss'"));
}

TEST(Refusal, TheLimitIsFiveHundredRooms) {
    Flow flow = flow_from_ways("entrance a exit");
    flow.rooms[FlowRoomId{1}].count = {1, 498};
    EXPECT_EQ(refusal_of(flow), "(none)");
    flow.rooms[FlowRoomId{1}].count = {1, 499};
    EXPECT_THAT(refusal_of(flow), HasSubstr("up to 501 rooms, and the limit is 500"));
}

TEST(Refusal, AFaultInOneAlternativeIsEnough) {
    Flow flow = flow_from_ways("entrance exit a");
    flow.choices = {{"wing", {"open", "shut"}}};
    flow.links.back().branch = Branch{0, 0};
    EXPECT_THAT(refusal_of(flow), HasSubstr("not connected to the entrance: 'a'"));
}

TEST(Refusal, NamesTheLoopThatWouldNotClose) {
    // Three rooms cannot ring a fourth with corridors this short.
    Flow flow = flow_from_ways("entrance a b exit a; exit entrance b");
    for (FlowLink& link : flow.links) link.corridor = CorridorType::Short;
    Rng rng(Seed{1});
    const RoomGraph graph = expand(flow, rng);
    const Result<Layout> layout = place(game_catalog(), graph, {}, 1, Persistence::GiveUp, rng, nullptr);
    ASSERT_FALSE(layout);
    EXPECT_THAT(layout.error().cause,
                testing::MatchesRegex("the loop through '.+', '.+', '.+' would not close"));
}

std::string pacing_fault_of(const std::string& ways) {
    const Flow flow = flow_from_ways(ways);
    Rng rng(Seed{1});
    return check_pacing(expand(flow, rng)).value_or("(none)");
}

TEST(Pacing, TreasureComesBeforeTheShopAndTheShopBeforeTheBoss) {
    EXPECT_EQ(pacing_fault_of(paced_ways), "(none)");
    EXPECT_EQ(pacing_fault_of(paced_ways + "; hub shop"),
              "'treasure' (depth 2) must be less deep than 'shop' (depth 2)");
    EXPECT_EQ(pacing_fault_of(paced_ways + "; b boss"),
              "'shop' (depth 4) must be less deep than 'boss' (depth 4)");
}

TEST(Pacing, OnlyARoomBehindAGateMayBeDeeperThanTheBoss) {
    EXPECT_THAT(pacing_fault_of(paced_ways + "; c f g"), HasSubstr("'g' (depth 6) is deeper than the boss"));
    EXPECT_EQ(pacing_fault_of(paced_ways + "; c f (locked) g"), "(none)");
}

TEST(Pacing, AtMostThreeFightsLieInARow) {
    EXPECT_EQ(pacing_fault_of(paced_ways + "; entrance f g h quiet"), "(none)");
    EXPECT_THAT(pacing_fault_of(paced_ways + "; entrance f g h i quiet"), HasSubstr("in a row"));
}

TEST(Pacing, AShortcutSavesAtLeastTwoLinks) {
    EXPECT_THAT(pacing_fault_of(paced_ways + "; d treasure2"), HasSubstr("no shortcut"));
}

TEST(Pacing, BindsADesignersFlowUnlessItIsBare) {
    const Flow flow = flow_from_ways("entrance a exit");
    EXPECT_THAT(build({.flow = &flow}).error().cause, HasSubstr("breaks a pacing rule"));
    EXPECT_TRUE(build({.flow = &flow, .bare = true}));
}

} // namespace
} // namespace td::graph
