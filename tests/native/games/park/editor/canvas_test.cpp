#include "games/park/editor_view/canvas.h"

#include "games/park/editor/workbench.h"
#include "support/frames.h"
#include "support/present.h"

namespace yard::park::editor {
namespace {

class Drawing : public Builder {
protected:
    /// The first node at a place that is lower than the marks, which float.
    std::optional<Node> node_at(DVec2 place) {
        canvas.show(editor, nullptr);
        for (const Node& node : all_nodes(canvas.scene())) {
            if (on_ground(node.pose.position) == Vec2(place) && node.pose.position.y < 10) return node;
        }
        return std::nullopt;
    }

    Canvas canvas;
};

TEST_F(Drawing, LayersOrderThePlanAndLeaveHeightsAlone) {
    place("house", {1, 1});
    place("floor", {2, 2});
    EXPECT_GT(test::present(node_at({1, 1})).layer, test::present(node_at({2, 2})).layer);
    run("toFront");
    EXPECT_LT(test::present(node_at({1, 1})).layer, test::present(node_at({2, 2})).layer);
    EXPECT_FLOAT_EQ(test::present(node_at({2, 2})).pose.position.y, -0.15f);
}

TEST_F(Drawing, AHiddenItemIsGoneFromThePlanButNotFromThe3dPreview) {
    place("house", {1, 1});
    run("hide");
    EXPECT_FALSE(node_at({1, 1}));
    run("toggle3d");
    EXPECT_TRUE(node_at({1, 1}));
    EXPECT_EQ(canvas.scene().layers, 0);
}

TEST_F(Drawing, AModelTakesInAPartInThePlanAndThePreviewAlike) {
    place("curb", {1, 1});
    type("curb-1", "Look", "bench");
    place("curb", {2, 1});
    type("curb-2", "Look", "part");
    for (int view = 0; view < 2; ++view) {
        EXPECT_NEAR(test::present(node_at({1.5, 1})).local_bounds().size().x, 6, 0.01);
        EXPECT_FALSE(node_at({1, 1}));
        EXPECT_FALSE(node_at({2, 1}));
        run("toggle3d");
    }
}

TEST_F(Drawing, OnlyThe3dPreviewShowsTheMapsMood) {
    maps::Map dark = map();
    dark.mood = maps::Mood::Night;
    Workbench at_night(dark);
    canvas.show(editor, nullptr);
    const Lighting plain = canvas.scene().look.lighting;
    canvas.show(at_night.editor, nullptr);
    EXPECT_EQ(canvas.scene().look.lighting, plain);
    at_night.run("toggle3d");
    canvas.show(at_night.editor, nullptr);
    EXPECT_EQ(canvas.scene().look.lighting, models::style_of(maps::Mood::Night).look.lighting);
}

TEST_F(Drawing, APreviewIsTranslucentUntilItIsPlaced) {
    editor.use_card("van");
    editor.move(pixel_of({1.1, 0.9}));
    EXPECT_LT(test::present(node_at({1, 1})).opacity, 1);
    click({1.1, 0.9});
    EXPECT_EQ(test::present(node_at({1, 1})).opacity, 1);
}

TEST_F(Drawing, TheCameraSeesEachPointWhereThePointerFindsIt) {
    editor.resize({900, 500});
    for (int view = 0; view < 2; ++view) {
        canvas.show(editor, nullptr);
        const Vec2 screen = canvas.camera().to_screen(at_height(editor.viewport().ground_at({675, 375}), 0));
        EXPECT_LT(glm::distance(screen, Vec2(0.5, -0.5)), 1e-4);
        run("toggle3d");
    }
}

}  // namespace
}  // namespace yard::park::editor
