#include "reading.h"

namespace yard::gltf::reader_test {
namespace {

TEST(Strokes, LinesAndPointsBecomeThinUnlitSolids) {
    for (const auto& [mode, triangles] : {std::pair{"0", 4 * 4}, {"1", 2 * 6}, {"2", 4 * 6}, {"3", 3 * 6}}) {
        Sample sample;
        sample.set("/accessors/1/count", "4").set(primitive + "/mode", mode).set("/nodes/0/scale", "[100, 100, 100]");
        const Model model = sample.model();
        ASSERT_EQ(model.nodes.size(), 1);
        const Mesh& mesh = *model.nodes[0].pieces.at(0).mesh;
        EXPECT_EQ(model.triangle_count(), triangles);
        EXPECT_TRUE(mesh.file_material->is_unlit);
        EXPECT_THAT(mesh.bounds.size().z, testing::AllOf(testing::Gt(0.1f), testing::Lt(1)));
        for (std::size_t first = 0; const Vec3 facing : facings_of(mesh)) {
            EXPECT_GT(glm::dot(facing, normal_of(mesh.vertices[mesh.indices[first]])), 0) << "It faces inward.";
            first += 3;
        }
    }
}

TEST(Strokes, FacesOfTheSameMaterialStayLit) {
    Sample sample;
    const Model model = sample.with_corners({x_axis, y_axis}, 1).set("/meshes/0/primitives/1/mode", "1").model();
    std::vector<bool> are_unlit;
    for (const Model::Piece& piece : model.nodes.at(0).pieces) are_unlit.push_back(piece.mesh->file_material->is_unlit);
    EXPECT_THAT(are_unlit, testing::UnorderedElementsAre(false, true));
}

TEST(Strokes, ACloudOfTooManyPointsIsThinnedAndThatIsSaid) {
    std::vector<Vec3> cloud(max_stroke_triangles / 4 + 2);
    cloud[cloud.size() - 2] = x_axis;
    const LoadedModel loaded = Sample().with_corners(cloud).set(primitive + "/mode", "0").loaded();
    EXPECT_EQ(loaded.model.triangle_count(), cloud.size() / 2 * 4);
    EXPECT_THAT(loaded.omissions, ElementsAre(HasSubstr("1 in 2 of the points")));
}

}  // namespace
}  // namespace yard::gltf::reader_test
