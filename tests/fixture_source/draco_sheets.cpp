// Makes the Draco model that the tests load: one mesh of three flat sheets, each a primitive that is compressed in
// another way. The first two meet along an edge. Texture coordinates repeat the positions.
#include <cstdio>
#include <fstream>

#include <draco/compression/encode.h>

#include "engine/gltf/sample.h"

namespace yard {
namespace {

using gltf::test_files::Json;

constexpr int cells = 6;
constexpr int vertex_count = (cells + 1) * (cells + 1);

template <class Value>
void add_attribute(draco::Mesh& mesh, draco::GeometryAttribute::Type meaning, const std::vector<Value>& values) {
    const bool is_bytes = meaning == draco::GeometryAttribute::COLOR;
    draco::GeometryAttribute format;
    format.Init(meaning, nullptr, Value::length(), is_bytes ? draco::DT_UINT8 : draco::DT_FLOAT32, is_bytes,
                sizeof(Value), 0);
    draco::PointAttribute& attribute = *mesh.attribute(mesh.AddAttribute(format, true, values.size()));
    for (std::uint32_t at = 0; at < values.size(); ++at)
        attribute.SetAttributeValue(draco::AttributeValueIndex(at), &values[at]);
}

std::string compressed_sheet(float left, float right, draco::MeshEncoderMethod method, int speed) {
    draco::Mesh mesh;
    mesh.set_num_points(vertex_count);
    std::vector<Vec3> positions;
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            const draco::PointIndex corner(positions.size());
            positions.emplace_back(glm::mix(left, right, static_cast<float>(column) / cells),
                                   static_cast<float>(row) / cells, 0);
            if (row == cells || column == cells) continue;
            mesh.AddFace({corner, corner + 1, corner + cells + 1});
            mesh.AddFace({corner + 1, corner + cells + 2, corner + cells + 1});
        }
    }
    add_attribute(mesh, draco::GeometryAttribute::POSITION, positions);
    add_attribute(mesh, draco::GeometryAttribute::NORMAL, std::vector(vertex_count, Vec3(0.6f, 0, 0.8f)));
    add_attribute(mesh, draco::GeometryAttribute::TEX_COORD, std::vector<Vec2>(positions.begin(), positions.end()));
    add_attribute(mesh, draco::GeometryAttribute::COLOR,
                  std::vector(vertex_count, glm::vec<3, std::uint8_t>(255, 51, 0)));

    draco::Encoder encoder;
    encoder.SetEncodingMethod(method);
    encoder.SetSpeedOptions(speed, speed);
    // Blender's defaults.
    encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 14);
    encoder.SetAttributeQuantization(draco::GeometryAttribute::NORMAL, 10);
    encoder.SetAttributeQuantization(draco::GeometryAttribute::TEX_COORD, 12);
    draco::EncoderBuffer buffer;
    if (!encoder.EncodeMeshToBuffer(mesh, &buffer).ok()) std::abort();
    return {buffer.data(), buffer.size()};
}

std::string draco_sheets() {
    Json json = Json::parse(R"({
        "asset": {"version": "2.0"},
        "extensionsUsed": ["KHR_draco_mesh_compression"],
        "extensionsRequired": ["KHR_draco_mesh_compression"],
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "sheets", "mesh": 0}],
        "materials": [{"doubleSided": true, "pbrMetallicRoughness": {"metallicFactor": 0},
                       "occlusionTexture": {"index": 0, "strength": 0.25}}],
        "textures": [{"source": 0}],
        "images": [{"bufferView": 3, "mimeType": "image/png"}],
        "accessors": [{"componentType": 5123, "count": 216, "type": "SCALAR"},
                      {"componentType": 5126, "count": 49, "type": "VEC3"},
                      {"componentType": 5126, "count": 49, "type": "VEC2"},
                      {"componentType": 5121, "count": 49, "type": "VEC3", "normalized": true}]})");
    std::string binary;
    const auto add_view = [&](const std::string& bytes) {
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}});
        binary += bytes;
        return json["bufferViews"].size() - 1;
    };
    for (const auto& [left, right, method, speed] : {std::tuple{0.0f, 1.0f, draco::MESH_EDGEBREAKER_ENCODING, 5},
                                                     {1.0f, 2.7f, draco::MESH_SEQUENTIAL_ENCODING, 5},
                                                     {3.0f, 4.0f, draco::MESH_EDGEBREAKER_ENCODING, 0}}) {
        const Json compression{{"bufferView", add_view(compressed_sheet(left, right, method, speed))},
                               {"attributes", {{"POSITION", 0}, {"NORMAL", 1}, {"TEXCOORD_0", 2}, {"COLOR_0", 3}}}};
        json["meshes"][0]["primitives"].push_back(
            {{"attributes", {{"POSITION", json["accessors"].size()}, {"NORMAL", 1}, {"TEXCOORD_0", 2}, {"COLOR_0", 3}}},
             {"indices", 0},
             {"material", 0},
             {"extensions", {{"KHR_draco_mesh_compression", compression}}}});
        json["accessors"].push_back({{"componentType", 5126},
                                     {"count", vertex_count},
                                     {"type", "VEC3"},
                                     {"min", {left, 0, 0}},
                                     {"max", {right, 1, 0}}});
    }
    add_view(gltf::test_files::png());
    json["buffers"][0]["byteLength"] = binary.size();
    return gltf::join_glb({json.dump(), binary});
}

}  // namespace
}  // namespace yard

int main(int argc, char** argv) {
    if (argc == 2 && std::ofstream(argv[1], std::ios::binary) << yard::draco_sheets() << std::flush) return 0;
    std::fputs("Usage: draco_sheets OUTPUT.glb, in a folder that can be written to\n", stderr);
    return 1;
}
