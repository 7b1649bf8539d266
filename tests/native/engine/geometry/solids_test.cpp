#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "engine/geometry/footprint.h"
#include "engine/geometry/modeller.h"

namespace yard {
namespace {

/// Right only if the surface is closed and every face points outward.
float volume_of(const Modeller& model) {
    const MeshHandle mesh = model.finish();
    const auto corner = [&](std::size_t at) { return mesh->vertices[mesh->indices[at]].position + Vec3(1, 2, 3); };
    float volume = 0;
    for (std::size_t at = 0; at < mesh->indices.size(); at += 3) {
        volume += glm::dot(corner(at), glm::cross(corner(at + 1), corner(at + 2))) / 6;
    }
    return volume;
}

TEST(Solids, AreClosedAndFaceOutwardHoweverTheyAreWoundOrMirrored) {
    Outline ell{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}};
    for (int winding = 0; winding < 2; ++winding) {
        std::ranges::reverse(ell);
        Modeller extruded;
        extruded.side({}, ell, 2).and_mirror_z();
        EXPECT_NEAR(volume_of(extruded), 12, 1e-3);
        Modeller swept;
        swept.sweep({}, ell, {{0, 0}, {5, 0}});
        EXPECT_NEAR(volume_of(swept), 15, 1e-3);
    }
    Modeller ball;
    ball.ball({}, 1, 64);
    EXPECT_NEAR(volume_of(ball), 4 * pi / 3, 0.03);
    Modeller bar;
    bar.tube({}, {{0, 0, 0}, {0, 3, 4}}, 1, 64);
    EXPECT_NEAR(volume_of(bar), 5 * pi, 0.05);
}

TEST(Solids, ABevelRoundsTheEdgesAndLeavesTheFacesFlat) {
    Modeller model;
    model.box({}, 2, 2, 2, 0.05f);
    EXPECT_NEAR(volume_of(model), 8 - 12 * 2 * 0.05 * 0.05 / 2, 0.002);
    const MeshHandle mesh = model.finish();
    EXPECT_EQ(mesh->bounds.size(), Vec3(2));
    for (const Vertex& vertex : mesh->vertices) {
        if (vertex.position.y == 1) EXPECT_GT(vertex.normal[1], 0.99 * INT16_MAX);
    }
}

TEST(Triangulation, CoversAConcavePolygonExactlyOnce) {
    EXPECT_TRUE(rc::check([] {
        Outline star = circle(1, *rc::gen::inRange(3, 40));
        for (Vec2& point : star) point *= *rc::gen::inRange(1, 9);
        const std::vector<std::uint32_t> corners = triangulate(star);
        float covered = 0;
        for (std::size_t at = 0; at < corners.size(); at += 3) {
            covered += std::abs(signed_area(Outline{star[corners[at]], star[corners[at + 1]], star[corners[at + 2]]}));
        }
        RC_ASSERT(std::abs(covered - signed_area(star)) < 1e-3f);
    }));
}

TEST(Footprint, AQuarterTurnTakesTheNoseToPlusX) { EXPECT_EQ(turned({1, 2}, 90), DVec2(2, -1)); }

TEST(Footprint, TurnedCornersOverlapOnlyWhereTheyReallyDo) {
    const Footprint square{{0, 0}, 2, 2};
    EXPECT_TRUE(square.overlaps({{2.3, 0}, 2, 2, 45}));
    EXPECT_FALSE(square.overlaps({{1.8, 1.8}, 2, 2, 45}));
    EXPECT_TRUE(square.overlaps({{0, 0}, 0.1, 9}));
}

}  // namespace
}  // namespace yard
