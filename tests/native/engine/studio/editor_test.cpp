#include "engine/studio/editor/editor.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "engine/core/random.h"
#include "engine/exhibit/blocks.h"
#include "engine/studio/editor/actions.h"
#include "engine/studio/editor/commands.h"
#include "engine/studio/editor/fields.h"
#include "engine/studio/editor/intake.h"
#include "engine/studio/editor/stages.h"

namespace yard::studio {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A row of three blocks, with a lid on the middle one.
std::shared_ptr<const gltf::LoadedModel> row_of_blocks() {
    const Model model{{exhibit::block("left", {-1.5f, 0.5f, 0}), exhibit::block("base", {0, 0.5f, 0}, {2, 1, 2}),
                       exhibit::block("right", {1.5f, 0.5f, 0}), exhibit::block("lid", {0, 1.5f, 0})}};
    return std::make_shared<gltf::LoadedModel>(model, std::vector<std::string>(model.nodes.size()));
}

Project project_of(const gltf::LoadedModel& loaded, std::string_view bytes = "bytes", std::string_view name = "row") {
    return start_project(bytes, loaded, name, {}).value();
}

/// An author at the studio, with the model fully apart.
class Author {
public:
    Author() {
        EXPECT_TRUE(editor.attach(row_of_blocks()));
        settle();
    }

    void settle() { editor.animate(0, false, true); }
    void perform(std::string_view action) {
        studio::perform(editor, action);
        settle();
    }
    void enter(std::string_view label, std::string_view text) {
        editor.apply(entering(document(), {label, text}, editor.model_size()));
    }
    void select(const PartNames& names) { editor.edit().select(names); }
    void drag(Vec2 from, Vec2 to, bool extends = false) {
        editor.press({from, extends});
        for (const float share : {0.5f, 1.0f}) {
            editor.move(glm::mix(from, to, share));
            settle();
        }
        editor.release();
        settle();
    }
    void click(const char* name, bool extends = false) { drag(pixel_of(name), pixel_of(name), extends); }

    [[nodiscard]] const Document& document() const { return editor.document(); }
    [[nodiscard]] const exhibit::Sidecar& sidecar() const { return document().sidecar(); }
    [[nodiscard]] std::size_t index_of(const char* name) const { return sidecar().find_part(name).value_or(99); }
    [[nodiscard]] const exhibit::Part& part(const char* name) const { return sidecar().parts.at(index_of(name)); }
    [[nodiscard]] Vec3 vector_of(const char* name) const { return part(name).explode.value_or(Vec3(0)); }
    [[nodiscard]] Vec3 middle_of(const char* name) const { return editor.viewer()->middle_of(index_of(name)); }
    [[nodiscard]] Vec2 pixel_of(const char* name) const { return editor.viewport().pixel_of(middle_of(name)); }
    [[nodiscard]] const std::string& status() const { return document().status().text; }

    Editor editor{project_of(*row_of_blocks())};
};

TEST(StudioCommands, TurningOverPutsEachOfTheModelsSidesOnTopInTurn) {
    Author author;
    const exhibit::Sidecar first = author.sidecar();
    const auto from_base = [&](const char* name) {
        const exhibit::Viewer& viewer = *author.editor.viewer();
        return glm::round(viewer.box_of(author.index_of(name), 0).centre() -
                          viewer.box_of(author.index_of("base"), 0).centre());
    };
    author.perform("turnOver");
    EXPECT_EQ(from_base("lid"), -z_axis) << "So the model's z is up.";
    author.perform("turnOver");
    EXPECT_GT(from_base("right").y, 0);
    author.perform("turnOver");
    EXPECT_EQ(from_base("lid"), -y_axis);
    for (int left = 3; left > 0; --left) author.perform("turnOver");
    EXPECT_EQ(author.sidecar(), first);
}

TEST(StudioPointer, ClicksSelectAndShiftAddsOrTakesAway) {
    Author author;
    author.click("lid");
    author.click("left", true);
    EXPECT_EQ(author.document().selection(), (PartNames{"lid", "left"}));
    author.click("lid", true);
    EXPECT_EQ(author.document().selection(), PartNames{"left"});
    author.drag({2, 2}, {2, 2});
    EXPECT_TRUE(author.document().selection().empty());
}

TEST(StudioPointer, ADraggedPartKeepsToTheNearestAxisAndOneUndoTakesItBack) {
    Author author;
    const Vec3 before = author.vector_of("lid");
    const Vec2 from = author.pixel_of("lid");
    author.drag(from, from + Vec2(4, -50));
    EXPECT_EQ(on_ground(author.vector_of("lid")), on_ground(before));
    EXPECT_NEAR(author.pixel_of("lid").y, from.y - 50, 1);
    author.perform("undo");
    EXPECT_EQ(author.vector_of("lid"), before);
    EXPECT_FALSE(author.document().can_undo());
}

TEST(StudioPointer, APartStaysUnderThePointerWhileItLiftsTheModel) {
    Author author;
    author.perform("snap");
    const Vec2 base = author.pixel_of("base");
    const Vec2 to = author.pixel_of("left") + Vec2(-30, 160);
    author.drag(author.pixel_of("left"), to);
    EXPECT_GT(author.editor.viewer()->plan().lift(1), 0.5f);
    EXPECT_LT(glm::distance(author.pixel_of("left"), to), 1);
    EXPECT_LT(glm::distance(author.pixel_of("base"), base), 0.1f);
}

TEST(StudioPointer, AHandleMovesTheWholeSelectionAlongItsAxisAlone) {
    Author author;
    author.select({"left", "right"});
    const Vec3 left = author.vector_of("left");
    const Vec3 right = author.vector_of("right");
    const AxisHandle handle = author.editor.handles().at(2);
    author.drag(handle.tip, handle.tip + Vec2(0, 60));
    const Vec3 travel = author.vector_of("left") - left;
    EXPECT_EQ(Vec2(travel), Vec2(0));
    EXPECT_GT(travel.z, 0.1f);
    EXPECT_LT(glm::distance(author.vector_of("right") - right, travel), 0.002f);
}

TEST(StudioPointer, OnAnAssembledModelOnlyASelectedPartIsDraggedAndItGoesWhereItIsDropped) {
    Author author;
    author.editor.set_explode(0);
    author.settle();
    const float azimuth = author.editor.viewer()->orbit().azimuth;
    author.drag(author.pixel_of("lid"), author.pixel_of("lid") + Vec2(30, 0));
    EXPECT_NE(author.editor.viewer()->orbit().azimuth, azimuth);
    EXPECT_FALSE(author.document().can_undo());

    author.click("lid");
    const Vec2 from = author.pixel_of("lid");
    author.drag(from, from + Vec2(0, -40));
    EXPECT_EQ(author.editor.explode(), 1);
    EXPECT_NEAR(author.pixel_of("lid").y, from.y - 40, 1);
}

TEST(StudioPointer, EscapeDropsADrag) {
    Author author;
    const Vec3 before = author.middle_of("lid");
    author.editor.press({author.pixel_of("lid")});
    author.editor.move(author.pixel_of("lid") + Vec2(80, 0));
    EXPECT_NE(author.middle_of("lid"), before);
    author.perform("escape");
    author.editor.release();
    EXPECT_EQ(author.middle_of("lid"), before);
    EXPECT_FALSE(author.document().can_undo());
}

TEST(StudioParts, MergingKeepsWordsAndSeparatingGivesThePartsBack) {
    Author author;
    author.select({"right"});
    author.enter("Summary", "Two lines,\nدو خط");
    author.select({"left", "right"});
    author.perform("merge");
    EXPECT_THAT(author.part("left").nodes, ElementsAre("left", "right"));
    EXPECT_EQ(author.document().content().exhibit.texts[0].summary, "Two lines,\nدو خط");
    author.perform("separate");
    EXPECT_EQ(author.part("right").label, "Right");
    EXPECT_EQ(author.document().selection(), (PartNames{"left", "right"}));
}

TEST(StudioParts, TheLastShownPartCannotBeHidden) {
    Author author;
    author.perform("selectAll");
    author.perform("hide");
    EXPECT_EQ(author.status(), "At least one part must be shown.");
    EXPECT_FALSE(author.document().can_undo());
}

TEST(StudioParts, AGroupIsNamedAndXrayedAndGoesWithItsLastPart) {
    Author author;
    author.select({"left", "right"});
    author.perform("group");
    author.enter("Group name", "Sides");
    author.enter("X-ray sees through it", "on");
    EXPECT_THAT(author.sidecar().groups, ElementsAre(exhibit::Group{"group-1", "Sides", 0, Vec3(0), true}));
    EXPECT_TRUE(author.editor.is_xray_on());
    EXPECT_THAT(listed_parts(author.sidecar()), ElementsAre(0, 2, 1, 3));
    author.perform("ungroup");
    EXPECT_TRUE(author.sidecar().groups.empty());
}

TEST(StudioParts, ALabelIsNeededAndOtherWordsMayBeEmptied) {
    Author author;
    author.select({"lid"});
    author.enter("Label", " ");
    EXPECT_EQ(author.status(), "Label must not be blank.");
    author.enter("Fun fact", "It lifts.");
    author.enter("Fun fact", "");
    EXPECT_EQ(author.document().content(), project_of(*row_of_blocks()));
    author.enter("Summary", std::string(2001, 'a'));
    EXPECT_THAT(author.status(), HasSubstr("2000 characters"));
}

TEST(StudioParts, NumbersAreSharesOfTheModelsLongestSide) {
    Author author;
    author.select({"lid"});
    author.enter("Forward", "-12,5 %");
    EXPECT_EQ(author.vector_of("lid").z, -0.5f);
    EXPECT_EQ(fields_of(author.document(), author.editor.model_size()).travel[2].value, "-12.5");
}

TEST(StudioStages, PartsTakeANewStageWhichCanBeMovedEarlier) {
    Author author;
    author.select({"lid"});
    author.editor.apply(staging(author.document(), 99));
    EXPECT_THAT(stages_of(author.sidecar()), ElementsAre(ElementsAre(0, 2), ElementsAre(3)));
    author.editor.apply(delaying_stage(author.document(), 0));
    EXPECT_THAT(stages_of(author.sidecar()), ElementsAre(ElementsAre(3), ElementsAre(0, 2)));
    const exhibit::ExplodePlan& plan = author.editor.viewer()->plan();
    EXPECT_EQ(plan.offset_of(3, 0.5f), plan.offset_of(3, 1));
    EXPECT_EQ(plan.offset_of(0, 0.5f), Vec3(0));
}

TEST(StudioViews, APartsViewFollowsItWhenItMovesOrTheModelIsLifted) {
    Author author;
    author.select({"lid"});
    author.perform("look");
    author.perform("setView");
    const auto aim = [&] {
        return author.part("lid").view.value_or(exhibit::Viewpoint{}).target - author.middle_of("lid");
    };
    const Vec3 before = aim();
    author.enter("Across", "80");
    author.select({"left"});
    author.enter("Up", "-100");
    EXPECT_FLOAT_EQ(author.editor.viewer()->plan().lift(1), 4);
    EXPECT_LT(glm::distance(aim(), before), 1e-4f);
}

TEST(StudioViews, TheOpeningViewIsSetAndCleared) {
    Author author;
    author.drag({2, 2}, {102, 2});
    author.perform("setOpeningView");
    EXPECT_NEAR(author.sidecar().azimuth, author.editor.viewer()->orbit().azimuth, 0.001f);
    EXPECT_TRUE(has_opening_view(author.sidecar()));
    author.perform("clearOpeningView");
    EXPECT_FALSE(has_opening_view(author.sidecar()));
}

TEST(StudioViews, APreviewGoesToAPartAsAVisitorDoesAndEditsNothing) {
    Author author;
    author.select({"left"});
    author.perform("hide");
    const Project before = author.document().content();
    author.perform("preview");
    author.perform("next");
    EXPECT_EQ(author.document().selection(), PartNames{"base"});
    EXPECT_EQ(author.editor.viewer()->orbit().target, author.middle_of("base"));
    author.drag(author.pixel_of("base"), author.pixel_of("base") + Vec2(40, 0));
    author.perform("up");
    EXPECT_EQ(author.document().content(), before);
}

TEST(StudioIntake, WorkIsCarriedOverOnlyToTheSameModel) {
    Author author;
    author.enter("Headline", "Blocks");
    const Project& work = author.document().content();
    const Project with_picture = project_of(*row_of_blocks(), "more bytes");
    EXPECT_EQ(carried_over(work, with_picture), (Project{with_picture.model_hash, "row", work.exhibit}));
    EXPECT_FALSE(carried_over(work, project_of(*row_of_blocks(), "more bytes", "another")));
    const gltf::LoadedModel other{{{exhibit::block("left", {})}}, {""}};
    EXPECT_FALSE(carried_over(work, project_of(other, "more bytes")));
}

TEST(StudioIntake, AnExportThatDoesNotFitItsModelIsRefused) {
    const gltf::LoadedModel other{{{exhibit::block("left", {})}}, {""}};
    const auto started = start_project("bytes", other, "row", write_exhibit(project_of(*row_of_blocks()).exhibit));
    EXPECT_THAT(started.error_or(""), HasSubstr("looks like another model"));
}

TEST(StudioDrafts, VersionOneOpensAndALaterOneIsRefused) {
    const Result<Project> project = read_project(R"({"version":1,"modelHash":"00ff-12","modelName":"row",
        "sidecar":"{\"schema\":2,\"model\":\"/models/model.glb\",\"parts\":{\"lid\":{\"label\":\"Lid\"}}}",
        "copyBook":"{\"lid\":{\"summary\":\"On top.\"}}","page":"{\"headline\":\"Row\"}"})");
    ASSERT_TRUE(project) << project.error();
    EXPECT_EQ(project->model_hash, "00ff-12");
    EXPECT_EQ(project->exhibit.texts.at(0).summary, "On top.");
    EXPECT_EQ(read_project(write_project({})), Project{});
    EXPECT_EQ(read_project(R"({"version":2})").error_or(""), "It is from a later release.");
    EXPECT_THAT(read_project(R"({"version":1,"modelHash":"a"})").error_or(""), HasSubstr("modelName"));
}

void act_at_random(Author& author, Random& random) {
    const auto any_of = [&](const auto& list) { return list[random.below(list.size())]; };
    const auto any_part = [&]() -> std::size_t { return random.below(author.sidecar().parts.size()); };
    constexpr std::array labels{"Label", "Summary", "Group name", "Headline", "Credit", "Up", "X-ray sees through it"};
    constexpr std::array texts{"", "on", "-33.3", "\"</script>\\", "一\n二"};
    const std::size_t kind = random.below(10);
    if (kind < 2) {
        author.editor.choose(std::array{any_part()}, any_of(std::array{Choosing::Toggle, Choosing::Range}));
    } else if (kind == 2) {
        author.enter(any_of(labels), any_of(texts));
    } else if (kind == 3) {
        const Vec2 from = author.pixel_of(author.sidecar().parts[any_part()].name.c_str());
        author.drag(from, Vec2(random.below(900), random.below(600)));
    } else if (kind == 4) {
        author.editor.apply(any_of(std::array{staging, delaying_stage})(author.document(), random.below(3)));
    } else if (const std::string_view action = any_of(actions()).name; action != "undo" && action != "redo") {
        author.perform(action);
    }
}

TEST(StudioDrafts, EveryStateReadsBackAndReopensAsAnExportAndUndoRetracesThemAll) {
    EXPECT_TRUE(rc::check([](std::uint32_t seed) {
        Author author;
        Random random(seed);
        const gltf::LoadedModel& loaded = *author.editor.loaded();
        std::vector<Project> states{author.document().content()};
        for (int step = 0; step < 60; ++step) {
            act_at_random(author, random);
            const Project& now = author.document().content();
            if (now == states.back()) continue;
            states.push_back(now);
            RC_ASSERT(read_project(write_project(now)).value() == now);
            RC_ASSERT(start_project("bytes", loaded, "row", write_exhibit(now.exhibit)).value() == now);
            RC_ASSERT(author.editor.viewer()->sidecar() == now.exhibit.sidecar);
        }
        for (std::size_t state = states.size() - 1; state-- > 0;) {
            author.perform("undo");
            RC_ASSERT(author.document().content() == states[state]);
        }
        while (author.document().can_redo()) author.perform("redo");
        RC_ASSERT(author.document().content() == states.back());
    }));
}

}  // namespace
}  // namespace yard::studio
