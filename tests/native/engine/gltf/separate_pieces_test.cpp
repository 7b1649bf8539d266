#include "reading.h"

namespace yard::gltf::reader_test {
namespace {

void add_triangle(std::vector<Vec3>& corners, Vec3 place, float size = 1) {
    corners.insert(corners.end(), {place, place + x_axis * size, place + y_axis * size});
}

TEST(SeparatePieces, TrianglesThatMeetStayTogetherWhateverTheirPrimitives) {
    std::vector<Vec3> first, second;
    for (const float x : {20, 0, 10}) add_triangle(first, {x, 0, 0});
    for (const float x : {30, 11}) add_triangle(second, {x, -0.0f, 0});
    Sample sample;
    sample.with_corners(first)
        .with_corners(second, 1)
        .with_corners({-x_axis, -y_axis}, 2)
        .set("/meshes/0/primitives/2/mode", "1");
    const Model model = sample.model();
    std::vector<std::pair<float, std::size_t>> children;
    for (const Model::Node& node : std::span(model.nodes).subspan(1)) {
        EXPECT_EQ(node.parent, 0);
        EXPECT_EQ(node.name, "");
        children.emplace_back(bounds_of(node.pieces).min.x, node.pieces.size());
    }
    EXPECT_THAT(children, ElementsAre(std::pair(20, 1), std::pair(0, 1), std::pair(10, 2), std::pair(30, 1)));
    EXPECT_EQ(model.nodes[0].pieces.size(), 1) << "The line stays where it was.";
    EXPECT_EQ(sample.set("/nodes/1", R"({"mesh": 0})").model().nodes.size(), 2) << "Only a lone mesh is split.";
}

/// A hash of how many triangles each piece has, in order. tests/wasm/model-reading.test.ts pins the same.
std::uint32_t numbering_of(std::size_t triangles) {
    std::vector<Vec3> corners;
    for (std::size_t at = 0; at < triangles; ++at) {
        add_triangle(corners, Vec3(at * 7 % 101, at * 11 % 103, at * 13 % 107),
                     0.0625f * static_cast<float>(1 + at % 13));
    }
    const Model model = Sample().with_corners(corners).set("/nodes/0/rotation", "[0.1, 0.7, 0.1, 0.7]").model();
    EXPECT_EQ(model.nodes.size(), 1 + max_separate_pieces);
    EXPECT_EQ(model.triangle_count(), triangles);
    std::uint32_t hash = 0;
    for (const Model::Node& node : model.nodes) {
        for (const Model::Piece& piece : node.pieces) hash = std::uint64_t{hash} * 31 + piece.mesh->indices.size() / 3;
    }
    return hash;
}

// Stored sidecars name pieces by number, so these must never change.
TEST(SeparatePieces, ManyAreBroughtWithinTheLimitAndAlwaysNumberedAlike) {
    EXPECT_EQ(numbering_of(2'000), 3920602884U);
    EXPECT_EQ(numbering_of(60'000), 3775745960U);
}

}  // namespace
}  // namespace yard::gltf::reader_test
