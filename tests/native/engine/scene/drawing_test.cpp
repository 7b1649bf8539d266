#include <gtest/gtest.h>

#include "engine/scene/box_factory.h"
#include "engine/scene/draw_list.h"

namespace yard {
namespace {

class Drawing : public testing::Test {
protected:
    Node& add(const BoxFactory& box_factory, Vec3 position) {
        return scene.nodes.emplace_back(box_factory.make(Vec3(1), {position}, 0));
    }
    void build() {
        list.build(scene, std::array{View{camera}}, sun_camera(std::array{View{camera}}, scene.lighting, 1024));
    }

    BoxFactory first{{}};
    BoxFactory second{{}};
    Camera camera{.offset = {0, 20, 20}, .half_height_m = 10};
    Scene scene;
    DrawList list;
};

TEST_F(Drawing, CopiesOfAMeshAreOneDrawAndWhatIsOutOfViewIsNone) {
    for (int x = -3; x <= 3; ++x) add(x % 2 == 0 ? first : second, {x, 0, 0});
    add(first, {100, 0, 0});
    build();
    ASSERT_EQ(list.of_view[0].solids.size(), 2);
    EXPECT_EQ(list.of_view[0].solids[0].count + list.of_view[0].solids[1].count, 7);
}

TEST_F(Drawing, ANodeThatIsGivenAnotherMeshJoinsItsDraw) {
    for (int x = 0; x < 4; ++x) add(x < 3 ? first : second, {x, 0, 0});
    build();
    scene.nodes[1].mesh = scene.nodes[3].mesh;
    build();
    ASSERT_EQ(list.of_view[0].solids.size(), 2);
    EXPECT_EQ(list.of_view[0].solids[0].count, 2);
}

TEST_F(Drawing, SomethingJustOutOfViewStillCastsItsShadow) {
    add(first, {-12, 3, 0});
    build();
    EXPECT_TRUE(list.of_view[0].solids.empty());
    EXPECT_EQ(list.shadows.size(), 1);
}

TEST_F(Drawing, TheSunSharesAViewsInstancesOnlyWhereItSeesTheSameCopies) {
    for (int x = 0; x < 3; ++x) add(first, {x, 0, 0});
    build();
    EXPECT_EQ(list.instances.size(), 3);
    EXPECT_EQ(list.shadows.at(0).count, 3);

    scene.nodes[0].casts_shadow = false;
    scene.nodes[2].opacity = 0.5f;
    build();
    const auto places_of = [&](const Batch& batch) {
        std::vector<float> places(batch.count);
        for (std::uint32_t at = batch.first; float& x : places) x = list.instances.at(at++).position_and_scale.x;
        return places;
    };
    EXPECT_EQ(places_of(list.of_view[0].solids.at(0)), (std::vector<float>{0, 1}));
    EXPECT_EQ(places_of(list.of_view[0].glass.at(0)), (std::vector<float>{2}));
    EXPECT_EQ(places_of(list.shadows.at(0)), (std::vector<float>{1, 2}));
}

TEST_F(Drawing, GlassIsDrawnFromBackToFront) {
    add(first, {0, 0, 2}).opacity = 0.5f;
    add(second, {0, 0, -2}).opacity = 0.5f;
    add(second, {0, 0, 4}).opacity = 0.5f;
    build();
    std::vector<float> depths;
    depths.reserve(list.of_view[0].glass.size());
    for (const Batch& batch : list.of_view[0].glass) depths.push_back(list.instances[batch.first].position_and_scale.z);
    EXPECT_EQ(depths, (std::vector<float>{-2, 2, 4}));
}

TEST_F(Drawing, ShadowsMoveByWholeTexelsAsTheCameraGlides) {
    const auto texel_of_origin = [&] {
        return sun_camera(std::array{View{camera}}, scene.lighting, 1024).to_screen({}) * 512.0f;
    };
    for (int frame = 0; frame < 50; ++frame) {
        camera.target += Vec3(0.013f, 0, 0.007f);
        EXPECT_LT(glm::distance(texel_of_origin(), glm::round(texel_of_origin())), 0.02f);
    }
}

TEST_F(Drawing, ARayThroughANodesPlaceOnScreenHitsIt) {
    const Node node = add(first, {3, 1, -2});
    camera.aspect = 1.6f;
    for (const Projection projection : {Projection::Orthographic, Projection::Perspective}) {
        camera.projection = projection;
        const Vec2 screen = camera.to_screen(node.pose.position);
        EXPECT_TRUE(distance_to_box(camera.ray_through(screen), node));
        EXPECT_FALSE(distance_to_box(camera.ray_through(screen + Vec2(0.1f, 0)), node));
    }
}

TEST_F(Drawing, ASlabHasItsSizeEvenWhenThinnerThanItsBevel) {
    const Vec3 size(90, 0.01f, 3);
    EXPECT_LT(glm::distance(first.make(size, {}, 0).local_bounds().size(), size), 1e-4f);
}

TEST_F(Drawing, EachViewDrawsWhatItSeesAndAllShareTheShadows) {
    for (const float x : {0, 1, 2, 100}) add(first, {x, 0, 0});
    Camera far_away = camera;
    far_away.target.x = 100;
    const std::array views{View{camera}, View{far_away}, View{.camera = camera, .own_node = 2},
                           View{.camera = camera, .least_size = 0.1f}};
    list.build(scene, views, sun_camera(views, scene.lighting, 1024));
    EXPECT_EQ(list.of_view[0].solids.at(0).count, 2);
    EXPECT_EQ(list.of_view[1].solids.at(0).count, 1);
    EXPECT_EQ(list.of_view[2].solids.at(0).count, 3);
    EXPECT_TRUE(list.of_view[3].solids.empty());
    EXPECT_EQ(list.shadows.size(), 1);
}

}  // namespace
}  // namespace yard
