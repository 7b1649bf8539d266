#include "engine/gltf/writer.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "engine/geometry/modeller.h"
#include "engine/gltf/glb.h"
#include "engine/gltf/reader.h"

namespace yard::gltf::writer_test {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

MATCHER_P(is_near, expected, "") { return glm::distance(Vec3(arg), expected) < 0.005f; }

Bounds bounds_of(std::span<const Model::Piece> pieces) {
    Bounds box;
    for (const Model::Piece& piece : pieces) piece.add_to(box);
    return box;
}

Model ball(int sides, bool is_faceted = false) {
    Modeller modeller;
    Shape& shape = modeller.ball({}, 1, sides);
    if (is_faceted) shape.faceted();
    return {{{"ball", {{modeller.finish()}}}}};
}

TEST(Writing, AGlbReadsBackWithItsNamesPlacesAndMaterials) {
    Modeller modeller;
    modeller.box({.colour = 0x03c87f, .roughness = 0.2f, .metalness = 1, .glow = 0.4f}, 1, 2, 3, 0);
    const Model::Piece box{modeller.finish(), {{5, 0, 0}, rotation_about(y_axis, pi / 2)}, 0.4f};
    const Model model = read(write_glb({{{"\"},\n<b>é"}, {"box", {box}, 0}}}).value()).value().model;

    EXPECT_EQ(model.nodes.at(0).name, "\"},\n<b>é");
    EXPECT_EQ(model.nodes.at(1).parent, 0);
    const Model::Piece& piece = model.nodes[1].pieces.at(0);
    EXPECT_THAT(piece.mesh->bounds.max, is_near(Vec3(6.5f, 1, 0.5f)));
    EXPECT_THAT(piece.mesh->vertices[0].colour, testing::ElementsAre(0x03, 0xc8, 0x7f, 102));
    EXPECT_THAT(piece.mesh->vertices[0].finish, testing::ElementsAre(51, 255, 0, 0));
    EXPECT_THAT(piece.mesh->file_material->emission, is_near(0.4f * Vec3(0.001f, 0.578f, 0.212f)));
    EXPECT_FLOAT_EQ(piece.opacity, 0.4f);
}

TEST(Writing, VerticesAreWelded) {
    const Model model = ball(40);
    const std::string file = write_glb(model).value();
    const std::size_t count = Json::parse(split_glb(file)->json)["accessors"][0]["count"];
    const Mesh& mesh = *model.nodes[0].pieces[0].mesh;
    const std::size_t corners_of_quadrilaterals = mesh.indices.size() / 6 * 4;
    EXPECT_LT(count, corners_of_quadrilaterals / 3);
    EXPECT_LT(count, mesh.vertices.size());  // The ball repeats its seam and its poles.
}

TEST(Writing, ColoursThatVaryByVertexShareMaterials) {
    Model model = ball(100);
    auto mesh = std::make_shared<Mesh>(*model.nodes[0].pieces[0].mesh);
    for (Vertex& vertex : mesh->vertices) {
        for (int axis = 0; axis < 3; ++axis) vertex.colour[axis] = 128 + 127 * vertex.position[axis];
    }
    model.nodes[0].pieces[0].mesh = mesh;
    const Model back = read(write_glb(model).value()).value().model;
    EXPECT_EQ(back.triangle_count(), model.triangle_count());
    EXPECT_THAT(back.nodes[0].pieces.size(), testing::AllOf(testing::Gt(100), testing::Le(1024)));
}

TEST(Writing, NamesStayTextInUsd) {
    Model model = ball(6);
    for (const char* name : {"ball", "1\"\n}def", "Materials"}) model.nodes.push_back({name});
    const std::string file = write_usdz(model).value();
    EXPECT_EQ(file.find("#usda 1.0"), 64);
    for (const char* text : {"def Xform \"ball\"\n", "def Xform \"ball_1\"", "def Xform \"_1___def\"",
                             R"(name = "1\042\012\175def")", "def Xform \"Materials\"\n", "</Model/Materials_4/"}) {
        EXPECT_THAT(file, HasSubstr(text));
    }
}

TEST(Writing, AModelIsSimplifiedToFitAndKeepsItsShape) {
    for (const Model& model : {ball(100), ball(100, true)}) {
        const std::size_t limit = write_glb(model)->size() / 5;
        const std::string file = write_glb(model, limit).value();
        EXPECT_LE(file.size(), limit);
        EXPECT_GT(file.size(), limit / 4);
        EXPECT_LT(glm::distance(bounds_of(read(file)->model.nodes[0].pieces).size(), Vec3(2)), 0.1f);
        EXPECT_LE(write_usdz(model, limit).value().size(), limit);
    }
}

TEST(Writing, AnEmptyOrOversizeModelGivesAMessage) {
    for (const auto write : {write_glb, write_usdz}) {
        EXPECT_THAT(write({{{"bare"}}}, no_byte_limit).error_or(""), HasSubstr("nothing to export"));
        EXPECT_THAT(write(ball(20), 500).error_or(""), HasSubstr("even when it is simplified"));
    }
}

}  // namespace
}  // namespace yard::gltf::writer_test
