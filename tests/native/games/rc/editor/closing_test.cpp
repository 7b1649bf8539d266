#include "games/rc/editor/workbench.h"
#include "games/rc/venues/venues.h"

namespace yard::rc::editor {
namespace {

/// Pieces from the palette at random, of which any that brings a fault is taken back. Two in five such doodles
/// end right up against a wall, a cupboard or themselves.
Track doodle(std::uint64_t seed, PlanOf plans) {
    Random random(seed);
    Workbench bench(new_track(plans(static_cast<VenueId>(seed % venue_names.size()))), plans);
    for (std::uint32_t left = random.below(24); left > 0; --left) {
        bench.editor.extend(piece_cards()[random.below(piece_cards().size())].id);
        if (bench.faults().size() > 1) bench.run("undo");
    }
    return bench.track();
}

void check_doodles_close(int count, PlanOf plans) {
    int whole = 0;
    for (int seed = 0; seed < count; ++seed) {
        const Track open = doodle(seed, plans);
        Workbench bench(open, plans);
        bench.run("close");
        EXPECT_TRUE(bench.track().is_closed && bench.faults().empty()) << "Seed " << seed << ": " << bench.refusal();
        if (bench.document().status().text == "Closed the loop.") ++whole;
        EXPECT_EQ(bench.steps_back(), 1);
        EXPECT_EQ(bench.track(), open);
    }
    testing::Test::RecordProperty("whole", whole);
    EXPECT_GT(whole, count / 2) << "Only a dead end should cost its author a piece.";
}

TEST(Closing, JoinsAnyDoodleInAHallWithoutAFault) { check_doodles_close(150, test_plan); }
TEST(Closing, JoinsAnyDoodleInTheVenuesWithoutAFault) { check_doodles_close(150, plan_of); }

TEST_F(NewTrack, ThatEndsAtItsStartIsClosedWithNoMorePoints) {
    extend({"straight", "left", "left", "straight", "floor", "left", "left"});
    const std::size_t drawn = track().points.size();
    run("close");
    EXPECT_EQ(track().points.size(), drawn - 1);
    EXPECT_TRUE(track().is_closed && faults().empty());
}

TEST(Closing, SaysWhenThereIsNoRoom) {
    Workbench bench({.is_closed = false, .points = {{{0, 0, -60}, 0}, {{0, 0, -48}, 0}}});
    bench.run("close");
    EXPECT_THAT(bench.refusal(), testing::HasSubstr("Make room behind the start"));
    EXPECT_FALSE(bench.document().can_undo());
}

}  // namespace
}  // namespace yard::rc::editor
