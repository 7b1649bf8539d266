#include <gmock/gmock.h>

#include "engine/scene/box_factory.h"
#include "engine/scene/camera.h"
#include "engine/scene/precipitation.h"

namespace yard {
namespace {

constexpr std::array<Colour, 1> white{0xffffff};

Node box_at(Vec3 position) { return BoxFactory({}).make(Vec3(1), {position}, 0); }

TEST(Scene, ARemovedNodesHandleNeverReachesTheNodeThatTakesItsSlot) {
    Scene scene;
    const NodeId removed = scene.add(box_at({1, 0, 0}));
    scene.remove(removed);
    const NodeId added = scene.add(box_at({2, 0, 0}));
    ASSERT_EQ(added.slot, removed.slot);
    scene.move(removed, {{9, 9, 9}});
    scene.remove(removed);
    EXPECT_FALSE(scene.contains(removed));
    EXPECT_FALSE(scene.contains({}));
    ASSERT_TRUE(scene.contains(added));
    EXPECT_EQ(scene[added].pose.position, Vec3(2, 0, 0));
}

TEST(Scene, AChangeThatChangesNothingIsNotCounted) {
    Scene scene;
    const NodeId id = scene.add(box_at({1, 0, 0}));
    scene.move(id, scene[id].pose);
    scene.edit(id, [](Node& node) { node.opacity = 1; });
    EXPECT_EQ(scene.change_count(), 1);
    scene.edit(id, [](Node& node) { node.opacity = 0.5f; });
    EXPECT_EQ(scene.change_count(), 2);
}

TEST(TyreMarks, LieOnAWallAsOnAFloorAndDoNotJoinAcrossAJump) {
    TyreMarks marks;
    TyreTrack track;
    for (const float height : {0.0f, 0.1f, 0.5f, 30.0f})
        track.roll_to(marks, y_axis * height, x_axis, {.width_m = 0.2f});
    ASSERT_EQ(marks.ring().size(), 1);
    EXPECT_EQ(marks.ring()[0].along, y_axis * 0.25f);
    EXPECT_EQ(glm::abs(marks.ring()[0].across), z_axis * 0.1f);
}

TEST(TyreMarks, TheOldestGiveWay) {
    TyreMarks marks;
    for (Colour mark = 0; mark <= TyreMarks::capacity; ++mark) marks.add({.colour = mark});
    ASSERT_EQ(marks.ring().size(), TyreMarks::capacity);
    EXPECT_EQ(marks.ring()[0].colour, TyreMarks::capacity);
}

TEST(Precipitation, FallsAndHoldsItsPlaceAsTheViewMoves) {
    const auto drop_at = [](float seconds, Vec3 centre) {
        Scene scene;
        scene.begin_frame(seconds);
        add_precipitation(scene, {.count = 1, .velocity = -y_axis, .colours = white}, centre, Vec3(100));
        return scene.sprites.at(0).centre;
    };
    EXPECT_LT(glm::distance(drop_at(0, {}), drop_at(0, {0.5f, 0, 0.5f})), 1e-3f);
    EXPECT_NEAR(drop_at(1, {}).y - drop_at(0, {}).y, -1, 0.31f);
}

TEST(Picking, ARayThroughANodesPlaceOnScreenHitsIt) {
    const Node node = box_at({3, 1, -2});
    Camera camera{.offset = {0, 20, 20}, .half_height_m = 10, .aspect = 1.6f};
    for (const Projection projection : {Projection::Orthographic, Projection::Perspective}) {
        camera.projection = projection;
        const Vec2 screen = camera.to_screen(node.pose.position);
        EXPECT_TRUE(distance_to_box(camera.ray_through(screen), node));
        EXPECT_FALSE(distance_to_box(camera.ray_through(screen + Vec2(0.1f, 0)), node));
    }
}

TEST(Rays, OneAlongAFaceOfABoxHasATrueDistanceOrNone) {
    for (const float x : {-1.0f, 1.0f})
        EXPECT_EQ(distance_to_box(Ray{{x, 5, 0}, {0, -1, 0}}, Bounds{Vec3(-1), Vec3(1)}).value_or(4), 4);
}

TEST(Boxes, ASlabHasItsSizeEvenWhenThinnerThanItsBevel) {
    const Vec3 size(90, 0.01f, 3);
    EXPECT_LT(glm::distance(BoxFactory({}).make(size, {}, 0).local_bounds().size(), size), 1e-4f);
}

}  // namespace
}  // namespace yard
