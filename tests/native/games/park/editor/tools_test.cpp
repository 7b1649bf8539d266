// Placing, selecting and transforming with the pointer.
#include "games/park/editor/workbench.h"

namespace yard::park::editor {
namespace {

using testing::HasSubstr;

TEST_F(Builder, EveryAssetHasOneCardThatPlacesIt) {
    for (const maps::Asset& asset : maps::catalogue()) {
        ASSERT_EQ(std::ranges::count(palette(), asset.id, &Card::id), 1) << asset.id;
        place(asset.id, {0, 0});
        const Item placed = document().selected_items().at(0);
        EXPECT_EQ(placed.asset, &asset);
        EXPECT_EQ(placed.id, (placed.is_road() ? "road" : std::string(asset.id)) + "-1");
        run("delete");
    }
    EXPECT_EQ(map(), empty_lot());
}

TEST_F(Builder, NewItemsHaveTheirUsualValues) {
    place("parking", {1, 2});
    place("floor", {3, 4});
    place("curb", {5, 6});
    place("box", {7, 8});
    EXPECT_EQ(map().bays.at(0), (maps::Bay{"parking-1", {{1, 2}, 3.4, 5.7}, false}));
    EXPECT_EQ(map().surfaces.at(2), (maps::Surface{"floor-1", {3, -0.15, 4}, {5, 0.3, 5}, 0, "#747d7c", true, true}));
    EXPECT_EQ(map().surfaces.at(3),
              (maps::Surface{"curb-1", {5, 0.22, 6}, {5, 0.44, 0.45}, 0, "#e2decf", true, false}));
    EXPECT_EQ(map().objects.at(0), (maps::Object{"box-1", maps::find_asset("box"), {7, 0, 8}, 0, 16}));
}

TEST_F(Builder, ANewItemTakesTheFirstFreeIdButNotTheMarksOfItsLastOwner) {
    for (const double x : {0, 2, 4}) place("cone", {x, 0});
    select({"cone-2"});
    run("hide");
    run("delete");
    select({"cone-1"});
    run("duplicate");
    EXPECT_EQ(document().selection(), Ids{"cone-2"});
    EXPECT_TRUE(document().hidden().empty());
}

TEST_F(Builder, RoadsSnapFromTheGridOriginAndPropsFromTheWorlds) {
    set("Grid origin X", "-7.1");
    place("road", {1.4, 1.4});
    place("cone", {1.4, 1.4});
    editor.snap = {.road_m = 1.25, .prop_m = 0.01};
    place("road", {1.4, 8.8});
    place("cone", {1.434, 8.8});
    EXPECT_EQ(map().roads[0].cell, DVec2(2, 0));
    EXPECT_EQ(map().roads[1].cell, DVec2(1.75, 1.75));
    EXPECT_EQ(item("cone-1").place(), DVec2(1.5, 1.5));
    EXPECT_EQ(item("cone-2").place(), DVec2(1.43, 8.8));
}

TEST_F(Builder, ThePreviewTurnsAndTheToolStaysButAnOverlapIsRefused) {
    editor.use_card("roadHalf");
    editor.move(pixel_of({0, 0}));
    run("rotate");
    EXPECT_EQ(editor.preview()->edit.content.roads.at(0).rotation_degrees, 90);
    EXPECT_TRUE(map().roads.empty());
    click({0, 0});
    click({0, 0});
    EXPECT_THAT(refusal(), HasSubstr("same cell"));
    click({0, 5});
    EXPECT_EQ(map().roads.size(), 2);
    EXPECT_EQ(steps_back(), 2);
}

TEST_F(Builder, TheSpawnAndTargetToolsMoveTheOnlyOnes) {
    type("target", "Width", "4");
    place("target", {-9, -9});
    place("spawn", {9, 9});
    EXPECT_EQ(map().target, (Footprint{{-9, -9}, 4, 5.7}));
    EXPECT_EQ(map().spawn_position, DVec3(9, 0, 9));
    for (const char* action : {"delete", "duplicate", "carry"}) {
        run(action);
        EXPECT_THAT(refusal(), HasSubstr("Player spawn cannot be"));
    }
    run("lock");
    place("spawn", {0, 0});
    EXPECT_THAT(refusal(), HasSubstr("locked"));
}

TEST_F(Builder, AClickSelectsTheFrontmostVisibleItemAndNeverShiftsIt) {
    place("sedan", {0, 0});
    type("sedan-1", "X", "0.13");
    select({});
    drag({{0, 0}, {0.07, 0}});
    EXPECT_EQ(document().selection(), Ids{"sedan-1"});
    EXPECT_EQ(item("sedan-1").position.x, 0.13);
    run("hide");
    click({0, 0});
    EXPECT_EQ(document().selection(), Ids{"court-floor"});
    click({60, 0});
    EXPECT_TRUE(document().selection().empty());
}

TEST_F(Builder, ADragSnapsAndIsOneStepUnlessItIsDropped) {
    hold({{5, -5}, {6, -5}, {8.1, -4.3}});
    EXPECT_EQ(editor.preview()->readout, "X 8, Z -4.25");
    run("escape");
    editor.release();
    hold({{5, -5}, {9, 9}});
    editor.lose_pointer();
    editor.release();
    EXPECT_FALSE(document().can_undo());
    drag({{5, -5}, {6, -5}, {8.1, -4.3}});
    EXPECT_EQ(map().target.centre, DVec2(8, -4.25));
    EXPECT_EQ(steps_back(), 1);
}

TEST_F(Builder, TheRoundHandleTurnsInSteps) {
    click({5, -5});
    drag({rotation_handle(), DVec2(5, -5) + turned({0, 6}, 37)});
    EXPECT_EQ(map().target.heading_degrees, 30);
    editor.snap.prop_m = 0.01;
    drag({rotation_handle(), DVec2(5, -5) + turned({0, 6}, -37.2)});
    EXPECT_EQ(map().target.heading_degrees, 323);
    place("road", {-10, -10});
    drag({rotation_handle(), DVec2(-10, -10) + turned({0, 6}, 50)});
    EXPECT_EQ(map().roads[0].rotation_degrees, 90);
}

TEST_F(Builder, ACornerResizesAlongTheItemsOwnAxesFromTheOppositeCorner) {
    place("parking", {-6, -6});
    type("parking-1", "Heading", "30");
    const std::array<DVec2, 4> before = item("parking-1").footprint().corners();
    drag({before[0], before[2] + turned({5.1, 7.9}, 30)});
    EXPECT_EQ(item("parking-1").size, DVec3(5, 0, 8));
    EXPECT_LT(glm::distance(item("parking-1").footprint().corners()[2], before[2]), 1e-5);
}

TEST_F(Builder, NothingIsResizedBelowItsLeastSizeAndPropsNotAtAll) {
    const auto squash = [this](const char* id) {
        select({id});
        const std::array<DVec2, 4> corners = item(id).footprint().corners();
        drag({corners[0], corners[2] - 1.0});
        return on_ground(item(id).size);
    };
    EXPECT_EQ(squash("target"), on_ground(map().vehicle().size));
    EXPECT_EQ(squash("court-floor"), DVec2(0.1));
    run("zone");
    EXPECT_EQ(squash("playable-zone"), DVec2(5));
    place("barrierBend", {0, 0});
    EXPECT_EQ(handles_of(document(), 0.05).size(), 1);
}

TEST_F(Builder, TheZoneIsPickedByItsOutlineAndCannotBeTurnedOrCopied) {
    run("zone");
    EXPECT_EQ(map().zone, (Footprint{{0, 0}, 30, 30}));
    click({0, 0});
    EXPECT_EQ(document().selection(), Ids{"court-floor"});
    click({15, 3});
    for (const char* action : {"rotate", "duplicate"}) {
        run(action);
        EXPECT_THAT(refusal(), HasSubstr("Playable zone cannot be"));
    }
    run("delete");
    EXPECT_FALSE(map().zone);
}

TEST_F(Builder, ABoxTakesWhatIsWhollyInsideAndShiftClickToggles) {
    for (const double x : {0, 2, 4, 6}) place("cone", {x, 10});
    run("lock");
    select({});
    drag({{1, 9}, {7, 11}}, true);
    EXPECT_EQ(document().selection(), (Ids{"cone-2", "cone-3"}));
    click({0, 10}, true);
    click({2, 10}, true);
    EXPECT_EQ(document().selection(), (Ids{"cone-1", "cone-3"}));
    // The ground is locked, so a drag that starts on it needs no Shift.
    drag({{-16, 16}, {1, 9}});
    EXPECT_EQ(document().selection(), Ids{"cone-1"});
}

TEST_F(Builder, AGroupWithARoadMovesByTheRoadsStepsAsOne) {
    place("road", {0, 10});
    place("cone", {0.25, 10});
    select({"road-1", "cone-1"});
    drag({{0.25, 10}, {4, 10}});
    EXPECT_EQ(map().roads[0].cell, DVec2(1, 2));
    EXPECT_EQ(item("cone-1").place(), DVec2(5.25, 10));
    EXPECT_EQ(steps_back(), 3);
}

TEST_F(Builder, FourQuarterTurnsOfAGroupChangeNothing) {
    set("Grid origin Z", "0.3");
    place("road", {0, 0});
    place("roadSide", {5, 0});
    place("taxi", {2.5, 7});
    place("van", {2.5, -7});
    for (const Ids& group : {Ids{"road-1", "road-2", "taxi-1", "van-1"}, Ids{"taxi-1", "spawn", "target"}}) {
        const maps::Map before = map();
        select(group);
        run("rotate");
        EXPECT_EQ(item("taxi-1").heading_degrees, 90);
        for (int turn = 0; turn < 3; ++turn) run("rotate");
        for (const Item& was : items_of(before))
            EXPECT_LT(glm::distance(item(was.id).position, was.position), 1e-5) << was.id;
        EXPECT_EQ(map().roads, before.roads);
    }
}

TEST_F(Builder, ACarriedCopyIsPlacedOnceOrNotAtAll) {
    place("taxi", {0, 0});
    run("carry");
    editor.move(pixel_of({8, 8}));
    run("escape");
    EXPECT_EQ(map().objects.size(), 1);
    run("carry");
    click({8, 8});
    EXPECT_EQ(item("taxi-2").place(), DVec2(8, 8));
    EXPECT_EQ(editor.tool(), Tool::Select);
}

TEST_F(Builder, TheViewFitsAllButTheGroundAndZoomsAboutThePointer) {
    EXPECT_EQ(editor.viewport().width_m(), 38);
    for (const bool is_3d : {false, true}) {
        if (is_3d) run("toggle3d");
        const DVec2 held = editor.viewport().ground_at({900, 200});
        editor.zoom(1000, {900, 200});
        EXPECT_EQ(editor.viewport().width_m(), 10);
        editor.zoom(0.001, {900, 200});
        EXPECT_EQ(editor.viewport().width_m(), 240);
        editor.press({.pixel = {900, 200}, .pans = true});
        editor.move({100, 300});
        editor.release();
        EXPECT_LT(glm::distance(editor.viewport().ground_at({100, 300}), held), 1e-9);
    }
    run("zoomIn");
    EXPECT_EQ(editor.viewport().width_m(), 192);
}

}  // namespace
}  // namespace yard::park::editor
