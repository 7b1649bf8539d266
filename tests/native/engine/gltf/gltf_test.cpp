#include <map>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include "engine/gltf/glb.h"
#include "engine/gltf/reader.h"
#include "support/files.h"

namespace yard::gltf {
namespace {

using Json = nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

MATCHER_P(is_near, expected, "") { return glm::distance(Vec3(arg), expected) < 0.005f; }

std::string gearbox() {
    const std::filesystem::path folder = test::checkout / "tests/fixtures/exhibits";
    const std::string address = Json::parse(test::read_file(folder / "gearbox.json"))["model"];
    return test::read_file(folder / address.substr(1));
}

/// A file to be edited: at first, a unit square that faces +Z, with indices for half of it.
struct Sample {
    Json json = Json::parse(R"({
        "asset": {"version": "2.0"},
        "nodes": [{"name": "plate", "mesh": 0}],
        "meshes": [{"name": "mesh", "primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": 0}]}],
        "materials": [{}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 48, "componentType": 5121, "count": 3, "type": "SCALAR"}],
        "bufferViews": [{"buffer": 0, "byteLength": 52}],
        "buffers": [{"byteLength": 52}]})");
    std::array<Vec3, 4> points{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}};
    std::array<std::uint8_t, 4> indices{0, 1, 2, 3};

    Sample& set(const std::string& pointer, const char* value) {
        json[Json::json_pointer(pointer)] = Json::parse(value);
        return *this;
    }
    [[nodiscard]] std::string buffer() const {
        std::string bytes;
        append_raw(bytes, points, indices);
        return bytes;
    }
    [[nodiscard]] std::string glb() const { return join_glb({json.dump(-1, ' ', true), buffer()}); }
    [[nodiscard]] Model model() const { return read(glb()).value().model; }
    [[nodiscard]] Model::Piece piece() const { return model().nodes.back().pieces.at(0); }
};

const std::string primitive = "/meshes/0/primitives/0";

std::string refusal_of(std::string_view bytes) { return read(bytes).error_or("It was read."); }
std::string refusal_with(const std::string& pointer, const char* value) {
    return refusal_of(Sample().set(pointer, value).glb());
}

std::string gearbox_with(const std::string& pointer, const Json& value) {
    const std::string file = gearbox();
    const Chunks chunks = split_glb(file).value();
    Json json = Json::parse(chunks.json);
    json[Json::json_pointer(pointer)] = value;
    return join_glb({json.dump(), chunks.binary});
}

Vec3 normal_of(const Vertex& vertex) {
    return glm::normalize(Vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]));
}

/// By the winding of each triangle.
std::vector<Vec3> facings_of(const Mesh& mesh) {
    std::vector<Vec3> facings;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t at) { return mesh.vertices[mesh.indices[first + at]].position; };
        facings.push_back(glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0))));
    }
    return facings;
}

Bounds bounds_of(std::span<const Model::Piece> pieces) {
    Bounds box;
    for (const Model::Piece& piece : pieces) piece.add_to(box);
    return box;
}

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

TEST(Refusing, ASideFileOutsideTheFolder) {
    for (const char* uri : {"../a.bin", "a/../../b.bin", "/a.bin", "//host/a.bin", "file:a.bin", "..\\a.bin",
                            "%2e%2e/a.bin", "%252e%252e/a.bin", " /a.bin", "a%00.bin", ""}) {
        Sample sample;
        sample.json["buffers"][0]["uri"] = uri;
        EXPECT_THAT(needs_of(sample.json.dump()).error_or(""), HasSubstr("inside the model's folder")) << uri;
    }
}

TEST(Refusing, WhatIsNotGltf2) {
    EXPECT_THAT(refusal_of(""), HasSubstr("not valid JSON"));
    EXPECT_THAT(refusal_of("{\n  \"asset\": {},\n}"), HasSubstr("line 3, column 1"));
    EXPECT_THAT(refusal_of("{}"), HasSubstr("asset.version"));
    EXPECT_THAT(refusal_with("/asset/version", R"("1.0")"), HasSubstr("glTF 1"));
    EXPECT_THAT(refusal_with(primitive + "/attributes", "{}"), HasSubstr("nothing to draw"));
}

TEST(Refusing, WhatIsCutShort) {
    const std::string file = Sample().glb();
    for (std::size_t size = 4; size < file.size(); ++size)
        EXPECT_THAT(refusal_of(file.substr(0, size)), HasSubstr("cut short"));
    EXPECT_THAT(refusal_with("/buffers/0/byteLength", "56"), HasSubstr("buffers[0] is cut short"));
    EXPECT_THAT(refusal_with("/bufferViews/0/byteOffset", "-4"), HasSubstr("bufferViews[0] runs past the end"));
    EXPECT_THAT(refusal_with("/accessors/0/count", "5"), HasSubstr("POSITION that runs past the end"));
    EXPECT_THAT(refusal_with("/accessors/1/count", "6"), HasSubstr("indices that run past the end"));
    EXPECT_THAT(refusal_of(gearbox_with("/bufferViews/0/extensions/EXT_meshopt_compression/byteLength", 40)),
                HasSubstr("damaged meshopt data"));
}

TEST(Refusing, IndicesOutOfRange) {
    Sample sample;
    sample.indices[2] = 4;
    EXPECT_EQ(refusal_of(sample.glb()), "nodes[0] (\"plate\") has the index 4, out of range of 4 vertices.");
    EXPECT_THAT(refusal_with("/nodes/0/mesh", "1"), HasSubstr("index is out of range"));
}

TEST(Refusing, NumbersThatAreNotFinite) {
    Sample sample;
    sample.points[1].y = std::numeric_limits<float>::quiet_NaN();
    EXPECT_THAT(refusal_of(sample.glb()), HasSubstr("position that is not finite"));
    EXPECT_THAT(refusal_with("/nodes/0/scale", "[1e39, 1, 1]"), HasSubstr("transform that is not finite"));
    EXPECT_THAT(refusal_with("/materials/0/emissiveFactor", "[1e39, 1, 1]"), HasSubstr("material with a number"));
}

TEST(Refusing, FieldsThatWouldOtherwiseBeMisread) {
    EXPECT_THAT(refusal_with(primitive + "/mode", R"("4")"), HasSubstr("mode that is not a number from 0 to 6"));
    EXPECT_THAT(refusal_with("/materials/0/pbrMetallicRoughness/metallicFactor", R"("1")"),
                HasSubstr("metallicFactor"));
    EXPECT_THAT(refusal_of(gearbox_with("/bufferViews/0/extensions/EXT_meshopt_compression/mode", "attributes")),
                HasSubstr("bufferViews[0] has a meshopt mode"));
}

TEST(Refusing, Cycles) {
    EXPECT_THAT(refusal_with("/nodes", R"([{"children": [1]}, {"children": [0]}])"), HasSubstr("cycle"));
    EXPECT_THAT(refusal_with("/nodes", R"([{"children": [1, 1]}, {}])"), HasSubstr("do not form a tree"));
}

TEST(Refusing, WhatIsOverALimit) {
    EXPECT_THAT(refusal_of(std::string(max_model_bytes + 1, ' ')), HasSubstr("limit of 128 MiB"));
    EXPECT_THAT(refusal_of(std::string(1'000'000, '[')), HasSubstr("nested more than 32"));
    EXPECT_THAT(refusal_of(gearbox_with("/bufferViews/0/byteLength", 1U << 30U)), HasSubstr("limit of 256 MiB"));
    EXPECT_THAT(refusal_with("/accessors/1/count", "6000003"), HasSubstr("2000000 triangles"));

    Sample deep;
    for (std::size_t node = 0; node < max_depth; ++node) deep.json["nodes"].push_back({{"children", {node}}});
    EXPECT_THAT(refusal_of(deep.glb()), HasSubstr("more than 64 deep"));

    Sample crowd;
    crowd.json["nodes"] = std::vector<Json>(max_nodes, {{"mesh", 0}});
    EXPECT_THAT(refusal_of(crowd.set("/accessors/1/count", "30303").glb()), HasSubstr("2000000 triangles"));
    crowd.set("/meshes/0/primitives", "[{}, {}, {}]");
    EXPECT_THAT(refusal_of(crowd.glb()), HasSubstr("20000 primitives"));
    EXPECT_THAT(refusal_of(crowd.set("/nodes/-", "{}").glb()), HasSubstr("10000 nodes"));
}

void expect_model_or_sentence(std::string_view bytes) {
    const Result<LoadedModel> model = read(bytes);
    const bool is_sound = model ? model->model.triangle_count() > 0 : model.error().ends_with('.');
    RC_ASSERT(is_sound);
}

std::size_t any_index(std::size_t size) { return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, size)); }

TEST(Mutation, ChangedBytesGiveAModelOrASentence) {
    const std::array files{gearbox(), Sample().glb()};
    EXPECT_TRUE(rc::check([&] {
        for (std::string file : files) {
            for (std::size_t left = 1 + any_index(3); left > 0; --left) file[any_index(file.size())] = any_index(256);
            expect_model_or_sentence(file);
        }
    }));
}

TEST(Mutation, ChangedFieldsGiveAModelOrASentence) {
    const std::string file = gearbox();
    const Chunks chunks = split_glb(file).value();
    const Json original = Json::parse(chunks.json);
    const Json fields = original.flatten();
    const Json values =
        Json::parse(R"([-1, 0, 1, 3, 8, 255, 5121, 65536, 2147483647, 4294967295, 1e39, null, "", {}])");
    EXPECT_TRUE(rc::check([&] {
        Json json = original;
        const std::string pointer = std::next(fields.begin(), any_index(fields.size())).key();
        json[Json::json_pointer(pointer)] = values[any_index(values.size())];
        expect_model_or_sentence(join_glb({json.dump(), chunks.binary}));
    }));
}

}  // namespace
}  // namespace yard::gltf
