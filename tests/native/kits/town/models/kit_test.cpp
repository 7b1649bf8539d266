#include <string>

#include <gtest/gtest.h>

#include "kits/town/models/model_cache.h"

namespace yard::models {
namespace {

std::vector<std::string> ids_of_assets(bool (*wanted)(const maps::Asset&)) {
    std::vector<std::string> ids;
    for (const maps::Asset& asset : maps::catalogue()) {
        if (wanted(asset)) ids.emplace_back(asset.id);
    }
    return ids;
}

/// How far outside the box a point is; 0 inside.
float distance_to(const maps::Collider& box, Vec3 point) {
    const Vec3 local = Pose{box.centre, rotation_about(y_axis, box.heading)}.to_local(point);
    return glm::length(glm::max(glm::abs(local) - box.size / 2.0f, 0.0f));
}

class Model : public testing::TestWithParam<std::string> {
protected:
    const maps::Asset& asset = *maps::find_asset(GetParam());
    MeshHandle mesh = model_of(asset);
};
using SolidModel = Model;
using DrivenVehicle = Model;

TEST_P(Model, StandsOnTheGroundAndFillsItsSize) {
    const Vec3 size(asset.size);
    // Tiles must meet their neighbours.
    const bool is_tile = asset.rails != nullptr || asset.category == maps::Category::Roads;
    const Vec3 slack = glm::max(size * 0.025f, Vec3(0.04f, 0.02f, 0.04f));
    const Bounds listed{size * Vec3(-0.5f, 0, -0.5f), size * Vec3(0.5f, 1, 0.5f)};
    for (int axis = 0; axis < 3; ++axis) {
        SCOPED_TRACE(testing::Message() << "xyz"[axis]);
        const float tolerance = is_tile ? 0.02f : slack[axis];
        EXPECT_GE(mesh->bounds.min[axis], listed.min[axis] - 0.015f);
        EXPECT_LE(mesh->bounds.max[axis], listed.max[axis] + 0.015f);
        EXPECT_LE(mesh->bounds.min[axis], listed.min[axis] + (axis == 1 ? 0.01f : tolerance));
        EXPECT_GE(mesh->bounds.max[axis], listed.max[axis] - tolerance);
    }
}

TEST_P(Model, IsLightEnoughToRepeatAcrossAMap) {
    const bool is_large = asset.category == maps::Category::Vehicles || asset.category == maps::Category::Buildings;
    EXPECT_LE(mesh->indices.size() / 3, is_large || asset.size.x * asset.size.z > 10 ? 6000 : 1200);
}

TEST_P(SolidModel, DrawsNothingLowWhereACarCanPass) {
    const std::vector<maps::Collider> boxes = maps::colliders_of(asset);
    for (const Vertex& vertex : mesh->vertices) {
        const Vec3 point = vertex.position;
        if (point.y > 2.4f) continue;
        ASSERT_TRUE(std::ranges::any_of(boxes, [&](const auto& box) { return distance_to(box, point) < 0.04f; }))
            << "at " << point.x << ", " << point.y << ", " << point.z;
    }
}

TEST_P(SolidModel, CollidesOnlyWhereSomethingIsDrawn) {
    for (const maps::Collider& box : maps::colliders_of(asset)) {
        EXPECT_TRUE(std::ranges::any_of(
            mesh->vertices, [&](const Vertex& vertex) { return distance_to(box, vertex.position) < 0.02f; }))
            << "about " << box.centre.x << ", " << box.centre.y << ", " << box.centre.z;
    }
}

TEST_P(DrivenVehicle, HasWheelsOfItsListedSizeWithinItsWidth) {
    const DrivenModel parts = driven_model_of(asset);
    EXPECT_NEAR(parts.wheel->bounds.max.y, asset.drive.value_or(maps::Drive{}).wheel_radius_m, 0.015);
    EXPECT_LE(parts.half_track_m + parts.wheel->bounds.max.x, asset.size.x / 2 + 0.015);
    EXPECT_GT(parts.body->bounds.min.y, 0.1);
}

TEST_P(DrivenVehicle, HasBrakeAndReversingLamps) {
    const MeshHandle body = driven_model_of(asset).body;
    for (const Lamp lamp : {Lamp::Brake, Lamp::Reverse}) {
        EXPECT_TRUE(std::ranges::contains(body->vertices, std::to_underlying(lamp), &Vertex::lamp));
    }
}

const auto by_id = [](const auto& info) { return info.param; };
INSTANTIATE_TEST_SUITE_P(ModelCache, Model, testing::ValuesIn(ids_of_assets([](const maps::Asset&) { return true; })),
                         by_id);
INSTANTIATE_TEST_SUITE_P(ModelCache, SolidModel, testing::ValuesIn(ids_of_assets([](const maps::Asset& asset) {
                             return asset.body != maps::Body::None;
                         })),
                         by_id);
INSTANTIATE_TEST_SUITE_P(ModelCache, DrivenVehicle, testing::ValuesIn(ids_of_assets([](const maps::Asset& asset) {
                             return asset.drive.has_value();
                         })),
                         by_id);

}  // namespace
}  // namespace yard::models
