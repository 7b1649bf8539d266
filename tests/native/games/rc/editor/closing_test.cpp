#include "games/rc/editor/workbench.h"
#include "games/rc/venues/venues.h"

namespace yard::rc::editor {
namespace {

/// Pieces from the palette at random, of which any that brings a fault is taken back. About half of such doodles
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

bool has_room_for_a_straight(const Document& document) {
    const Edit edit = extending(document, "straight");
    return edit.verdict && Analysis(edit.content, document.plan()).faults.size() == 1;
}

/// `walled_in` are the seeds whose track runs right behind its own start, which leaves no way in.
void check_doodles_close(PlanOf plans, const std::vector<int>& walled_in) {
    std::vector<int> refused;
    int roomy = 0;
    int roomy_and_whole = 0;
    for (int seed = 0; seed < 150; ++seed) {
        const Track open = doodle(seed, plans);
        Workbench bench(open, plans);
        const bool has_room = has_room_for_a_straight(bench.document());
        bench.run("close");
        if (!bench.track().is_closed) refused.push_back(seed);
        EXPECT_EQ(bench.faults().size(), bench.track().is_closed ? 0U : 1U) << "Seed " << seed;
        roomy += has_room ? 1 : 0;
        roomy_and_whole += has_room && bench.document().status().text == "Closed the loop." ? 1 : 0;
        bench.run("undo");
        EXPECT_EQ(bench.track(), open);
    }
    EXPECT_THAT(refused, testing::IsSubsetOf(walled_in));
    EXPECT_GT(roomy_and_whole, roomy * 4 / 5) << "Only a dead end should cost its author a piece.";
}

TEST(Closing, JoinsDoodlesInAHallWithoutAFault) { check_doodles_close(test_plan, {}); }
TEST(Closing, JoinsDoodlesInTheVenuesWithoutAFault) { check_doodles_close(plan_of, {54}); }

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
