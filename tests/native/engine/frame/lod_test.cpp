#include "engine/frame/lod.h"

#include <gtest/gtest.h>

#include "engine/geometry/modeller.h"
#include "engine/scene/picking.h"

namespace yard {
namespace {

/// How far a ray goes before it meets the mesh, if it does.
std::optional<float> depth_in(const MeshHandle& mesh, const Ray& ray) { return distance_to_surface(ray, {mesh}); }

TEST(Lods, StayWithinTwiceTheirErrorOfTheSurface) {
    Modeller model;
    model.ball({}, 1, 48);
    const MeshHandle mesh = model.finish();
    const std::vector<Lod> lods = lods_of(*mesh);
    ASSERT_GE(lods.size(), 4);
    for (const Lod& lod : lods) {
        for (const Vec3 way : {Vec3(1, 0.2f, 0.3f), Vec3(-0.4f, 1, 0.1f), Vec3(0.3f, -0.5f, -1)}) {
            const Ray ray{glm::normalize(way) * 2.0f, -glm::normalize(way)};
            EXPECT_NEAR(depth_in(lod.mesh, ray).value_or(9), depth_in(mesh, ray).value_or(0), 2 * lod.error_m);
        }
    }
}

TEST(Lods, LoseBoltsButNeverLetAPaneSinkIntoItsWall) {
    Modeller model;
    model.box({}, 10, 6, 4, 0.05f);
    model.box({.colour = 0x0000ff}, 3, 3, 0.06f).at(0, 0, 2);
    model.ball({.colour = 0xff0000}, 0.03f).at(-4, 2, 2).repeat(20, 0.4f, 0, 0);
    const std::vector<Lod> lods = lods_of(*model.finish());
    ASSERT_FALSE(lods.empty());
    for (const Vertex& vertex : lods.back().mesh->vertices) EXPECT_NE(vertex.colour[2], 0);
    for (const Lod& lod : lods) {
        for (const float aside : {-1.2f, 0.1f, 1.2f})
            EXPECT_LT(depth_in(lod.mesh, {{aside, aside / 2, 3}, -z_axis}).value_or(9), 1);
    }
}

TEST(Lods, KeepTheirTexture) {
    Modeller model;
    model.ball({}, 1, 24);
    const MeshHandle mesh = model.finish(std::make_shared<Texture>(), x_axis * 2.0f, y_axis);
    const MeshHandle coarse = lods_of(*mesh).at(0).mesh;
    EXPECT_EQ(coarse->texture, mesh->texture);
    for (std::size_t at = 0; const Vertex& vertex : coarse->vertices)
        EXPECT_EQ(coarse->texture_coordinates.at(at++), Vec2(vertex.position.x / 2, vertex.position.y));
}

}  // namespace
}  // namespace yard
