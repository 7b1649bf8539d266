#include "engine/frame/frame_plan.h"

#include <cmath>
#include <utility>

#include <gmock/gmock.h>

#include "engine/core/random.h"
#include "engine/geometry/file_material.h"
#include "engine/geometry/modeller.h"
#include "engine/scene/box_factory.h"

namespace yard {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Frames : public testing::Test {
protected:
    NodeId add(Vec3 position) { return scene.add(first.make(Vec3(1), {position}, 0)); }
    const ViewPlan& draw(int frames = 1) {
        for (int frame = 0; frame < frames; ++frame) plan.build(scene, {views, {1000, 1000}, quality});
        return plan.views.front();
    }
    /// The x of each node, in the order of drawing.
    [[nodiscard]] std::vector<float> places_in(const std::vector<Batch>& batches) const {
        std::vector<float> places;
        for (const Batch& batch : batches) {
            for (const std::uint32_t slot : plan.list.slots().subspan(batch.first, batch.count))
                places.push_back(plan.index.instances()[slot].position.x);
        }
        return places;
    }

    BoxFactory first{{}};
    BoxFactory second{{}};
    std::vector<View> views{{{.offset = {0, 20, 20}, .half_height_m = 10}}};
    Quality quality = Quality::High;
    Scene scene;
    FramePlan plan;
};

TEST_F(Frames, CopiesOfAMeshAreOneDrawAndWhatIsOutOfViewIsNone) {
    for (const float x : {0, 2, 100}) add({x, 0, 0});
    scene.add(second.make(Vec3(1), {{1, 0, 0}}, 0));
    scene.frame_nodes.push_back(first.make(Vec3(1), {{3, 0, 0}}, 0));
    EXPECT_EQ(draw().draws.solids.size(), 2);
    EXPECT_THAT(places_in(draw().draws.solids), ElementsAre(0, 2, 3, 1));
}

TEST_F(Frames, AFilesMeshIsNeverSimplifiedAndItsMaterialMayMakeItTranslucent) {
    Modeller model;
    model.patch({}, circle(1, 200));
    const MeshHandle disc = model.finish();
    ASSERT_THAT(lods_of(*disc), testing::Not(IsEmpty()));
    using enum FileMaterial::Alpha;
    for (float x = 0; const FileMaterial& material :
                      std::vector<FileMaterial>{{.alpha = CutOut}, {.alpha = Blended}, {.transmission = 1}}) {
        const auto mesh = std::make_shared<Mesh>(*disc);
        mesh->file_material = std::make_shared<FileMaterial>(material);
        scene.add({.mesh = mesh, .pose = {{x++, 0, 0}}});
    }
    EXPECT_THAT(places_in(draw().draws.solids), ElementsAre(0));
    EXPECT_THAT(places_in(draw().draws.translucent), ElementsAre(1, 2));
    EXPECT_THAT(plan.index.meshes[0].lods, IsEmpty());
}

TEST_F(Frames, AViewSeesTheSkyOnlyIfItsTopEdgeRises) {
    EXPECT_FALSE(draw().eye.sees_sky());
    // The top edge is 26.6 degrees above the middle.
    const auto sees_sky_from = [&](float dip_degrees) {
        const Vec3 offset = 20.0f * Vec3(0, std::sin(radians(dip_degrees)), std::cos(radians(dip_degrees)));
        views[0].camera = {.offset = offset, .half_height_m = 10, .projection = Projection::Perspective};
        return draw().eye.sees_sky();
    };
    EXPECT_TRUE(sees_sky_from(25));
    EXPECT_FALSE(sees_sky_from(28));
}

TEST_F(Frames, WhatIsWhollyBehindAnOccluderIsNotDrawnUnlessItIsOutlined) {
    views[0].camera = {
        .target = {0, 1, 0}, .offset = {0, 0, 10}, .half_height_m = 10, .projection = Projection::Perspective};
    // Behind it; before it; over it; and showing past each end.
    for (const Vec3 place : {Vec3(0, 1, -10), Vec3(1, 1, 2), Vec3(2, 5, -10), Vec3(8, 1, -10), Vec3(-8, 1, -10)})
        add(place);
    scene.edit(add({3, 1, -10}), [](Node& node) { node.outline = 0; });
    for (const float end : {-4.0f, 4.0f}) {
        scene.occluders = {{{end, 0}, {-end, 0}, 3}};
        EXPECT_THAT(places_in(draw().draws.solids), testing::UnorderedElementsAre(1, 2, 8, -8, 3));
    }
}

TEST_F(Frames, AStillSceneUploadsNothingAndDrawsNoShadows) {
    for (int x = 0; x < 1000; ++x) add({x, 0, 0});
    scene.frame_nodes.push_back(first.make(Vec3(1), {}, 0));
    EXPECT_TRUE(draw().shadows.redraws_still);
    views[0].camera.target.x += 0.5f;
    EXPECT_EQ(draw().shadows.restored.z, 0);
    EXPECT_THAT(plan.index.changed_rows(), IsEmpty());
}

TEST_F(Frames, ANodeThatMovesCostsItsOwnRowAndItsOwnPatchOfShadowUntilItRests) {
    const NodeId id = add({});
    for (int x = 1; x < 1000; ++x) add({x, 0, 0});
    draw();
    scene.move(id, {{0.25f, 0, 0}});
    EXPECT_THAT(places_in(draw().shadows.still.solids), testing::Not(testing::Contains(0.25f)));
    scene.move(id, {{0.5f, 0, 0}});
    const SunShadows& shadows = draw().shadows;
    EXPECT_FALSE(shadows.redraws_still);
    EXPECT_THAT(places_in(shadows.moving.solids), ElementsAre(0.5f));
    EXPECT_THAT(shadows.restored.z, testing::AllOf(testing::Gt(0), testing::Lt(shadows.tile.z / 8)));
    EXPECT_THAT(plan.index.changed_rows(), ElementsAre(0));

    draw(SceneIndex::frames_to_rest - 1);
    EXPECT_TRUE(shadows.redraws_still);
    EXPECT_THAT(places_in(shadows.still.solids), testing::Contains(0.5f));
    EXPECT_THAT(plan.index.moving(), IsEmpty());
}

TEST_F(Frames, FadingANodeKeepsItsShadow) {
    const NodeId id = add({});
    draw();
    scene.edit(id, [](Node& node) { node.opacity = 0.3f; });
    EXPECT_EQ(draw().shadows.restored.z, 0);
    EXPECT_EQ(plan.views[0].draws.translucent.size(), 1);
}

TEST_F(Frames, AfterAnyChangesItDrawsWhatAFreshPlanWould) {
    Random random(22);
    std::vector<NodeId> ids{add({})};
    for (int frame = 0; frame < 400; ++frame) {
        const auto place = [&] { return Vec3(random.between(-30, 30), 0, random.between(-30, 30)); };
        for (int change = frame == 200 ? Scene::remembered_changes * 3 : random.below(4); change > 0; --change) {
            const NodeId id = ids[random.below(ids.size())];
            const std::uint32_t kind = random.below(frame == 200 ? 1 : 6);
            if (kind == 0) scene.move(id, {place()});
            if (kind == 1) scene.remove(id);
            if (kind == 2) scene.edit(id, [&](Node& node) { node.opacity = random.below(2); });
            if (kind == 3) scene.set(id, second.make(Vec3(2), {place()}, 0));
            if (kind > 3) ids.push_back(add(place()));
        }
        scene.frame_nodes.assign(random.below(3), first.make(Vec3(1), {place()}, 0));
        const std::vector<float> kept = places_in(draw().draws.solids);
        FramePlan old = std::exchange(plan, {});
        ASSERT_THAT(places_in(draw().draws.solids), testing::UnorderedElementsAreArray(kept)) << "frame " << frame;
        plan = std::move(old);
    }
}

TEST_F(Frames, SomethingJustOutOfViewStillCastsItsShadow) {
    add({-12, 3, 0});
    EXPECT_THAT(draw().draws.solids, IsEmpty());
    EXPECT_EQ(plan.views[0].shadows.still.solids.size(), 1);
}

TEST_F(Frames, GlassIsDrawnFromBackToFrontAndUpperGroundBeforeLower) {
    for (const float z : {2, -2, 4}) scene.edit(add({z, 0, z}), [](Node& node) { node.opacity = 0.5f; });
    for (const float y : {-3, -1, -2})
        scene.edit(scene.add(first.make({50, 1, 50}, {{y, y, 0}}, 0)), [](Node& node) { node.casts_shadow = false; });
    EXPECT_THAT(places_in(draw().draws.translucent), ElementsAre(-2, 2, 4));
    EXPECT_THAT(places_in(draw().draws.solids), ElementsAre(-1, -2, -3));
}

TEST_F(Frames, ShadowsFollowTheCameraByWholeTexelsAndAreSeldomRedrawn) {
    int redraws = 0;
    for (int frame = 0; frame < 300; ++frame) {
        views[0].camera.target += Vec3(0.13f, 0, 0.07f);
        const SunShadows& shadows = draw().shadows;
        redraws += shadows.redraws_still ? 1 : 0;
        const Vec2 origin = Vec2(shadows.sun.world_to_clip[3]) * (shadows.tile.z / 2.0f);
        EXPECT_LT(glm::distance(origin, glm::round(origin)), 0.02f);
    }
    EXPECT_THAT(redraws, testing::AllOf(testing::Gt(5), testing::Lt(20)));
}

TEST_F(Frames, EachViewDrawsWhatItSeesWithShadowsOfItsOwn) {
    add({100, 0, 0});
    add({});
    scene.edit(add({1, 0, 0}), [](Node& node) { node.viewers = viewers::view(2); });
    views.resize(3, views[0]);
    views[1].camera.target.x = 100;
    draw();
    EXPECT_THAT(places_in(plan.views[0].draws.solids), ElementsAre(0));
    EXPECT_THAT(places_in(plan.views[1].draws.solids), ElementsAre(100));
    EXPECT_THAT(places_in(plan.views[2].draws.solids), ElementsAre(0, 1));
    EXPECT_THAT(places_in(plan.views[1].shadows.still.solids), ElementsAre(100));
    EXPECT_EQ(plan.views[1].shadows.texel_m, plan.views[0].shadows.texel_m);
    EXPECT_NE(plan.views[1].shadows.tile, plan.views[0].shadows.tile);
}

TEST_F(Frames, TheFirstFrameRefinesNothingAndTheNextFewOneStepEach) {
    const NodeId loose = scene.add([&] {
        Node node = first.make(Vec3(1), {}, 0);
        node.is_loose = true;
        return node;
    }());
    add({2, 0, 0});
    views[0].camera.projection = Projection::Perspective;
    scene.look.surroundings = {.area = {Vec3(-9, 0, -9), Vec3(9)}, .probe = y_axis};
    draw();
    EXPECT_THAT(plan.refinement.steps, IsEmpty());
    int frames = 0;
    for (; plan.is_refining(); ++frames) {
        draw();
        ASSERT_EQ(plan.refinement.steps.size(), 1);
        EXPECT_THAT(places_in(plan.refinement.steps[0].draws.solids), testing::Each(2));
    }
    EXPECT_EQ(frames, 13);
    EXPECT_TRUE(plan.refinement.has_occlusion && plan.refinement.has_probe && plan.refinement.distant_sun);

    scene.look.surroundings.area.max.x += 1;
    draw();
    EXPECT_TRUE(plan.refinement.has_occlusion);
    draw(6);

    scene.move(loose, {x_axis});
    draw();
    EXPECT_FALSE(plan.is_refining());
    scene.look.lighting.sky = 0x102030;
    draw();
    EXPECT_EQ(plan.refinement.steps.at(0).kind, RefinementStep::Kind::ProbeFace);
}

TEST_F(Frames, OnlyHighQualityHasAMirrorAndItShowsOnlyWhatIsAboveIt) {
    add({1, 2, 0});
    add({2, -2, 0});
    scene.look.surroundings.mirror_height_m = 0;
    EXPECT_THAT(places_in(draw().mirrored.solids), ElementsAre(1));
    quality = Quality::Medium;
    EXPECT_FALSE(draw().mirror);
}

TEST_F(Frames, ALightIsListedInEveryCellThatItReaches) {
    Random random(3);
    const auto point = [&] { return Vec3(random.between(-9, 9), random.between(0, 3), random.between(-9, 9)); };
    for (int light = 0; light < 40; ++light) {
        scene.frame_lights.push_back({.position = point(),
                                      .range_m = random.between(1, 4),
                                      .direction = glm::normalize(point() - y_axis),
                                      .cone_degrees = random.between(10, 120)});
    }
    draw();
    const LightGrid& grid = plan.light_grid;
    ASSERT_EQ(grid.lights.size(), 40);
    int lit = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        const Vec3 at = point();
        for (std::uint8_t number = 0; const Light& light : grid.lights) {
            ++number;
            const Vec3 ray = at - light.position;
            if (glm::length(ray) > light.range_m ||
                glm::dot(glm::normalize(ray), light.direction) < std::cos(radians(light.cone_degrees)))
                continue;
            const glm::ivec2 cell = (on_ground(at) - grid.origin) * grid.cells_per_metre;
            ASSERT_THAT(grid.cells[cell.y * LightGrid::cells_across + cell.x], testing::Contains(number));
            ++lit;
        }
    }
    EXPECT_GT(lit, 500);
}

TEST_F(Frames, AModelsLightGoesWithItsNodeAndItsSwitch) {
    Modeller lamp;
    lamp.light({.position = y_axis, .lamp = Lamp::Night});
    const MeshHandle mesh = lamp.finish();
    scene.add({.mesh = mesh, .pose = {x_axis}, .scale = 2});
    scene.add({.mesh = mesh, .pose = {x_axis * 500.0f}});
    draw();
    EXPECT_THAT(plan.light_grid.lights, IsEmpty());
    scene.look.lighting.lamps = std::to_underlying(Lamp::Night);
    draw();
    ASSERT_EQ(plan.light_grid.lights.size(), 1);
    EXPECT_EQ(plan.light_grid.lights[0].position, Vec3(1, 2, 0));
}

TEST_F(Frames, WhatIsSmallOnScreenHasFewerTrianglesAndLowQualityFewerStill) {
    Modeller ball;
    ball.ball({}, 1, 64);
    scene.add({.mesh = ball.finish(), .casts_shadow = false});
    const auto triangles_at = [&](float half_height_m) {
        views[0].camera.half_height_m = half_height_m;
        draw(2);
        return plan.triangles();
    };
    const std::size_t near = triangles_at(1);
    const std::size_t far = triangles_at(10);
    EXPECT_LT(far, near / 3);
    quality = Quality::Low;
    EXPECT_LT(triangles_at(10), far / 2);
}

}  // namespace
}  // namespace yard
