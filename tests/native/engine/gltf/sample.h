// sample.h: model files and pictures for the reader's tests and its fuzzer to edit.
#pragma once

#include <nlohmann/json.hpp>

#include "engine/gltf/glb.h"
#include "engine/gltf/reader.h"
#include "support/files.h"

namespace yard::gltf::test_files {

using Json = nlohmann::json;

inline const std::string primitive = "/meshes/0/primitives/0";

inline std::string gearbox() {
    const std::filesystem::path folder = test::checkout / "tests/fixtures/exhibits";
    const std::string address = Json::parse(test::read_file(folder / "gearbox.json"))["model"];
    return test::read_file(folder / address.substr(1));
}

/// tests/fixture_source/draco_sheets.cpp says what it holds.
inline std::string draco_sheets() { return test::read_file(test::checkout / "tests/fixtures/draco-sheets.glb"); }

inline std::string edited(std::string_view glb, const std::string& pointer, const Json& value) {
    const Chunks chunks = split_glb(glb).value();
    Json json = Json::parse(chunks.json);
    json[Json::json_pointer(pointer)] = value;
    return join_glb({json.dump(), chunks.binary});
}

/// It claims any size, but has the pixels only of 1 × 1.
inline std::string png(std::uint32_t width = 1, std::uint32_t height = 1) {
    using namespace std::string_view_literals;
    std::string bytes("\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR"sv);
    append_raw(bytes, std::byteswap(width), std::byteswap(height));
    bytes += "\x08\0\0\0\0\x3a\x7e\x9b\x55\0\0\0\x0aIDAT\x78\x9c\x63\x60\0\0\0\x02\0\x01\x48\xaf\xa4\x71"sv;
    return bytes.append("\0\0\0\0IEND\xae\x42\x60\x82"sv);
}

/// At first, a unit square that faces +Z, with indices for half of it.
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
    std::string more_bytes;

    Sample& set(const std::string& pointer, const char* value) {
        json[Json::json_pointer(pointer)] = Json::parse(value);
        return *this;
    }

    /// These point to a new buffer view, or a new accessor of floats.
    Sample& set_view(const std::string& pointer, std::string_view bytes) {
        json[Json::json_pointer(pointer)] = json["bufferViews"].size();
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", buffer().size()}, {"byteLength", bytes.size()}});
        more_bytes += bytes;
        json["buffers"][0]["byteLength"] = buffer().size();
        return *this;
    }
    template <class Value>
    Sample& set_array(const std::string& pointer, const std::vector<Value>& values) {
        const std::size_t floats = sizeof(Value) / sizeof(float);
        const std::string type = floats == 16 ? "MAT4" : "VEC" + std::to_string(floats);
        const std::size_t index = json["accessors"].size();
        json[Json::json_pointer(pointer)] = index;
        json["accessors"].push_back({{"componentType", 5126}, {"count", values.size()}, {"type", type}});
        return set_view("/accessors/" + std::to_string(index) + "/bufferView",
                        {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)});
    }

    /// Gives it a colour map, whose image has no bytes yet.
    Sample& textured() {
        return set_array<Vec2>(primitive + "/attributes/TEXCOORD_0", {{0, 0}, {1, 0}, {0, 1}, {1, 1}})
            .set("/materials/0/pbrMetallicRoughness/baseColorTexture", R"({"index": 0})")
            .set("/textures", R"([{"source": 0}])")
            .set("/images", R"([{"name": "wood"}])");
    }
    Sample& textured(std::string_view picture) { return textured().set_view("/images/0/bufferView", picture); }

    /// Three corners to a triangle, or whatever else its mode makes of them.
    Sample& with_corners(const std::vector<Vec3>& corners, std::size_t in_primitive = 0) {
        const std::string pointer = "/meshes/0/primitives/" + std::to_string(in_primitive);
        return set(pointer, R"({"material": 0})").set_array(pointer + "/attributes/POSITION", corners);
    }

    [[nodiscard]] std::string buffer() const {
        std::string bytes;
        append_raw(bytes, points, indices);
        return bytes + more_bytes;
    }
    [[nodiscard]] std::string glb() const { return join_glb({json.dump(-1, ' ', true), buffer()}); }
    [[nodiscard]] LoadedModel loaded() const { return read(glb()).value(); }
    [[nodiscard]] Model model() const { return loaded().model; }
    [[nodiscard]] Model::Piece piece() const { return model().nodes.back().pieces.at(0); }
    [[nodiscard]] FileMaterial material() const { return *piece().mesh->file_material; }
    [[nodiscard]] std::vector<std::string> omissions() const { return loaded().omissions; }
};

}  // namespace yard::gltf::test_files
