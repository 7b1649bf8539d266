#include <set>

#include <gtest/gtest.h>

#include "kits/town/models/looks/groups.h"
#include "kits/town/models/scenery.h"
#include "support/levels.h"
#include "support/maps.h"

namespace yard::models {
namespace {

using maps::SurfaceLook;

struct Town {
    explicit Town(const maps::Map& map) : layout(maps::layout_of(map)), scenery(map, layout, model_cache, nodes) {}

    [[nodiscard]] const Node& node_of_obstacle(std::size_t index) const {
        return nodes[scenery.node_of(layout.obstacles.at(index))];
    }

    maps::Layout layout;
    ModelCache model_cache;
    std::vector<Node> nodes;
    Scenery scenery;
};

void add_surface(maps::Map& map, SurfaceLook look, DVec3 centre, DVec3 size, bool solid = true) {
    test::add_block(map, centre, size, solid);
    map.surfaces.back().look = look;
}

/// How far the node goes in a direction.
float reach_of(const Node& node, Vec3 direction) {
    float reach = std::numeric_limits<float>::lowest();
    for (const Vertex& vertex : node.mesh->vertices) {
        const Vec3 local = (vertex.position + glm::sign(vertex.position) * node.stretch) * node.scale;
        reach = std::max(reach, glm::dot(node.pose.to_world(local), direction));
    }
    return reach;
}

TEST(Looks, EachFillsItsBoxWhicheverWayThatLies) {
    for (std::size_t look = 0; look < maps::look_names.size(); ++look) {
        for (const DVec3 size : {DVec3(3, 2, 2.5), DVec3(2.5, 2, 3)}) {
            SCOPED_TRACE(maps::look_names[look]);
            maps::Map map = test::open_ground();
            add_surface(map, static_cast<SurfaceLook>(look), {0, 1, 0}, size);
            const Town town(map);
            // A slim model, such as a telescope, leaves it to a plinth.
            const bool has_plinth = town.nodes.size() == 3;
            for (const Vec3 side : {x_axis, -x_axis, z_axis, -z_axis}) {
                const float reach = reach_of(has_plinth ? town.nodes.back() : town.node_of_obstacle(0), side);
                EXPECT_GT(reach, std::abs(glm::dot(Vec3(size), side)) / 2 - 0.3f);
            }
            EXPECT_GT(reach_of(town.node_of_obstacle(0), y_axis), 1.1);
        }
    }
}

TEST(Looks, ARoundModelOnASolidSquareStandsOnAPlinth) {
    maps::Map map = test::open_ground();
    add_surface(map, SurfaceLook::Pond, {0, 0.2, 0}, {10, 0.4, 10});
    EXPECT_NEAR(reach_of(Town(map).nodes.back(), x_axis + z_axis), 10, 0.1);
    map.surfaces.back().solid = false;
    EXPECT_LT(reach_of(Town(map).nodes.back(), x_axis + z_axis), 8.5);
}

TEST(Looks, APartIsDrawnByTheModelThatItTouchesOrElseAsABox) {
    maps::Map map = test::open_ground();
    add_surface(map, SurfaceLook::Part, {0, 0.7, -0.25}, {2, 0.6, 0.1});
    add_surface(map, SurfaceLook::Bench, {0, 0.2, 0}, {2, 0.4, 0.6});
    add_surface(map, SurfaceLook::Part, {0, 0.5, 3}, {1, 1, 1});
    const Town town(map);
    EXPECT_EQ(&town.node_of_obstacle(0), &town.node_of_obstacle(1));
    EXPECT_NEAR(reach_of(town.node_of_obstacle(1), y_axis), 1, 0.05);
    EXPECT_NEAR(reach_of(town.node_of_obstacle(2), z_axis), 3.5, 0.001);
}

TEST(Looks, AreSoundAtTheLeastAndGreatestSizes) {
    for (std::size_t look = 0; look < maps::look_names.size(); ++look) {
        for (const DVec3 size : {DVec3(0.01), DVec3(500), DVec3(500, 0.01, 0.01), DVec3(0.01, 500, 0.01)}) {
            maps::Map map = test::open_ground();
            add_surface(map, static_cast<SurfaceLook>(look), {0, 0, 0}, size);
            const Mesh mesh = *Town(map).node_of_obstacle(0).mesh;
            EXPECT_FALSE(mesh.indices.empty()) << maps::look_names[look];
            EXPECT_LT(glm::length(mesh.bounds.size()), 3000) << maps::look_names[look];
        }
    }
}

TEST(Looks, AMapOfTooManyIsFinishedInPlainBoxes) {
    maps::Map map = test::open_ground();
    for (int hedge = 0; hedge < 1999; ++hedge)
        add_surface(map, SurfaceLook::Hedge, {0, 0.5, hedge * 0.2}, {100 + hedge * 0.1, 1, 0.1});
    const Town town(map);
    std::set<const Mesh*> meshes;
    std::size_t triangles = 0;
    for (const Node& node : town.nodes) {
        if (meshes.insert(node.mesh.get()).second) triangles += node.mesh->indices.size() / 3;
    }
    EXPECT_LT(triangles, 220'000);
    EXPECT_NEAR(reach_of(town.node_of_obstacle(1998), x_axis), 149.9, 0.01);
}

TEST(Looks, NeitherManySizesNorManyCopiesSwampAFrame) {
    for (const auto& [look, growth] : {std::pair(SurfaceLook::Sand, 0.1), {SurfaceLook::Hedge, 0}}) {
        maps::Map map = test::open_ground();
        for (int row = 0; row < 1999; ++row) add_surface(map, look, {0, 0.5, row * 0.2}, {100 + row * growth, 1, 0.1});
        std::set<const Mesh*> meshes;
        std::size_t triangles = 0;
        const Town town(map);
        for (const Node& node : town.nodes) {
            meshes.insert(node.mesh.get());
            triangles += node.mesh->indices.size() / 3;
        }
        EXPECT_LT(meshes.size(), 125);
        EXPECT_LT(triangles, 1'150'000);
    }
}

TEST(Looks, NoneReachesFarOutOfALongBox) {
    for (std::size_t look = 0; look < maps::look_names.size(); ++look) {
        maps::Map map = test::open_ground();
        add_surface(map, static_cast<SurfaceLook>(look), {0, 0.2, 0}, {5, 0.4, 0.45});
        const Town town(map);
        for (const Vec3 side : {z_axis, -z_axis})
            EXPECT_LT(reach_of(town.node_of_obstacle(0), side), 0.6f) << maps::look_names[look];
    }
}

TEST(Looks, OnlyLargeWaterReflects) {
    maps::Map map = test::open_ground();
    add_surface(map, SurfaceLook::Pond, {20, 0.2, 0}, {3, 0.4, 3}, false);
    EXPECT_EQ(Town(map).scenery.water_height(), std::nullopt);
    add_surface(map, SurfaceLook::Water, {0, 0.05, 0}, {10, 0.1, 10}, false);
    EXPECT_NEAR(Town(map).scenery.water_height().value_or(0), 0.1, 0.001);
}

TEST(Ground, IsWhatItsLookSaysOrElseWhatItsColourSuggests) {
    maps::Map map = test::open_ground();
    const auto look_at = [&](DVec2 point) { return maps::Ground(map, maps::layout_of(map)).terrain_at(point).look; };
    for (const auto& [colour, look] : {std::pair("#92bb68", SurfaceLook::Grass),
                                       {"#ecd9a4", SurfaceLook::Sand},
                                       {"#f4f6f6", SurfaceLook::Snow},
                                       {"#4fa8cb", SurfaceLook::Water},
                                       {"#2f6fc9", SurfaceLook::Plain},
                                       {"#747d7c", SurfaceLook::Plain}}) {
        map.surfaces[0].colour = colour;
        EXPECT_EQ(look_at({0, 0}), look) << colour;
    }
    map.surfaces[0].look = SurfaceLook::Sand;
    test::lay_road(map, "road", {2, 0});
    add_surface(map, SurfaceLook::Awning, {0, 3, 0}, {4, 0.2, 4});
    EXPECT_EQ(look_at({0, 0}), SurfaceLook::Sand);
    EXPECT_EQ(look_at({10, 0}), SurfaceLook::Plain);
}

class LevelLooks : public testing::TestWithParam<std::string> {
protected:
    maps::Map map = test::level_map(GetParam());
};

TEST_P(LevelLooks, LeaveNoPartWithoutAModel) {
    const std::vector<GroupMember> members = groups_of(map.surfaces);
    for (std::size_t index = 0; index < members.size(); ++index)
        EXPECT_EQ(members[index].owner != index, map.surfaces[index].look == SurfaceLook::Part)
            << map.surfaces[index].id;
}

TEST_P(LevelLooks, AreAsLargeAsWhatTheCarCanHit) {
    const Town town(map);
    for (std::size_t index = 0; const maps::Obstacle& obstacle : town.layout.obstacles) {
        const Node& node = town.node_of_obstacle(index++);
        const maps::Box& box = obstacle.boxes.front();
        if (obstacle.kind != maps::Obstacle::Kind::Surface || box.bottom() > 1.2f) continue;
        for (const Vec3 side : {x_axis, -x_axis, z_axis, -z_axis}) {
            const Vec3 outward = box.pose.rotation * side;
            const float face = glm::dot(box.pose.to_world(side * box.size / 2.0f), outward);
            EXPECT_GT(reach_of(node, outward), face - 0.3f) << map.surfaces[obstacle.index].id;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Campaign, LevelLooks, testing::ValuesIn(test::level_files()), test::level_test_name);

}  // namespace
}  // namespace yard::models
