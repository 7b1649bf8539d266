// Commands, fields, locks and layers.
#include "games/park/editor/parking_check.h"
#include "games/park/editor/workbench.h"
#include "kits/town/maps/layout.h"
#include "kits/town/maps/map_file.h"
#include "support/maps.h"

namespace yard::park::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> order_of(const Document& document) {
    std::vector<std::string> ids;
    for (const Item& item : document.items()) ids.push_back(item.id);
    return ids;
}

TEST_F(Builder, NudgesAndDuplicatesGoOneSnapStep) {
    editor.snap.prop_m = 0.01;
    place("cone", {0.1, 0.1});
    type("cone-1", "Mass", "3");
    run("right");
    run("duplicate");
    EXPECT_EQ(map().objects.at(1), (maps::Object{"cone-2", maps::find_asset("cone"), {0.6, 0, 0.35}, 0, 3}));
    place("road", {0, 0});
    run("up");
    EXPECT_EQ(map().roads[0].cell, DVec2(0, -1));
}

TEST_F(Builder, ARoadsCopyGoesToTheNextFreePlace) {
    place("roadRoundabout", {10, 0});
    place("road", {0, 0});
    run("duplicate");
    EXPECT_EQ(map().roads.back().cell, DVec2(4, 0));
    type("road-3", "Column", "100");
    run("duplicate");
    EXPECT_THAT(refusal(), HasSubstr("no free place"));
}

TEST_F(Builder, AGroupIsCutFromOneDraftAndPastedIntoAnotherAsOneStep) {
    place("road", {0, 0});
    place("cone", {1, 0});
    run("selectAll");
    const std::string clipboard = cut(editor.edit());
    EXPECT_EQ(map().item_count(), 1);

    Workbench other;
    other.set("Grid origin X", "1.5");
    paste(other.editor.edit(), clipboard, {20, 20}, {});
    EXPECT_EQ(other.document().selection(), (Ids{"road-1", "cone-1", "floor-1"}));
    EXPECT_EQ(other.item("cone-1").place() - other.item("road-1").place(), DVec2(1, 0));
    paste(other.editor.edit(), "a shopping list", {}, {});
    EXPECT_THAT(other.refusal(), HasSubstr("clipboard"));
    EXPECT_EQ(other.steps_back(), 2);
}

TEST_F(Builder, ALockedItemCanOnlyBeSelected) {
    click({20, 20});
    EXPECT_EQ(document().selection(), Ids{"ground"});
    for (const char* action : {"left", "rotate", "duplicate", "carry", "delete", "toFront"}) {
        editor.edit().report("");
        run(action);
        EXPECT_THAT(refusal(), HasSubstr("Ground is locked")) << action;
    }
    type("ground", "Width", "5");
    drag({{20, 20}, {25, 25}});
    EXPECT_FALSE(document().can_undo());
}

TEST_F(Builder, ResetIsOneStepAndClearsWhatIsNotSaved) {
    place("cone", {0, 0});
    editor.edit().toggle_lock({"ground"});
    editor.edit().toggle_lock({"target"});
    editor.edit().toggle_hidden({"spawn"});
    editor.use_card("cone");
    run("zoomIn");
    run("reset");
    EXPECT_EQ(map(), empty_lot());
    EXPECT_EQ(document().locked(), Ids{"ground"});
    EXPECT_TRUE(document().hidden().empty() && document().selection().empty());
    EXPECT_EQ(editor.tool(), Tool::Select);
    EXPECT_EQ(editor.viewport().width_m(), 38);
    run("undo");
    EXPECT_EQ(map().objects.size(), 1);
}

TEST_F(Builder, AValueThatAFileCouldNotHoldIsRefusedByName) {
    place("road", {0, 0});
    const maps::Map before = map();
    for (const auto& [id, label, text, reason] : std::initializer_list<std::array<const char*, 4>>{
             {"target", "X", "500.5", "X must be a number from -500 to 500"},
             {"target", "X", "nan", "X must be a number"},
             {"target", "Z", "1,5,0", R"(not "1,5,0")"},
             {"target", "Width", "2", "too small for the Sedan"},
             {"road-1", "Row", "0.3", "Row must be a multiple of 0.25"},
             {"court-floor", "Colour", "red", "#RRGGBB"},
             {"", "Time limit", "1.5", "Time limit must be a whole number from 1 to 3600"},
             {"", "Level ID", "\u00a0", "Level ID must not be blank"},
             {"", "Level name", "Lot\u202e1", "Level name cannot hold an invisible"},
             {"", "Player vehicle", "firetruck", "cannot be"}}) {
        *id == 0 ? set(label, text) : type(id, label, text);
        EXPECT_THAT(refusal(), HasSubstr(reason));
    }
    EXPECT_EQ(map(), before);
}

TEST_F(Builder, AVehicleTooLargeForTheTargetIsRefused) {
    type("target", "Length", "4.3");
    set("Player vehicle", "pickup");
    EXPECT_THAT(refusal(), HasSubstr("too small for the Pickup"));
    set("Player vehicle", "hatchbackSports");
    EXPECT_EQ(item("spawn").size.z, 3.9);
}

TEST_F(Builder, ADrivingSurfaceIsAlwaysSolid) {
    type("court-floor", "Solid collider", "off");
    EXPECT_FALSE(item("court-floor").support);
    type("court-floor", "Driving surface", "on");
    EXPECT_TRUE(item("court-floor").solid);
}

TEST_F(Builder, TheGridOriginMovesRoadsAndNothingElse) {
    place("road", {5, 0});
    place("cone", {5, 0});
    set("Grid origin X", "2");
    EXPECT_EQ(item("road-1").place(), DVec2(7, 0));
    EXPECT_EQ(item("cone-1").place(), DVec2(5, 0));
    set("Grid origin X", "499");
    EXPECT_THAT(refusal(), HasSubstr("outside the limit"));
}

TEST_F(Builder, AnEditThatChangesNothingAddsNoStepAndKeepsRedo) {
    set("Time limit", "60");
    run("undo");
    set("Difficulty", "Easy");
    set("Campaign order", "0");
    type("target", "X", "5.0");
    drag({{5, -5}, {9, 9}, {5, -5}});
    EXPECT_FALSE(document().can_undo());
    EXPECT_TRUE(document().can_redo());
    set("Time limit", "61");
    EXPECT_FALSE(document().can_redo());
}

TEST_F(Builder, LayersFollowTheDefaultsAndThenTheChosenOrder) {
    run("zone");
    for (const char* card : {"cone", "curb", "parking", "pathLong", "road"}) place(card, {0, 0});
    EXPECT_THAT(order_of(document()), ElementsAre("ground", "court-floor", "road-1", "pathLong-1", "parking-1",
                                                  "target", "curb-1", "cone-1", "spawn", "playable-zone"));
    const std::uint64_t fingerprint = maps::fingerprint(map(), maps::layout_of(map()));
    select({"cone-1", "curb-1"});
    run("toBack");
    run("forward");
    EXPECT_EQ(maps::fingerprint(map(), maps::layout_of(map())), fingerprint);
    select({"court-floor"});
    run("toFront");
    place("box", {9, 9});
    place("road", {9, 9});
    EXPECT_THAT(order_of(document()),
                ElementsAre("ground", "road-2", "curb-1", "cone-1", "road-1", "pathLong-1", "parking-1", "target",
                            "box-1", "spawn", "playable-zone", "court-floor"));
}

TEST(FullMap, KeepsAHundredStepsAnOrderThatAFileCanHoldAndNoMoreItems) {
    maps::Map full = empty_lot();
    full.zone = Footprint{{0, 0}, 30, 30};
    while (full.item_count() < maps::max_items) test::place(full, "cone", {});
    Workbench bench(full);
    bench.place("cone", {1, 1});
    EXPECT_THAT(bench.refusal(), HasSubstr("over the limit of 2000"));
    bench.select({"spawn"});
    bench.run("toBack");
    EXPECT_THAT(bench.refusal(), HasSubstr("limit of 2000"));
    bench.select({"object-5"});
    bench.run("toBack");
    EXPECT_EQ(order_of(Document(maps::read_map(maps::write_map(bench.map())).value())).front(), "object-5");
    for (int step = 0; step < 110; ++step) bench.run("left");
    EXPECT_EQ(bench.steps_back(), yard::editor::min_undo_steps);
}

TEST_F(Builder, AParkingCheckIsStaleFromTheNextEditUntilThatIsUndone) {
    ParkingCheck check(document());
    check.accept(encode(
        {.game = "park", .inputs = {{.steps = 1260}}, .outcome = {.won = true, .score = 812}, .track = {Pose()}}));
    EXPECT_THAT(check.finding(), HasSubstr("812 points: 10.5 s with no impact"));
    click({5, -5});
    EXPECT_FALSE(check.is_stale(document()));
    run("left");
    EXPECT_TRUE(check.is_stale(document()));
    run("undo");
    EXPECT_FALSE(check.is_stale(document()));
}

TEST_F(Builder, ALookGoesWithACopyAndNamesItsSurface) {
    place("curb", {1, 1});
    type("curb-1", "Look", "hedge");
    Workbench other;
    paste(other.editor.edit(), copy(editor.edit()), {5, 5}, editor.snap);
    EXPECT_EQ(other.map().surfaces.back().look, maps::SurfaceLook::Hedge);
    EXPECT_EQ(other.item("curb-1").label(), "Hedge");
}

}  // namespace
}  // namespace yard::park::editor
