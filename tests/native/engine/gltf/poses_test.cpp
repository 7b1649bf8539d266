#include "reading.h"

namespace yard::gltf::reader_test {
namespace {

TEST(Poses, MorphsTakeTheNodesWeightsAndElseTheMeshs) {
    Sample sample;
    sample.set_array(primitive + "/targets/0/POSITION", std::vector(4, z_axis))
        .set_array(primitive + "/targets/1/POSITION", std::vector(4, x_axis))
        .set("/nodes/1", R"({"mesh": 0, "weights": [0, 2]})");
    EXPECT_THAT(bounds_of(sample.model().nodes[0].pieces).min, is_near(Vec3(0)));
    const Model model = sample.set("/meshes/0/weights", "[0.5, 0.25]").model();
    EXPECT_THAT(bounds_of(model.nodes[0].pieces).min, is_near(Vec3(0.25f, 0, 0.5f)));
    EXPECT_THAT(bounds_of(model.nodes[1].pieces).min, is_near(Vec3(2, 0, 0)));
}

TEST(Poses, ASkinFollowsItsJointsAndNotItsNode) {
    Sample sample;
    sample
        .set("/nodes", R"([{"mesh": 0, "skin": 0, "translation": [100, 0, 0]},
                             {"translation": [0, 0, 1], "children": [2]}, {"translation": [0, 3, 0]}])")
        .set("/scenes", R"([{"nodes": [0]}])")
        .set("/skins/0/joints", "[1, 2]")
        .set_array<Mat4>("/skins/0/inverseBindMatrices", {Mat4(1), glm::translate(Mat4(1), -y_axis)})
        .set_array(primitive + "/attributes/JOINTS_0", std::vector(4, Vec4(0, 1, 9, 9)))
        .set_array<Vec4>(primitive + "/attributes/WEIGHTS_0", {{1, 0, 0, 0}, {0.5f, 0.5f, 0, 0}, {0, 1, 0, 0}, {}});
    const MeshHandle mesh = sample.piece().mesh;
    EXPECT_THAT(mesh->vertices[0].position, is_near(Vec3(0, 0, 1)));
    EXPECT_THAT(mesh->vertices[1].position, is_near(Vec3(1, 1, 1)));
    EXPECT_THAT(mesh->vertices[2].position, is_near(Vec3(0, 3, 1)));
    EXPECT_THAT(refusal_of(sample.set("/skins/0/joints", "[1]").glb()), HasSubstr("joint is not in its skin"));
}

const std::string instancing = "/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes";

std::vector<Vec3> row_of(std::size_t count) {
    std::vector<Vec3> places(count);
    for (std::size_t at = 0; at < count; ++at) places[at].z = static_cast<float>(at);
    return places;
}

TEST(Instances, EachIsAChildPlacedWithinItsNode) {
    Sample sample;
    sample.set("/nodes/0/translation", "[10, 0, 0]")
        .set_array(instancing + "/TRANSLATION", row_of(2))
        .set_array<Vec4>(instancing + "/ROTATION", {{0, 0, 0, 1}, {0, 0, 1, 0}})
        .set_array<Vec3>(instancing + "/_COLOR_0", {{1, 0, 0}, {0, 0, 1}})
        .set_array<Vec3>(instancing + "/SCALE", {{-1, 1, 1}, {2, 3, 1}});
    const Model model = sample.model();
    ASSERT_EQ(model.nodes.size(), 3);
    EXPECT_THAT(model.nodes[0].pieces, IsEmpty());
    EXPECT_EQ(model.nodes[2].parent, 0);
    EXPECT_THAT(model.nodes[2].pieces.at(0).mesh->vertices[0].colour, ElementsAre(0, 0, 255, 255));
    EXPECT_THAT(facings_of(*model.nodes[1].pieces.at(0).mesh), ElementsAre(is_near(z_axis)));
    EXPECT_THAT(bounds_of(model.nodes[2].pieces).min, is_near(Vec3(8, -3, 1)));
    EXPECT_THAT(refusal_of(sample.set(instancing + "/SCALE", "0").glb()), HasSubstr("differ in count"));
    EXPECT_THAT(refusal_of(sample.set(instancing + "/SCALE", "99").glb()), HasSubstr("out of range"));
}

TEST(Instances, BeyondTheLimitOnNodesTheyAreMerged) {
    Sample sample;
    const Model model =
        sample.set_array(instancing + "/TRANSLATION", row_of(max_nodes)).set("/nodes/1", R"({"mesh": 0})").model();
    ASSERT_EQ(model.nodes.size(), 2);
    EXPECT_EQ(model.triangle_count(), max_nodes + 1);
    EXPECT_EQ(bounds_of(model.nodes[0].pieces).max.z, max_nodes - 1);
    EXPECT_THAT(refusal_of(sample.set("/accessors/2/count", "4000000000").glb()),
                HasSubstr("limit of 200000 instances"));
}

TEST(Instances, BeyondTheLimitOnTrianglesTheyAreSimplifiedAndThatIsSaid) {
    constexpr int side = 32;
    std::vector<Vec3> grid;
    for (int cell = 0; cell < side * side; ++cell) {
        for (const int corner : {0, 1, 2, 2, 1, 3})
            grid.emplace_back(cell % side + corner % 2, cell / side + corner / 2, 0);
    }
    const LoadedModel loaded =
        Sample().with_corners(grid).set_array(instancing + "/TRANSLATION", row_of(1000)).loaded();
    EXPECT_LE(loaded.model.triangle_count(), max_triangles);
    EXPECT_GT(bounds_of(loaded.model.nodes.at(1000).pieces).size().x, 0.9f * side);
    EXPECT_THAT(loaded.omissions, ElementsAre(HasSubstr("simplified")));
}

}  // namespace
}  // namespace yard::gltf::reader_test
