#include "engine/core/bytes.h"
#include "engine/draco/decoder.h"
#include "reading.h"

namespace yard::gltf::reader_test {
namespace {

std::string draco_data_of(int view) {
    const std::string file = draco_sheets();
    const Chunks chunks = split_glb(file).value();
    const Json range = Json::parse(chunks.json)["bufferViews"][view];
    return std::string(chunks.binary.substr(range["byteOffset"], range["byteLength"]));
}

TEST(Draco, OnlyAFileThatHasNothingElseNeedsTheDecoder) {
    EXPECT_TRUE(needs_of(draco_sheets())->needs_draco);
    EXPECT_THAT(refusal_of(draco_sheets()), HasSubstr("compressed with Draco"));
    Sample both;
    both.set(primitive + "/extensions",
             R"({"KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 7}}})");
    EXPECT_FALSE(needs_of(both.glb())->needs_draco);
    EXPECT_EQ(both.model().triangle_count(), 1);
}

TEST(Draco, EveryAttributeArrivesAndPrimitivesThatMetStillDo) {
    const Model model = read(draco_sheets(), {}, decode_draco).value().model;
    EXPECT_EQ(model.triangle_count(), 3 * 72);
    ASSERT_EQ(model.nodes.size(), 3);
    EXPECT_EQ(model.nodes[1].pieces.size(), 2);
    EXPECT_THAT(bounds_of(model.nodes[1].pieces).size(), is_near(Vec3(2.7f, 1, 0)));
    for (const Model::Node& node : model.nodes) {
        for (const Model::Piece& piece : node.pieces) {
            EXPECT_THAT(facings_of(*piece.mesh), testing::Each(is_near(z_axis)));
            for (std::size_t at = 0; const Vertex& vertex : piece.mesh->vertices) {
                EXPECT_THAT(normal_of(vertex), is_near(Vec3(0.6f, 0, 0.8f)));
                EXPECT_THAT(vertex.colour, ElementsAre(255, 124, 0, 255));
                EXPECT_THAT(Vec3(piece.mesh->texture_coordinates.at(at++), 0), is_near(vertex.position));
            }
        }
    }
}

TEST(Draco, DataThatIsCutShortIsRefused) {
    for (const int view : {0, 1}) {
        const std::string bytes = draco_data_of(view);
        for (std::size_t size = 0; size < bytes.size(); ++size)
            EXPECT_FALSE(decode_draco(bytes.substr(0, size), 72)) << size;
    }
}

TEST(Draco, TheLimitHoldsWhateverTheFileDeclares) {
    for (const int view : {0, 1}) {
        EXPECT_TRUE(decode_draco(draco_data_of(view), 72));
        EXPECT_THAT(decode_draco(draco_data_of(view), 71).error_or(""), HasSubstr("over the limit"));
    }
    // A few bytes that would have the library allocate many gigabytes: vertices, faces, attributes and symbols.
    ByteWriter bomb;
    bomb.raw(draco_data_of(0).substr(0, 12));
    for (const int count : {1'000'000'000, 1'000'000'000, 0, 1'000'000'000, 0}) bomb.varint(count);
    EXPECT_THAT(decode_draco(bomb.bytes(), max_triangles).error_or(""), HasSubstr("over the limit"));
}

TEST(Draco, AMeshSurvivesItsWayBetweenModules) {
    const std::string packed = pack(decode_draco(draco_data_of(0), max_triangles).value());
    EXPECT_EQ(unpack_draco_mesh(packed).attributes.size(), 4);
    EXPECT_EQ(pack(unpack_draco_mesh(packed)), packed);
}

}  // namespace
}  // namespace yard::gltf::reader_test
