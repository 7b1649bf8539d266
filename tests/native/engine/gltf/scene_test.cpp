#include <map>

#include "reading.h"

namespace yard::gltf::reader_test {
namespace {

TEST(Reading, TheCompressedGearboxKeepsItsPartsAndTheirPlaces) {
    const Model model = read(gearbox()).value().model;
    std::map<std::string, std::string> parents;
    std::map<std::string, std::vector<Model::Piece>> pieces;
    for (std::size_t index = 0; const Model::Node& node : model.nodes) {
        EXPECT_LE(node.parent.value_or(0), index++);
        const std::string parent = node.parent ? model.nodes[*node.parent].name : "";
        if (!node.name.empty()) EXPECT_TRUE(parents.emplace(node.name, parent).second) << node.name;
        // gltfpack hangs each mesh on a nameless child, which undoes its quantisation.
        std::ranges::copy(node.pieces, std::back_inserter(pieces[node.name.empty() ? parent : node.name]));
    }
    EXPECT_EQ(parents.size(), 10);
    EXPECT_EQ(parents["crank"], "input_shaft");
    EXPECT_EQ(parents["gear_1"], "train");
    EXPECT_EQ(pieces["gear"].size(), 3);
    EXPECT_THAT(bounds_of(pieces["base"]).size(), is_near(Vec3(3.9f, 0.28f, 2)));
    EXPECT_THAT(bounds_of(pieces["gear_1"]).centre(), is_near(Vec3(0.96f, 1.913f, 0)));
    EXPECT_THAT(pieces["crank"].at(0).pose.position, is_near(Vec3(0.96f, 1.913f, 0)));
    EXPECT_EQ(pieces["crank"].at(0).spin, -2);
    EXPECT_NEAR(pieces["guard"].at(0).opacity, 0.3f, 0.01f);
}

TEST(Reading, TransformsAreBakedAndParentsComeFirst) {
    const Model model = Sample()
                            .set("/nodes/0/scale", "[2, 3, 1]")
                            .set("/nodes/1", R"({"name": "arm", "children": [0], "translation": [0, 0, 5],
                                                 "rotation": [0, 0, 0.70710678, 0.70710678]})")
                            .model();
    EXPECT_EQ(model.nodes.at(0).name, "arm");
    EXPECT_EQ(model.nodes.at(1).parent, 0);
    EXPECT_THAT(model.nodes[1].pieces.at(0).mesh->bounds.min, is_near(Vec3(-3, 0, 5)));
    EXPECT_THAT(model.nodes[1].pieces.at(0).mesh->bounds.max, is_near(Vec3(0, 2, 5)));
}

TEST(Reading, AStretchedAndMirroredSurfaceStillFacesOutward) {
    Sample sample;
    sample.points = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {}}};
    sample.set(primitive + "/attributes/NORMAL", "0").set("/nodes/0/matrix", "[-2,0,0,0, 1,1,0,0, 0,0,1,0, 0,0,0,1]");
    const MeshHandle mesh = sample.piece().mesh;
    EXPECT_THAT(facings_of(*mesh), ElementsAre(is_near(glm::normalize(Vec3(-1, 3, 2)))));
    EXPECT_THAT(normal_of(mesh->vertices[0]), is_near(glm::normalize(Vec3(-1, 1, 0))));
}

TEST(Reading, StripsAndFansAreWoundOneWayAndGetNormals) {
    Sample sample;
    sample.set("/accessors/1/count", "4");
    const MeshHandle strip = sample.set(primitive + "/mode", "5").piece().mesh;
    sample.indices = {0, 1, 3, 2};
    const MeshHandle fan = sample.set(primitive + "/mode", "6").piece().mesh;
    for (const MeshHandle& mesh : {strip, fan}) {
        EXPECT_THAT(facings_of(*mesh), ElementsAre(is_near(z_axis), is_near(z_axis)));
        EXPECT_EQ(mesh->vertices.size(), 4);
        EXPECT_THAT(normal_of(mesh->vertices[3]), is_near(z_axis));
    }
}

TEST(Reading, ASparseAccessorReplacesItsElements) {
    Sample sample;
    sample.points[3] = {0, 7, 0};
    sample.set("/accessors/0/sparse", R"({"count": 1, "values": {"bufferView": 0, "byteOffset": 36},
                                          "indices": {"bufferView": 0, "byteOffset": 50, "componentType": 5121}})");
    EXPECT_THAT(sample.piece().mesh->bounds.max, is_near(Vec3(1, 7, 0)));
    EXPECT_THAT(refusal_of(sample.set("/accessors/0/sparse/count", "2").glb()), HasSubstr("runs past the end"));
}

TEST(Reading, ASpinningNodeKeepsItsPivotAndAxis) {
    Sample sample;
    sample.set("/nodes/0/translation", "[4, 0, 0]").set("/nodes/0/rotation", "[0, 0.70710678, 0, 0.70710678]");
    const Model::Piece piece = sample.set("/nodes/0/extras", R"({"spin": 3, "rgb": 0.5})").piece();
    EXPECT_EQ(piece.spin, 3);
    EXPECT_EQ(piece.rgb, 0.5f);
    EXPECT_THAT(piece.pose.to_world(z_axis), is_near(Vec3(5, 0, 0)));
    EXPECT_THAT(bounds_of({&piece, 1}).min, is_near(Vec3(4, 0, -1)));
    EXPECT_EQ(sample.set("/nodes/0/scale", "[-1, 1, 1]").piece().spin, -3);
    EXPECT_EQ(sample.set("/nodes/0/extras", R"({"spin": "fast", "rgb": [1, 0, 0]})").piece().spin, 0);
}

TEST(Reading, NamesAreKeptAsGivenAndNeverTakenFromAMesh) {
    EXPECT_EQ(Sample().set("/nodes/0/name", R"("a \"b\".c/é🔧")").model().nodes[0].name, "a \"b\".c/é🔧");
    EXPECT_EQ(Sample().set("/nodes/0", R"({"mesh": 0})").model().nodes[0].name, "");
}

TEST(Reading, BuffersMayBeEmbeddedOrBesideTheFile) {
    Sample sample;
    const std::string expected = pack(read(sample.glb()).value());
    std::string text = "\ufeff";
    for (const char byte : sample.set("/buffers/0/uri", R"("data/my%20plate.bin")").json.dump(2)) {
        text += byte == '\n' ? std::string("\r\n") : std::string(1, byte);
    }
    EXPECT_THAT(needs_of(text)->side_files, ElementsAre("data/my plate.bin"));
    EXPECT_EQ(pack(read(text, std::array{std::optional(sample.buffer())}).value()), expected);
    EXPECT_EQ(refusal_of(text), "The side file \"data/my plate.bin\" is missing.");
    EXPECT_THAT(read(text, std::array{std::optional<std::string>("short")}).error(),
                HasSubstr("has 5 of its 52 bytes"));

    sample.json["buffers"][0]["uri"] =
        "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAAAACAPwAAgD8AAAAAAAECAw==";
    EXPECT_EQ(pack(read(sample.json.dump()).value()), expected);
    EXPECT_THAT(refusal_of(sample.set("/buffers/0/byteLength", "60").json.dump()), HasSubstr("URI is cut short"));
}

TEST(Reading, ANameInLatin1AndZerosAfterTheTextDoNotSpoilAFile) {
    const Sample sample;
    std::string text = sample.json.dump() + std::string(4, '\0');
    text.replace(text.find("plate"), 5, "Geh\xe4use");
    text.resize(text.size() / 4 * 4);
    EXPECT_EQ(read(join_glb({text, sample.buffer()})).value().model.nodes[0].name, "Gehäuse");
}

TEST(Reading, AMeshLendsItsNameOrElseItsMaterials) {
    Sample sample;
    EXPECT_THAT(sample.set("/meshes/0/name", R"("齿轮🔧")").loaded().mesh_names, ElementsAre("齿轮🔧"));
    sample.set("/meshes/0/name", R"("")").set("/materials/0/name", R"("brass")");
    EXPECT_THAT(sample.loaded().mesh_names, ElementsAre("brass"));
}

TEST(Reading, WhatIsEmptyHiddenOrScaledToNothingHasNoPieces) {
    Sample sample;
    sample.set("/meshes/1", R"({"primitives": [{"attributes": {}}]})")
        .set("/nodes/1", R"({"mesh": 1})")
        .set("/nodes/2", R"({"mesh": 0, "scale": [0, 0, 0]})")
        .set("/nodes/3", R"({"children": [4], "extensions": {"KHR_node_visibility": {"visible": false}}})")
        .set("/nodes/4", R"({"mesh": 0})")
        .set("/nodes/5", R"({"mesh": 0, "scale": [1, 1, 0]})");
    std::vector<std::size_t> counts;
    for (const Model::Node& node : sample.model().nodes) counts.push_back(node.pieces.size());
    EXPECT_THAT(counts, ElementsAre(1, 0, 0, 0, 0, 1));
}

TEST(Reading, ANormalThatPointsNowhereTakesItsTriangles) {
    Sample sample;
    sample.set_array<Vec3>(primitive + "/attributes/NORMAL", {Vec3(0), Vec3(NAN), x_axis, x_axis});
    const MeshHandle mesh = sample.piece().mesh;
    EXPECT_THAT(normal_of(mesh->vertices[0]), is_near(z_axis));
    EXPECT_THAT(normal_of(mesh->vertices[1]), is_near(z_axis));
    EXPECT_THAT(normal_of(mesh->vertices[2]), is_near(x_axis));
}

TEST(Reading, AnimationsCamerasAndLightsAreNoOmissions) {
    Sample sample;
    sample.set("/extensionsRequired", R"(["KHR_lights_punctual"])")
        .set("/extensions", R"({"KHR_lights_punctual": {"lights": [{"type": "point"}]}})")
        .set("/cameras", R"([{"type": "perspective", "perspective": {"yfov": 1, "znear": 1}}])")
        .set("/nodes/0/camera", "0")
        .set("/nodes/0/extensions", R"({"KHR_lights_punctual": {"light": 0}})")
        .set("/animations", R"([{"channels": [{"sampler": 0, "target": {"node": 0, "path": "scale"}}],
                                 "samplers": [{"input": 1, "output": 0}]}])");
    EXPECT_THAT(sample.omissions(), IsEmpty());
}

TEST(Reading, AnUnknownExtensionIsNamedOnceAndTheRestIsShown) {
    Sample sample;
    sample.set("/extensionsRequired", R"(["ACME_fur"])").set("/extensionsUsed", R"(["ACME_fur"])");
    EXPECT_THAT(sample.omissions(), ElementsAre(HasSubstr("\"ACME_fur\" is not supported")));
    EXPECT_THAT(refusal_of(sample.set("/buffers/0/byteLength", "99").glb()),
                HasSubstr("needs the extension \"ACME_fur\""));
}

}  // namespace
}  // namespace yard::gltf::reader_test
