#include "games/rc/editor/fault_groups.h"
#include "games/rc/editor/workbench.h"
#include "games/rc/venues/venues.h"

namespace yard::rc::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(NewTracks, HaveRoomForEveryPiece) {
    for (const VenueId venue : {VenueId::Shop, VenueId::Kitchen, VenueId::Garden}) {
        const Track start = new_track(plan_of(venue));
        for (const PieceCard& card : piece_cards()) {
            Workbench bench(start, plan_of);
            if (card.id == "down") bench.extend({"up"});
            bench.extend({card.id});
            EXPECT_EQ(bench.refusal(), "") << venue_names[std::to_underlying(venue)];
            EXPECT_THAT(bench.faults(), ElementsAre(testing::Field(&TrackFault::kind, TrackFault::Kind::Open)));
        }
    }
}

TEST(NewTracks, HaveRoomAheadInTheShop) {
    Workbench bench(new_track(plan_of(VenueId::Shop)), plan_of);
    bench.extend({"straight", "jump", "right"});
    EXPECT_EQ(bench.track().piece_count(), 4U) << bench.refusal();
    EXPECT_EQ(bench.faults().size(), 1U);
}

TEST(Palette, RefusesAPieceThatRunsIntoFurnitureAndNamesOneThatFits) {
    Workbench bench({.venue = VenueId::Kitchen, .is_closed = false, .points = {{{0, 0, -28}, 0}, {{0, 0, -16}, 0}}});
    bench.extend({"long-straight"});
    EXPECT_EQ(bench.refusal(), "Long straight would run into a wall or furniture. Try Straight, or take a piece back.");
    EXPECT_FALSE(bench.document().can_undo());
    bench.extend({"straight"});
    EXPECT_EQ(bench.refusal(), "");
}

TEST(Palette, EachPieceMakesALapThatTheRivalDrives) {
    for (const PieceCard& card : piece_cards()) {
        Workbench bench;
        bench.extend({"up", "down", card.id == "down" ? "up" : "straight", card.id});
        EXPECT_EQ(bench.refusal(), "") << card.id;
        bench.run("close");
        EXPECT_THAT(bench.faults(), IsEmpty()) << card.id;
        bench.run("check");
        ASSERT_NE(bench.editor.fresh_check(), nullptr) << card.id;
        EXPECT_FALSE(bench.editor.fresh_check()->lap.failure) << card.id;
    }
}

TEST_F(NewTrack, TurnsLeftAsItsDriverSeesIt) {
    const Pose end{track().points.back().position, facing(headings_of(track()).back())};
    extend({"left"});
    EXPECT_LT(glm::distance(end.to_local(track().points.back().position), Vec3(8, 0, 8)), 0.02f);
}

TEST_F(NewTrack, ShowsAPieceBeforeItIsAdded) {
    editor.offer("loop");
    const Track offered = editor.shown_track();
    EXPECT_EQ(track().points.size(), 2U);
    editor.extend("loop");
    EXPECT_EQ(track(), offered);
}

TEST_F(NewTrack, StopsAtTheVenuesEdgeAndCanStillBeClosed) {
    extend({"long-straight", "long-straight", "long-straight", "straight", "straight"});
    EXPECT_THAT(refusal(), HasSubstr("Straight would run into"));
    run("close");
    EXPECT_TRUE(track().is_closed);
    EXPECT_THAT(faults(), IsEmpty());
}

TEST_F(NewTrack, GrowsToAClickButNotToADrag) {
    const Vec3 place = track().points.back().position + Vec3(10, 0, 5);
    drag(place, place + Vec3(3, 0, 0));
    EXPECT_EQ(track().points.size(), 2U);
    click(place);
    EXPECT_EQ(track().points.back().position, place);
    run("delete");
    run("delete");
    EXPECT_EQ(track().points.size(), 2U);
    EXPECT_EQ(refusal(), "The number of points must be at least 2.");
}

TEST_F(OvalTrack, ADragIsOneStepAndTurnsTheHeadingsNearby) {
    hold(pixel_of({16, 0, 20}), pixel_of({20, 0, 22}));
    editor.move(pixel_of({24, 0, 26}));
    EXPECT_EQ(track(), test::oval());
    editor.release();
    EXPECT_EQ(track().points[3].position, Vec3(24, 0, 26));
    EXPECT_NE(track().points[3].heading_degrees, 180);
    EXPECT_EQ(track().points[0].heading_degrees, 0) << "The grid stays straight.";
    EXPECT_THAT(faults(), IsEmpty());
    EXPECT_EQ(steps_back(), 1);
}

TEST_F(OvalTrack, ADragThatLosesThePointerChangesNothing) {
    hold(pixel_of({16, 0, 20}), pixel_of({20, 0, 22}));
    editor.lose_pointer();
    editor.release();
    EXPECT_EQ(editor.shown_track(), test::oval());
}

TEST_F(OvalTrack, HandlesRaiseAndTurnAPoint) {
    const auto handle = [&](Handle::Role role) {
        const auto handles = handles_of(track(), document().analysis().layout, {{0, 3}}, editor.viewport());
        return std::ranges::find(handles, role, &Handle::role)->position;
    };
    click({16, 0, 20});
    drag(handle(Handle::Role::Heading), Vec3(16, 0, 20) + facing(radians(20)) * x_axis * 5.0f);
    EXPECT_EQ(track().points[3].heading_degrees, -160);
    drag(handle(Handle::Role::Height), handle(Handle::Role::Height) + y_axis * 3.0f);
    EXPECT_GT(track().points[3].position.y, 1);
    EXPECT_EQ(on_ground(track().points[3].position), Vec2(16, 20));
}

TEST_F(OvalTrack, AnEntryGoesToEverySelectedPiece) {
    click({0, 0, 20});
    click({16, 0, -20}, true);
    type("Bank", "22,5°");
    EXPECT_EQ(track().points[2].piece.bank_degrees, 22.5f);
    EXPECT_EQ(track().points[4].piece.bank_degrees, 22.5f);
    EXPECT_EQ(track().points[3].piece.bank_degrees, 0);
}

TEST_F(OvalTrack, ARefusalNamesThePointAsTheScreenDoes) {
    select({{0, 1}});
    type("Z", "19");
    EXPECT_THAT(refusal(), HasSubstr("Point 2 is 1.00 m from the next point"));
    type("Width", "9");
    EXPECT_THAT(refusal(), HasSubstr("Width must be a number from 1.5 to 8"));
    EXPECT_EQ(track(), test::oval());
}

TEST_F(OvalTrack, AShortcutKeepsItsEndsAsPointsComeAndGo) {
    run("shortcut");
    click({16, 0, -20});
    click({0, 0, -8});
    ASSERT_EQ(track().shortcuts.size(), 1U);
    const auto ends = [&] { return std::pair(track().shortcuts[0].from, track().shortcuts[0].to); };
    EXPECT_EQ(ends(), std::pair(1UL, 4UL));
    select({{0, 2}});
    run("insert");
    EXPECT_EQ(ends(), std::pair(1UL, 5UL));
    run("delete");
    EXPECT_EQ(ends(), std::pair(1UL, 4UL));
    select({{0, 4}});
    run("delete");
    EXPECT_THAT(track().shortcuts, IsEmpty());
}

TEST_F(OvalTrack, AShortcutGoesWithItsLastPoint) {
    editor.apply(adding_shortcut(document(), 1, 4));
    run("insert");
    run("delete");
    ASSERT_EQ(track().shortcuts.size(), 1U);
    select({{1, 1}});
    run("delete");
    EXPECT_EQ(track(), test::oval());
    EXPECT_EQ(document().status().text, "Deleted Shortcut 1.");
}

TEST(Faults, OfHeightAreOneGroupThatNamesEachPieceOnce) {
    using enum TrackFault::Kind;
    const std::vector<TrackFault> faults{{Open, 0, 9, {}},
                                         {UnevenJunction, 0, 3, {}},
                                         {LowCrossing, 0, 3, {}},
                                         {TooTight, 1, 0, {}},
                                         {LowCrossing, 1, 0, {}}};
    EXPECT_THAT(grouped(faults), ElementsAre(testing::SizeIs(2), testing::SizeIs(1)));
}

TEST_F(OvalTrack, LikeFaultsAreShownInTurn) {
    editor.apply(placing(document(), {"barrier", {0, 0, 5}}));
    editor.apply(placing(document(), {"barrier", {16, 0, 0}}));
    const std::vector<FaultGroup> groups = grouped(faults());
    ASSERT_THAT(groups, ElementsAre(testing::SizeIs(2)));
    for (const std::size_t place : {0, 1, 0}) {
        editor.show_fault(0);
        editor.viewport().settle();
        EXPECT_THAT(document().selection(), ElementsAre(part_at_fault(groups[0][place])));
        EXPECT_LT(glm::distance(pixel_of(groups[0][place].place), Vec2(600, 450)), 1);
    }
}

TEST_F(OvalTrack, APropLandsOnWhatIsUnderThePointer) {
    editor.use(Tool::Prop, "crate");
    click({8, 0, 0});
    editor.use(Tool::Prop, "cubes");
    run("turnLeft");
    click({8, 1, 0});
    ASSERT_EQ(track().props.size(), 2U);
    EXPECT_EQ(track().props[1], (TrackProp{"cubes", {8, 1, 0}, 15}));
    drag({8, 1.4f, 0}, {8, 0.4f, 9});
    EXPECT_EQ(track().props[1].position.y, 0);
}

TEST_F(OvalTrack, AnotherVenueDropsThePropsThatItLacksInOneStep) {
    editor.apply(placing(document(), {"cubes", {8, 0, 0}}));
    editor.apply(placing(document(), {"crate", {8, 0, 9}}));
    const Track before = track();
    set("Venue", "kitchen");
    EXPECT_EQ(document().status().text, "Moved to the kitchen, without 1 prop that it lacks.");
    EXPECT_THAT(track().props, ElementsAre(before.props[1]));
    run("undo");
    EXPECT_EQ(track(), before);
}

TEST_F(OvalTrack, TheRivalsTimeSetsMedalsUntilTheCourseChanges) {
    run("check");
    run("rivalMedals");
    ASSERT_NE(editor.fresh_check(), nullptr);
    const MedalTimes medals = track().medals.value_or(MedalTimes{});
    EXPECT_NEAR(medals.author / 100.0, editor.fresh_check()->lap.run.outcome.steps * step_s, 0.011);
    EXPECT_GT(medals.gold, medals.author);
    editor.apply(placing(document(), {"barrier", {16, 0, 0}}));
    EXPECT_EQ(editor.fresh_check(), nullptr);
    editor.apply(placing(document(), {"barrier", {16, 1, 0}}));
    run("check");
    EXPECT_TRUE(editor.fresh_check()->lap.failure);
    EXPECT_THAT(document().selection(), ElementsAre(Part{0, 3}));
}

TEST_F(OvalTrack, AChangeOfCourseTakesTheMedalsAwayInTheSameStep) {
    editor.apply(setting_medals(document(), 900));
    set("Laps in a race", "5");
    const Track before = track();
    ASSERT_TRUE(before.medals);
    editor.apply(adding_shortcut(document(), 1, 4));
    EXPECT_FALSE(track().medals);
    EXPECT_EQ(document().status().text, "Added a shortcut, and took away the old course’s medals.");
    run("undo");
    EXPECT_EQ(track(), before);
    select({{0, 1}});
    type("Piece", "boost");
    EXPECT_FALSE(track().medals);
}

TEST_F(OvalTrack, ATestDriveStartsAtTheSelectedPoint) {
    select({{0, 3}});
    EXPECT_LT(glm::distance(editor.test_track(true).venue.starts[0].position, Vec3(16, 0, 20)), 1);
    EXPECT_LT(glm::distance(editor.test_track(false).venue.starts[0].position, Vec3(0, 0, -13)), 1);
}

}  // namespace
}  // namespace yard::rc::editor
