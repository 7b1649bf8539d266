#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "engine/exhibit/blocks.h"
#include "engine/exhibit/model_check.h"
#include "engine/exhibit/node_ids.h"
#include "engine/exhibit/session.h"
#include "engine/exhibit/typos.h"
#include "engine/exhibit/viewer.h"

namespace yard::exhibit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

MATCHER_P3(is_at, x, y, z, "") { return glm::distance(arg, Vec3(x, y, z)) < 1e-4f; }

/// `parts` lists each part's name and the rest of its fields.
std::string sidecar_text(const std::vector<std::pair<std::string, std::string>>& parts, const std::string& rest = "") {
    std::string listed;
    for (const auto& [name, fields] : parts) {
        listed += printed(R"(%s"%s": {"label": "The %s", "copy": "c"%s%s})", listed.empty() ? "" : ",", name.c_str(),
                          name.c_str(), fields.empty() ? "" : ",", fields.c_str());
    }
    return R"({"schema": 1, "model": "procedural:x", "parts": {)" + listed + "}" + (rest.empty() ? "" : ",") + rest +
           "}";
}

ExplodePlan plan_of(const std::string& text, const Model& model) {
    const Sidecar sidecar = read_sidecar(text).value();
    return {sidecar, ExhibitModel(model, sidecar)};
}

Vec3 offset_for(Vec3 centre, Vec3 size, const std::string& axis = "null") {
    const std::string assembly = R"("assembly": {"centre": [0, 0, 0], "radius": 5, "axis": )" + axis + "}";
    return plan_of(sidecar_text({{"a", ""}}, assembly), {{block("a", centre, size)}}).offset_of(0, 1);
}

TEST(Exploding, APartWithNoVectorGoesOutwardAndFurtherTheFurtherOutItIs) {
    EXPECT_THAT(offset_for({1.2f, 1.6f, 0}, Vec3(1)), is_at(1.83, 2.44, 0));
    EXPECT_THAT(offset_for({0, 0, -8}, Vec3(1)), is_at(0, 0, -5));
    EXPECT_THAT(offset_for({}, {2, 0.1f, 3}), is_at(0, 1.75, 0));
    EXPECT_THAT(offset_for({-0.05f, 0, 0}, Vec3(1)), is_at(-1.75, 0, 0));
    EXPECT_THAT(offset_for({3, -1, 0}, Vec3(1), R"("y")"), is_at(0, -2.4, 0));
    EXPECT_THAT(offset_for({3, 0, 0}, Vec3(1), R"("y")"), is_at(0, 1.75, 0));
}

TEST(Exploding, StagesShareTheSliderEquallyAndAnOrderTakesHalfAStage) {
    const ExplodePlan plan = plan_of(sidecar_text({{"a", R"("explode": [1, 0, 0], "stage": 3)"},
                                                   {"b", R"("explode": [1, 0, 0], "stage": 70, "order": 1)"}}),
                                     {{block("a", {}), block("b", {})}});
    EXPECT_EQ(plan.offset_of(0, 0), Vec3(0));
    EXPECT_THAT(plan.offset_of(0, 0.125f), is_at(0.15625, 0, 0));
    EXPECT_THAT(plan.offset_of(0, 0.5f), is_at(1, 0, 0));
    EXPECT_THAT(plan.offset_of(1, 0.75f), is_at(0, 0, 0));
    EXPECT_THAT(plan.offset_of(1, 0.875f), is_at(0.5, 0, 0));
}

TEST(Exploding, ANestedPartMovesWithItsParentAndTheirGroupCountsOnce) {
    const std::string text = sidecar_text(
        {{"inner", R"("explode": [0, 1, 0], "group": "g")"}, {"outer", R"("explode": [1, 0, 0], "group": "g")"}},
        R"("groups": {"g": {"label": "G", "stage": 0, "explode": [0, 0, 1]}})");
    const Model model{{block("outer", {}), {"spacer", {}, 0}, block("inner", {}, Vec3(1), 1)}};
    EXPECT_THAT(plan_of(text, model).offset_of(0, 1), is_at(1, 1, 1));
}

TEST(Sidecar, PartsKeepTheOrderOfTheFileAndUnknownFieldsAreIgnored) {
    const Sidecar sidecar =
        read_sidecar(sidecar_text({{"z", R"("colour": 3)"}, {"a", ""}}, R"("assembly": null, "later": [])")).value();
    EXPECT_EQ(sidecar.parts[0].name, "z");
    EXPECT_EQ(sidecar.parts[1].name, "a");
    EXPECT_EQ(sidecar.azimuth, 0.6f);
}

TEST(Sidecar, EveryFaultIsNamedByItsField) {
    const auto read = read_sidecar(R"({"schema": 3, "model": "/models/../x.glb", "assembly": {"radius": 0, "axis": "w"},
        "groups": {"g": {"label": " ", "stage": 0.5}},
        "parts": {"a b": {}, "c": {"label": "C", "copy": "c", "group": "h", "explode": [1, 2], "order": 2}},
        "xray": ["g", "g"]})");
    EXPECT_THAT(read.error(),
                ElementsAre(HasSubstr("schema must be a whole number from 1 to 2"), HasSubstr("model must be"),
                            HasSubstr("assembly.radius"), HasSubstr("assembly.axis"), HasSubstr("groups.g.label"),
                            HasSubstr("groups.g.stage"), HasSubstr("\"a b\""), HasSubstr("parts.c.group"),
                            HasSubstr("parts.c.explode"), HasSubstr("parts.c.order"),
                            HasSubstr("xray[1] names a group twice")));
    EXPECT_THAT(read_sidecar(sidecar_text({})).error(), ElementsAre(HasSubstr("at least one part")));
    EXPECT_THAT(read_sidecar(sidecar_text({{"a", ""}, {"a", ""}})).error(), ElementsAre(HasSubstr("more than once")));
}

TEST(Sidecar, AnyEditGivesProblemsOrSomethingThatCanBeShown) {
    const std::string text = sidecar_text(
        {{"a", R"("group": "g", "order": 0.5, "view": {"position": [1, 2, 3], "target": [0, 2, 3]})"}},
        R"("groups": {"g": {"label": "G", "stage": 1}}, "xray": ["g"], "assembly": {"radius": 2, "frame": 1})");
    const Model model{{block("a", {})}};
    EXPECT_TRUE(rc::check([&] {
        std::string edited = text;
        edited[*rc::gen::inRange<std::size_t>(0, text.size())] = *rc::gen::elementOf(std::string("019-\"{}[],ag \xff"));
        const Checked<Sidecar> sidecar = read_sidecar(edited);
        if (!sidecar || !model_errors(model, *sidecar).empty()) return;
        Viewer viewer(*sidecar, model);
        viewer.open_at({.explode = 1, .selected = 0}, {}, false);
        RC_ASSERT(std::isfinite(glm::length(viewer.camera().offset + viewer.middle_of(0))));
    }));
}

TEST(Nodes, NamesAreCleanedAndMustMatchOnePartEach) {
    EXPECT_EQ(cleaned_name("Gear [big].001/a:b\u00a0c"), "Gear_big001ab_c");
    const Sidecar sidecar = read_sidecar(sidecar_text({{"a_b", ""}, {"c", ""}})).value();
    const Model model{{block("a b", {}), block("a_b", {}), block("d", {})}};
    EXPECT_THAT(model_errors(model, sidecar), ElementsAre(HasSubstr("a_b has 2 nodes"), HasSubstr("c has no node")));
    EXPECT_THAT(model_warnings(model, sidecar),
                ElementsAre(HasSubstr("loads as"), HasSubstr("lacks"), HasSubstr("2 nodes named")));
}

TEST(Nodes, APartNeedsTrianglesOfItsOwnOrUnderIt) {
    const Sidecar sidecar = read_sidecar(sidecar_text({{"holder", ""}, {"inner", ""}, {"bare", ""}})).value();
    const Model model{{{"holder"}, {"spacer", {}, 0}, block("inner", {}, Vec3(1), 1), {"bare", {}, 2}}};
    EXPECT_THAT(model_errors(model, sidecar), ElementsAre(HasSubstr("bare has no triangles")));
}

Sidecar second_schema(const std::string& parts) {
    return read_sidecar(R"({"schema": 2, "model": "/models/a.glb", "parts": {)" + parts + "}}").value();
}

TEST(Nodes, IdsTellApartTheUnnamedAndTheRepeatedInAnyScript) {
    const Model model{{{""}, {"base.015"}, {"колесо"}, {""}, {"колесо"}, {"a:1"}}};
    EXPECT_THAT(node_ids(model), ElementsAre(":1", "base015", "колесо:1", ":2", "колесо:2", "a1"));
}

TEST(SecondSchema, APartIsTheNodesThatItListsWithWhatIsUnderThemAndMovesAlone) {
    const Model model{
        {block("", {}), block("bolt", {2, 0, 0}, Vec3(1), 0), block("lid", {}, Vec3(1), 0), block("bolt", {-2, 0, 0})}};
    const Sidecar sidecar = second_schema(R"("case": {"label": "Case", "nodes": [":1", "bolt:2"], "explode": [1, 0, 0]},
                                             "lid": {"label": "Lid", "explode": [0, 2, 0]})");
    ASSERT_THAT(model_errors(model, sidecar), ElementsAre());
    EXPECT_THAT(model_warnings(model, sidecar), ElementsAre());
    const ExhibitModel split(model, sidecar);
    EXPECT_EQ(split.parts()[0].pieces.size(), 3);
    EXPECT_THAT(ExplodePlan(sidecar, split).offset_of(1, 1), is_at(0, 2, 0));
    EXPECT_THAT(model_errors(model, second_schema(R"("a": {"label": "A", "nodes": ["bolt", "lid", "lid"]})")),
                ElementsAre(HasSubstr(R"(Use "bolt:1" or "bolt:2")"), HasSubstr("listed twice")));
}

TEST(Nodes, ARealNameWorksIfOneNodeAloneHasItAndItIsNoOthersId) {
    const Model model{
        {block("Leg.001", {}), block("Leg001", {}), block("Leg001:1", {}), block("a b", {}), block("a b", {})}};
    const auto nodes = nodes_by_reference(model);
    EXPECT_EQ(nodes.at("Leg.001"), 0);
    EXPECT_EQ(nodes.at("Leg001"), 1);
    EXPECT_EQ(nodes.at("Leg001:1"), 0);
    const Sidecar sidecar = second_schema(R"("a": {"label": "A", "nodes": ["Leg.001", "Leg001"]})");
    ASSERT_THAT(model_errors(model, sidecar), ElementsAre());
    EXPECT_EQ(ExhibitModel(model, sidecar).parts()[0].pieces.size(), 2);
    EXPECT_THAT(model_errors(model, second_schema(R"("a": {"label": "A", "nodes": ["Leg.001", "Leg001:1", "a b"]})")),
                ElementsAre(HasSubstr("listed twice"), HasSubstr(R"(Use "a_b:1" or "a_b:2")")));
}

TEST(Nodes, AnotherModelIsOneProblemAndWhatIsInNoPartIsFound) {
    const Sidecar sidecar = second_schema(R"("a": {"label": "A"}, "b": {"label": "B"}, "c": {"label": "C"})");
    EXPECT_THAT(model_errors({{block("a", {})}}, sidecar), ElementsAre(HasSubstr("another model")));
    const Model model{{block("a", {}), block("b", {}), block("under", {}, Vec3(1), 1), {"empty"}, block("floor", {})}};
    EXPECT_THAT(model_errors(model, sidecar), ElementsAre(HasSubstr("\"c\", which the model lacks")));
    EXPECT_THAT(nodes_in_no_part(model, sidecar), ElementsAre("floor"));
}

TEST(Typos, AreNamedAtEveryDepthWithWhatIsCloseButNotInTheFirstSchema) {
    const std::string rest = R"(, "_note": 1, "assembly": {"center": null, "camera": {"zoom": 1}},
                                "parts": {"a": {"lable": "A", "explod": [], "gruop": "g"}}})";
    EXPECT_THAT(
        typos_in_sidecar(R"({"schema": 2)" + rest),
        ElementsAre(HasSubstr("mean \"centre\""), R"(assembly.camera has the field "zoom", which nothing uses.)",
                    HasSubstr("mean \"label\""), HasSubstr("mean \"explode\""), HasSubstr("mean \"group\"")));
    EXPECT_THAT(typos_in_sidecar(R"({"schema": 1)" + rest), ElementsAre());

    Sidecar sidecar = second_schema(R"("lid": {"label": "Lid"}, "b": {"label": "B", "copy": "base"})");
    const std::string_view book = R"({"Lid": {}, "base": {"sumary": "", "stats": [{"valeu": ""}]}})";
    EXPECT_THAT(typos_in_copy_book(book, sidecar),
                ElementsAre(HasSubstr("mean \"lid\""), HasSubstr("mean \"summary\""), HasSubstr("mean \"value\"")));
    EXPECT_THAT(typos_in_page_text(R"({"credits": ""})", sidecar), ElementsAre(HasSubstr("mean \"credit\"")));
    EXPECT_THAT(typos_in_copy_book(R"({"lid": {}, "lid2": {}})", sidecar), ElementsAre(testing::EndsWith("uses.")));
    sidecar.schema = 1;
    EXPECT_THAT(typos_in_copy_book(book, sidecar), ElementsAre());
    EXPECT_THAT(typos_in_page_text(R"({"credits": ""})", sidecar), ElementsAre());
}

TEST(SecondSchema, AnExportNamesPartsByTheirLabelsAndLeavesHiddenOnesOut) {
    const Viewer viewer(second_schema(R"("a": {"label": "Крышка"}, "b": {"label": "Stand", "hidden": true})"),
                        {{block("a", {}), block("b", {0, -1, 0})}});
    EXPECT_THAT(viewer.model_for_export().nodes, ElementsAre(testing::Field(&Model::Node::name, "Крышка")));
}

TEST(SecondSchema, TheWholeRisesSoThatNoPartSinksButTheFirstKeepsItsPlan) {
    const Model model{{block("a", {}), block("b", {0, 1, 0})}};
    const std::string text = sidecar_text({{"a", R"("explode": [0, -3, 0])"}, {"b", R"("explode": [0, 0, 0])"}});
    EXPECT_THAT(plan_of(text, model).offset_of(0, 1), is_at(0, -3, 0));
    const ExplodePlan plan = plan_of(R"({"schema": 2)" + text.substr(text.find(',')), model);
    EXPECT_THAT(plan.offset_of(0, 0.3f), is_at(0, 0, 0));
    EXPECT_THAT(plan.offset_of(1, 1), is_at(0, 3, 0));
}

TEST(SecondSchema, OnlyALabelIsNeededAndAHiddenPartIsNeitherDrawnListedNorFramed) {
    const Sidecar sidecar = second_schema(R"("a": {"label": "A"}, "ground": {"label": "Ground", "hidden": true})");
    Session session(sidecar, read_part_texts(R"({"a": {"function": "Turns", "summary": ""}})", sidecar).value(), 0);
    EXPECT_EQ(session.part_text_of(0).function, "Turns");
    EXPECT_THAT(session.search("", [](const std::string& text) { return text; }), ElementsAre(0));
    session.follow({.part = "ground"});
    EXPECT_EQ(session.state().selected, -1);
    const Viewer viewer(sidecar, {{block("a", {}), block("ground", {0, -1, 0}, {500, 1, 500})}});
    EXPECT_EQ(viewer.nodes().size(), 1);
    EXPECT_LT(viewer.orbit().distance, 10);
}

TEST(Listing, SectionsGoByTheirGroupsWithLoosePartsLastButInSchemaOneByTheirFirstParts) {
    const std::string text =
        sidecar_text({{"a", ""}, {"b", R"("group": "late")"}, {"c", R"("group": "early")"}, {"d", ""}},
                     R"("groups": {"early": {"label": "E", "stage": 0}, "late": {"label": "L", "stage": 0}})");
    const auto listed = [&](int schema) {
        Sidecar sidecar = read_sidecar(text).value();
        sidecar.schema = schema;
        std::vector<std::vector<std::size_t>> parts;
        for (const Section& section : Session(sidecar, {{}, {}, {}, {}}, 0).sections()) parts.push_back(section.parts);
        return parts;
    };
    EXPECT_THAT(listed(2), ElementsAre(ElementsAre(2), ElementsAre(1), ElementsAre(0, 3)));
    EXPECT_THAT(listed(1), ElementsAre(ElementsAre(0, 3), ElementsAre(1), ElementsAre(2)));
}

/// A lid in front of a core, seen from +Z.
class Showing : public testing::Test {
protected:
    static Sidecar sidecar() {
        return read_sidecar(
                   sidecar_text(
                       {{"lid", R"("group": "shell", "explode": [0, 4, 0])"},
                        {"core", R"("group": "works", "explode": [0, 0, 0])"},
                        {"seal", R"("group": "shell", "explode": [0, 0, 0])"}},
                       R"("groups": {"shell": {"label": "Outer Parts", "stage": 0}, "works": {"label": "Inside", "stage": 0}},
                                            "xray": ["shell"], "assembly": {"metresPerUnit": 0.5, "camera": {"azimuth": 0, "polar": 1.5}})"))
            .value();
    }
    bool frames(int count) {
        bool has_changed = false;
        for (int frame = 0; frame < count; ++frame) has_changed = viewer.advance(1 / 60.0f, session.state(), display);
        return has_changed;
    }
    std::vector<std::size_t> search(const char* words) {
        return session.search(words, [](const std::string& text) {
            std::string lower = text;
            for (char& letter : lower) letter = static_cast<char>(std::tolower(letter));
            return lower;
        });
    }

    static constexpr int lid = 0, core = 1, seal = 2;
    Session session{
        sidecar(), {{.fun_fact = "a"}, {.fun_fact = "b", .search_words = {"CPU", "main-frame", "sealant"}}, {}}, 1};
    Viewer viewer{sidecar(),
                  {{block("lid", {0, 2, 1}, {2, 2, 0.2f}), block("core", {0, 2, 0}), block("seal", {0, 2, -1})}}};
    Display display;
};

TEST_F(Showing, TheModelEasesApartSnapsAndThenDrawsNothing) {
    session.flip_explode();
    frames(6);
    EXPECT_NEAR(viewer.explode(), 1 - std::exp(-0.7), 1e-4);
    EXPECT_FALSE(frames(200));
    EXPECT_EQ(viewer.explode(), 1);
    display.reduced_motion = true;
    session.flip_explode();
    frames(1);
    EXPECT_EQ(viewer.explode(), 0);
}

TEST_F(Showing, TheCameraFliesInFromThreeTimesAsFar) {
    const float distance = glm::length(viewer.camera().offset);
    viewer.open_at({}, display, true);
    EXPECT_NEAR(glm::length(viewer.camera().offset), 3 * distance, 1e-3);
    EXPECT_TRUE(frames(130));
    EXPECT_FALSE(frames(5));
}

TEST_F(Showing, FocusKeepsTheAngleAndFitsThePart) {
    viewer.turn({0.1f, 0});
    const Orbit before = viewer.orbit();
    session.select(core);
    frames(300);
    EXPECT_EQ(viewer.orbit().azimuth, before.azimuth);
    EXPECT_THAT(viewer.orbit().target, is_at(0, 2, 0));
    EXPECT_NEAR(gap_between(viewer.camera().ray_through({0, 1}), {0, 2, 0}), std::sqrt(3.0f) / 2 * 1.35f, 1e-3);
}

TEST_F(Showing, WhatHidesThePickedPartIsTakenAwayUntilItIsClosed) {
    session.select(core);
    frames(60);
    EXPECT_EQ(viewer.nodes()[lid].opacity, 0);
    EXPECT_EQ(viewer.nodes()[seal].opacity, 1);
    EXPECT_GT(viewer.nodes()[seal].overlay.unlit_mix, 0.5f);
    session.select(-1);
    EXPECT_FALSE(frames(200));
    EXPECT_EQ(viewer.nodes()[lid].opacity, 1);
    EXPECT_EQ(viewer.nodes()[seal].overlay.unlit_mix, 0);
}

TEST_F(Showing, ThePickedPartIsInTheMiddleOfWhatThePanelsLeaveFree) {
    display.covered = {.left = 0.3f, .right = 0.1f, .bottom = 0.2f};
    session.select(core);
    frames(300);
    EXPECT_LT(glm::distance(viewer.camera().to_screen(viewer.middle_of(core)), Vec2(0.2f, 0.2f)), 0.005f);
    EXPECT_EQ(viewer.part_at({0.2f, 0.2f}), core);
}

TEST_F(Showing, XrayFadesItsGroupAndPastHalfLetsClicksThrough) {
    session.set_xray(0.5f);
    frames(1);
    EXPECT_FLOAT_EQ(viewer.nodes()[lid].opacity, 0.53f);
    EXPECT_EQ(viewer.nodes()[core].opacity, 1);
    EXPECT_EQ(viewer.part_at({0, 0}), lid);
    session.set_xray(0.51f);
    frames(1);
    EXPECT_EQ(viewer.part_at({0, 0}), core);
}

TEST_F(Showing, BorrowedXrayGoesBackUnlessTheVisitorHasMovedIt) {
    session.set_xray(0.3f);
    session.force_xray(true);
    EXPECT_EQ(session.state().xray, 1);
    session.force_xray(false);
    EXPECT_EQ(session.state().xray, 0.3f);
    session.force_xray(true);
    session.set_xray(0.8f);
    session.force_xray(false);
    EXPECT_EQ(session.state().xray, 0.8f);
}

TEST_F(Showing, IsolateNeedsASelectionAndEndsWithIt) {
    session.isolate(true);
    EXPECT_FALSE(session.state().is_isolated);
    session.toggle(core);
    session.isolate(true);
    frames(1);
    EXPECT_LT(viewer.nodes()[lid].opacity, 0.2f);
    session.toggle(core);
    EXPECT_EQ(session.state(), ViewState{});
}

TEST_F(Showing, PickingAHiddenPartShowsItsGroupAndExportLeavesHiddenOnesOut) {
    session.toggle_group(0);
    session.set_explode(1);
    frames(1);
    const Model exported = viewer.model_for_export();
    ASSERT_EQ(exported.nodes.size(), 1);
    Bounds box;
    exported.nodes[0].pieces[0].add_to(box);
    EXPECT_THAT(box.min, is_at(-0.25, 0, -0.25));
    EXPECT_THAT(box.max, is_at(0.25, 0.5, 0.25));
    session.select(seal);
    EXPECT_EQ(session.state().hidden_groups, 0);
}

TEST_F(Showing, SearchWantsEveryWordInALabelOrItsGroup) {
    EXPECT_THAT(search(""), ElementsAre(lid, seal, core));
    EXPECT_THAT(search("  OUTER  sea"), ElementsAre(seal));
    EXPECT_THAT(search("works"), ElementsAre(core));
    EXPECT_THAT(search("lid inside"), ElementsAre());
}

TEST_F(Showing, SearchKnowsOtherNamesAndPluralsAndPutsALabelFirst) {
    EXPECT_THAT(search("cpus"), ElementsAre(core));
    EXPECT_THAT(search("Main-Frame"), ElementsAre(core));
    EXPECT_THAT(search("ram"), ElementsAre());
    EXPECT_THAT(search("seal"), ElementsAre(seal, core));
    EXPECT_THAT(search("r"), ElementsAre(core, lid, seal));
}

TEST_F(Showing, TheAddressCarriesTheViewAndIgnoresWhatItDoesNotKnow) {
    session.follow({"nothing", "yes", "1"});
    EXPECT_EQ(session.address(), Address{});
    session.follow({"core", "1", "1"});
    EXPECT_EQ(session.address(), (Address{"core", "1", "1"}));
    session.set_explode(0.49f);
    session.set_xray(0.05f);
    session.toggle_group(0);
    session.toggle_group(1);
    EXPECT_EQ(session.address(), (Address{"", "0.49", "", "0.05", "shell,works"}));

    Session other{sidecar(), {{}, {}, {}}, 1};
    other.follow(session.address());
    EXPECT_EQ(other.state(), session.state());
    other = {sidecar(), {{}, {}, {}}, 1};
    other.follow({.explode = "0.5", .xray = "0.-1", .hide = "nothing,,works"});
    EXPECT_EQ(other.state(), (ViewState{.explode = 0.5f, .hidden_groups = 0b10}));
}

TEST_F(Showing, AShotShowsTheSameOnAScreenOfTheSameShapeAndLosesNoPartOnAnyOther) {
    const auto reach = [](const Viewer& shown) {
        float furthest = 0;
        for (const Node& node : shown.nodes()) {
            for (const Vertex& vertex : node.mesh->vertices) {
                const Vec2 place = glm::abs(shown.camera().to_screen(node.pose.to_world(vertex.position)));
                furthest = std::max({furthest, place.x, place.y});
            }
        }
        return furthest;
    };
    EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
        Random random(seed);
        const ViewState state{.explode = random.between(0, 1), .selected = static_cast<int>(random.below(3)) - 1};
        const Display sender{.aspect = random.between(0.4f, 3), .reduced_motion = true};
        viewer.open_at(state, sender, false);
        RC_ASSERT(!viewer.saved_camera());
        viewer.turn({random.between(-3, 3), random.between(-0.3f, 0.3f)});
        viewer.zoom(random.between(0.6f, 2));
        viewer.advance(1, state, sender);
        const std::optional<SavedCamera> saved_camera = parse_saved_camera(text_of(viewer.saved_camera().value()));
        const Orbit sent = viewer.orbit();
        const bool saw_it_all = state.selected < 0 && reach(viewer) < 0.99f;

        viewer.open_at(state, sender, false, saved_camera);
        RC_ASSERT(glm::distance(viewer.camera().offset, sent.toward_eye() * sent.distance) < 0.01f * sent.distance);
        // Turning a phone keeps it too.
        viewer.advance(1, state, {.aspect = random.between(0.4f, 3), .reduced_motion = true});
        RC_ASSERT(glm::distance(viewer.orbit().toward_eye(), sent.toward_eye()) < 0.002f);
        RC_ASSERT(glm::distance(viewer.orbit().target, sent.target) < 0.005f);
        RC_ASSERT(!saw_it_all || reach(viewer) < 1);
    }));
}

TEST(SavedCamera, ItsTextIsPinnedAndAnyOtherTextIsRefused) {
    EXPECT_EQ(text_of({-0.62f, 1.12f, 0.9f, {0, -0.015f, 0.04f}}), "-620,1120,900,0,-15,40");
    for (const char* text : {"", "1,2,3,4,5", "1,2,3,4,5,6,7", "1,2,-3,4,5,6", "1,2,3,4,5,x", "1,2,3,4,5,2000000000"})
        EXPECT_FALSE(parse_saved_camera(text)) << text;
}

TEST_F(Showing, ARandomFactIsAlwaysAnotherPartsAndCountsAsOpened) {
    session.select(lid);
    for (const int expected : {core, lid, core}) {
        session.select_random_fact();
        EXPECT_EQ(session.state().selected, expected);
    }
    EXPECT_TRUE(session.is_opened(core));
    EXPECT_FALSE(session.is_opened(seal));
}

TEST(Power, EachRotorStartsInItsTurnAndRunsDownWhenItIsOff) {
    Model model{{block("a", {}), block("b", {})}};
    Model::Piece& early = model.nodes[0].pieces[0];
    Model::Piece& late = model.nodes[1].pieces[0];
    early.spin = late.spin = 26;
    late.spin_delay_s = 0.25f;
    late.rgb = 1;
    ExhibitModel machine(model, read_sidecar(sidecar_text({{"a", ""}, {"b", ""}})).value());
    std::vector<Node> nodes;
    const auto drawn = [&](std::size_t part) { return machine.add(nodes, machine.parts()[part], {})[0]; };
    const auto speed_share = [&](std::size_t part, bool is_on) {
        constexpr float moment_s = 1e-4f;
        const Quat before = drawn(part).pose.rotation;
        machine.power(is_on, moment_s, false);
        return 2 * (drawn(part).pose.rotation * glm::conjugate(before)).z / (26 * moment_s);
    };
    machine.power(true, 0.45f, false);
    EXPECT_FLOAT_EQ(drawn(1).brightness, 0.45f);
    EXPECT_NEAR(speed_share(0, true), 0.25, 1e-3);
    EXPECT_NEAR(speed_share(1, true), 0.0494, 1e-3);
    machine.power(true, 1, false);
    machine.power(false, 0.4f, false);
    EXPECT_NEAR(speed_share(1, false), std::exp(-1), 1e-3);
}

}  // namespace
}  // namespace yard::exhibit
