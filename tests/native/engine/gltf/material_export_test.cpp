// What exports keep of a model that was read from a file.
#include <bit>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include "engine/core/text.h"
#include "engine/gltf/export_pictures.h"
#include "engine/gltf/glb.h"
#include "engine/gltf/reader.h"
#include "engine/gltf/usd_text.h"
#include "engine/gltf/writer.h"

namespace yard::gltf::material_export_test {
namespace {

using namespace std::string_literals;
using Json = nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// One texel, of which only the headers are real. `content` tells it from others.
PictureHandle png(const std::string& content = "") {
    std::string bytes = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\x06\0\0\0...."s;
    append_raw(bytes, std::byteswap(static_cast<std::uint32_t>(content.size())));
    bytes += "IDAT" + content + "....\0\0\0\0IEND...."s;
    return std::make_shared<Picture>("paint", Picture::Format::Png, glm::ivec2(1), bytes);
}

PictureHandle webp(const std::string& chunks = "VP8L\x0a\0\0\0\x2f\0\0\0\0....."s) {
    std::string bytes = "RIFF";
    append_raw(bytes, static_cast<std::uint32_t>(chunks.size() + 4));
    return std::make_shared<Picture>("label", Picture::Format::Webp, glm::ivec2(1), bytes + "WEBP" + chunks);
}

/// White, and facing +Z. Its coordinates are its X and Y, and its second ones half of those.
Mesh triangle(const FileMaterial& material) {
    Mesh mesh{.indices = {0, 1, 2}, .file_material = std::make_shared<FileMaterial>(material)};
    for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1)}) {
        mesh.vertices.push_back(
            {.position = Vec3(corner, 0), .normal = {0, 0, INT16_MAX}, .colour = {255, 255, 255, 255}});
        mesh.bounds.include(Vec3(corner, 0));
        mesh.texture_coordinates.push_back(corner);
        mesh.second_coordinates.push_back(corner / 2.0f);
    }
    return mesh;
}

Model model_of(const std::vector<Mesh>& meshes) {
    Model model;
    for (const Mesh& mesh : meshes) model.nodes.push_back({"part", {{std::make_shared<Mesh>(mesh)}}});
    return model;
}

std::vector<MeshHandle> meshes_in(const std::string& glb) {
    const LoadedModel loaded = read(glb).value();
    std::vector<MeshHandle> meshes;
    for (const Model::Node& node : loaded.model.nodes) {
        for (const Model::Piece& piece : node.pieces) meshes.push_back(piece.mesh);
    }
    return meshes;
}

Json json_of(const Model& model) { return Json::parse(split_glb(write_glb(model).value()).value().json); }
std::string usdz_with(const FileMaterial& material) { return write_usdz(model_of({triangle(material)})).value(); }

std::size_t count_of(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != text.npos; at = text.find(part, at + 1)) ++count;
    return count;
}

int any_below(int limit) { return *rc::gen::resize(100, rc::gen::inRange(0, limit)); }
bool any_flag() { return any_below(2) == 1; }
float any_share() { return any_below(9) / 8.0f; }

PictureMap any_map(std::span<const PictureHandle> pictures) {
    if (any_flag()) return {};
    const auto any_wrap = [] { return static_cast<PictureMap::Wrap>(any_below(3)); };
    PictureMap map{.picture = pictures[any_below(pictures.size())],
                   .coordinate_set = any_flag(),
                   .wrap = {any_wrap(), any_wrap()},
                   .is_pixelated = any_flag()};
    if (any_flag()) map.offset = {any_share(), any_share() - 1};
    if (any_flag()) map.rotation = any_share();
    if (any_flag()) map.scale = {1 + any_share(), -2};
    return map;
}

Mesh any_mesh(std::span<const PictureHandle> pictures) {
    FileMaterial material{.colour_map = any_map(pictures),
                          .alpha = static_cast<FileMaterial::Alpha>(any_below(3)),
                          .is_double_sided = any_flag(),
                          .is_unlit = any_below(4) == 0};
    if (material.alpha == FileMaterial::Alpha::CutOut) material.alpha_cutoff = any_share();
    if (!material.is_unlit) {
        material.emission = Vec3(any_share(), 0, 4 * any_flag());
        for (const auto map : std::span(material_maps).subspan(1)) material.*map = any_map(pictures);
        if (material.emission == Vec3(0)) material.emission_map = {};
        if (material.normal_map.picture) material.normal_scale = 2 * any_share();
        if (material.occlusion_map.picture) material.occlusion_strength = any_share();
        material.transmission = any_share();
    }

    Mesh mesh = triangle(material);
    const auto any_byte = []() -> std::uint8_t { return any_below(256); };
    const bool is_opaque = material.alpha == FileMaterial::Alpha::Opaque;
    const bool is_one_colour = any_flag();
    const std::array finish{any_byte(), any_byte(), any_byte()};
    for (Vertex& vertex : mesh.vertices) {
        vertex.colour = {any_byte(), any_byte(), any_byte(), is_opaque ? std::uint8_t{255} : any_byte()};
        if (is_one_colour) vertex.colour = mesh.vertices.front().colour;
        vertex.finish = {finish[0], finish[1]};
        vertex.clear_coat = material.is_unlit ? 0 : finish[2];
    }
    return mesh;
}

/// Corner by corner, since the order of vertices is free.
std::string description_of(const Mesh& mesh) {
    const FileMaterial& material = *mesh.file_material;
    Json all{usd::tuple_of(material.emission),
             material.normal_scale,
             material.occlusion_strength,
             material.alpha,
             material.alpha_cutoff,
             material.transmission,
             material.is_double_sided,
             material.is_unlit};
    for (const std::uint32_t index : mesh.indices) {
        const Vertex& vertex = mesh.vertices[index];
        all.push_back({usd::tuple_of(vertex.position), vertex.normal, vertex.colour});
        if (!material.is_unlit) all.push_back({vertex.finish, vertex.clear_coat});
    }
    for (const auto member : material_maps) {
        const PictureMap& map = material.*member;
        if (!map.picture) {
            all.push_back("no map");
            continue;
        }
        all.push_back({usd::literal_of(map.picture->bytes), map.picture->format, usd::tuple_of(map.offset),
                       map.rotation, usd::tuple_of(map.scale), map.wrap, map.is_pixelated});
        const auto& coordinates = map.coordinate_set == 0 ? mesh.texture_coordinates : mesh.second_coordinates;
        for (const std::uint32_t index : mesh.indices) all.push_back(usd::tuple_of(coordinates.at(index)));
    }
    return all.dump();
}

TEST(GlbMaterials, AnyMaterialReadsBackAsItWasWithEachPictureOnce) {
    const std::array pictures{png("a"), png("bc"), webp()};
    EXPECT_TRUE(rc::check([&] {
        const std::vector meshes{any_mesh(pictures), any_mesh(pictures), any_mesh(pictures)};
        const std::string file = write_glb(model_of(meshes)).value();
        const std::vector<MeshHandle> back = meshes_in(file);
        RC_ASSERT(back.size() == meshes.size());
        for (std::size_t at = 0; at < back.size(); ++at) {
            RC_ASSERT(description_of(*back[at]) == description_of(meshes[at]));
        }
        for (const PictureHandle& picture : pictures) RC_ASSERT(count_of(file, picture->bytes) <= 1U);
    }));
}

TEST(GlbMaterials, OnlyTheExtensionsThatAreNeededAreUsed) {
    const auto json_with = [](const FileMaterial& material) { return json_of(model_of({triangle(material)})); };
    EXPECT_FALSE(json_with({.colour_map = {png()}, .emission = Vec3(1)}).contains("extensionsUsed"));

    const Json glowing = json_with({.colour_map = {.picture = png(), .rotation = 1}, .emission = Vec3(3)});
    EXPECT_EQ(glowing["extensionsUsed"], Json::array({"KHR_texture_transform", "KHR_materials_emissive_strength"}));
    EXPECT_FALSE(glowing.contains("extensionsRequired"));

    EXPECT_EQ(json_with({.colour_map = {webp()}})["extensionsRequired"], Json::array({"EXT_texture_webp"}));
}

TEST(GlbMaterials, APartsPiecesOfOneMaterialAreOnePrimitive) {
    const auto mesh = std::make_shared<Mesh>(triangle({.colour_map = {png()}}));
    const Model model{{{"pair", {{mesh}, {mesh, {{5, 0, 0}}}}}}};
    const Json json = json_of(model);
    EXPECT_EQ(json["meshes"][0]["primitives"].size(), 1);
    EXPECT_EQ(meshes_in(write_glb(model).value()).back()->bounds.max, Vec3(6, 1, 0));
}

TEST(UsdMaterials, MapsUseTheirChannelsColourSpacesAndFactors) {
    const PictureMap map{png("once")};
    Mesh mesh = triangle({map, map, map, map, map, 0.5f, 0.25f, Vec3(2, 0, 0), FileMaterial::Alpha::CutOut, 0.75f});
    for (Vertex& vertex : mesh.vertices) vertex.finish = {51, 102};
    const std::string file = write_usdz(model_of({mesh})).value();

    for (const auto& [input, output] : {std::pair{"diffuseColor", "Colour.outputs:rgb"},
                                        {"opacity", "Colour.outputs:a"},
                                        {"roughness", "Finish.outputs:g"},
                                        {"metallic", "Finish.outputs:b"},
                                        {"normal", "Normal.outputs:rgb"},
                                        {"occlusion", "Occlusion.outputs:r"},
                                        {"emissiveColor", "Emission.outputs:rgb"}}) {
        EXPECT_THAT(file, HasSubstr(printed("inputs:%s.connect = </Model/Materials/Material_0/%s>", input, output)));
    }
    const auto shader = [&](const char* name) {
        const std::size_t start = file.find(printed("def Shader \"%s\"", name));
        return file.substr(start, file.find('}', start) - start);
    };
    EXPECT_THAT(shader("Colour"), HasSubstr("\"sRGB\""));
    EXPECT_THAT(shader("Emission"), AllOf(HasSubstr("\"sRGB\""), HasSubstr("scale = (2,0,0,1)")));
    EXPECT_THAT(shader("Finish"), AllOf(HasSubstr("\"raw\""), HasSubstr("scale = (1,0.2,0.4,1)")));
    EXPECT_THAT(shader("Normal"), HasSubstr("scale = (1,1,2,1)\nfloat4 inputs:bias = (-0.5,-0.5,-1,0)"));
    EXPECT_THAT(shader("Occlusion"), HasSubstr("(0.25,0.25,0.25,1)\nfloat4 inputs:bias = (0.75,0.75,0.75,0)"));
    EXPECT_THAT(shader("Shader"), HasSubstr("opacityThreshold = 0.75"));
    EXPECT_EQ(count_of(file, map.picture->bytes), 1);
    EXPECT_EQ(file.find(map.picture->bytes) % 64, 0);
}

TEST(UsdMaterials, CoordinatesAreFlippedAndTakeATransformThatTheirMapsShare) {
    EXPECT_THAT(usdz_with({.colour_map = {png()}}), HasSubstr("primvars:st = [(0,1),(1,1),(0,0)]"));

    const PictureMap moved{.picture = png(), .offset = {5, 7}, .rotation = pi / 2, .scale = {2, 3}};
    EXPECT_THAT(usdz_with({.colour_map = moved, .normal_map = moved}),
                AllOf(HasSubstr("primvars:st = [(5,-6),(5,-4),(8,-6)]"), Not(HasSubstr("UsdTransform2d"))));
    // The same places: the last corner is at (0,0), and the first is 3 up from there, turned to the left.
    EXPECT_THAT(usdz_with({.colour_map = {png()}, .normal_map = moved}),
                AllOf(HasSubstr("primvars:st = [(0,1),(1,1),(0,0)]"),
                      HasSubstr("rotation = 90\nfloat2 inputs:scale = (2,3)\nfloat2 inputs:translation = (8,-6)")));
}

TEST(UsdMaterials, TheColourMapsCoordinatesComeFirst) {
    EXPECT_THAT(usdz_with({.colour_map = {png(), 1}, .occlusion_map = {png(), 0}}),
                AllOf(HasSubstr("primvars:st = [(0,1),(0.5,1),(0,0.5)]"), HasSubstr("primvars:st1 = [(0,1),(1,1),")));
}

TEST(UsdMaterials, WhatUsdLacksIsImitated) {
    EXPECT_THAT(usdz_with({.is_double_sided = true}),
                AllOf(HasSubstr("Indices = [0,1,2]"), HasSubstr("Indices = [2,1,0]"), HasSubstr("[(0,0,-1),")));
    EXPECT_THAT(usdz_with({.is_unlit = true}),
                HasSubstr("diffuseColor = (0,0,0)\ncolor3f inputs:emissiveColor = (1,1,1)"));
    EXPECT_THAT(usdz_with({.colour_map = {png()}, .transmission = 1}), HasSubstr("opacity = 0.2\n"));

    Mesh painted = triangle({});
    painted.vertices.insert(painted.vertices.end(), 3, {.colour = {255, 0, 0, 255}});
    painted.indices = {0, 1, 2, 3, 4, 5};
    EXPECT_THAT(write_usdz(model_of({painted})).value(),
                AllOf(HasSubstr("diffuseColor = (1,1,1)"), HasSubstr("diffuseColor = (1,0,0)")));
}

TEST(UsdText, NumbersAreAsPrintfWritesThem) {
    EXPECT_TRUE(rc::check([] {
        for (const int digits : {3, 6}) {
            const float value = std::ldexp(any_below(1 << 24) - (1 << 23), any_below(45) - 42);
            for (const float each : {value, std::round(value), 0.9999999f, 0.1025f, -0.0f}) {
                std::string text;
                usd::append_number(text, each, digits);
                RC_ASSERT(text == printed("%.*g", digits, each));
            }
        }
    }));
}

TEST(ArPictures, AWebpMustBeConvertedFirst) {
    const Model model = model_of({triangle({.colour_map = {png()}, .normal_map = {webp()}})});
    EXPECT_THAT(write_usdz(model).error_or(""), HasSubstr("\"label\" is a WebP"));
    EXPECT_THAT(write_ar_glb(model).error_or(""), HasSubstr("\"label\" is a WebP"));

    const Model converted = with_converted_pictures(model, {"\xff\xd8 a photograph"});
    EXPECT_THAT(write_usdz(converted).value(), AllOf(HasSubstr("@textures/picture_1.jpg@"), HasSubstr("a photograph")));
    EXPECT_TRUE(write_ar_glb(converted));
}

TEST(ArPictures, OnlyALossyAndOpaqueWebpBecomesAJpeg) {
    EXPECT_EQ(format_to_replace(*webp()), Picture::Format::Png);
    EXPECT_EQ(format_to_replace(*webp("ICCP\1\0\0\0..VP8 \0\0\0\0"s)), Picture::Format::Jpeg);
    EXPECT_EQ(format_to_replace(*webp("ALPH\0\0\0\0VP8 \0\0\0\0"s)), Picture::Format::Png);
}

TEST(ArPictures, PicturesThatAloneAreOverTheLimitAreBlamed) {
    const Model model = model_of({triangle({.colour_map = {png(std::string(2 * mebibyte, '.'))}})});
    for (const auto write : {write_glb, write_usdz}) {
        EXPECT_EQ(write(model, mebibyte).error_or(""),
                  "The model's pictures alone take 2 MiB, and the limit for AR is 1 MiB.");
    }
}

/// Two flat sheets that meet at x = 1. The coordinates are X and Y, but the second sheet's U is 10 further on.
Mesh sheets_with_a_seam(int cells) {
    Mesh mesh{.bounds = {{0, 0, 0}, {2, 1, 0}}, .file_material = triangle({.colour_map = {png()}}).file_material};
    const std::uint32_t row = cells + 1;
    for (std::uint32_t at = 0; at < 2 * row * row; ++at) {
        const int sheet = at / (row * row);
        const glm::ivec2 cell(at % row, at / row % row);
        const Vec2 place = Vec2(cell) / static_cast<float>(cells) + Vec2(sheet, 0);
        mesh.vertices.push_back({.position = Vec3(place, 0), .normal = {0, 0, INT16_MAX}});
        mesh.texture_coordinates.push_back(place + Vec2(10 * sheet, 0));
        if (cell.x == cells || cell.y == cells) continue;
        mesh.indices.insert(mesh.indices.end(), {at, at + 1, at + row, at + 1, at + row + 1, at + row});
    }
    return mesh;
}

TEST(Simplifying, CoordinatesAndSeamsAreKeptAndNoMoreIsLostThanMustBe) {
    const Model model = model_of({sheets_with_a_seam(40)});
    const std::size_t limit = write_glb(model).value().size() / 4;
    const std::string file = write_glb(model, limit).value();
    EXPECT_THAT(file.size(), AllOf(testing::Le(limit), testing::Gt(limit / 2)));

    for (const MeshHandle& mesh : meshes_in(file)) {
        for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
            std::set<float> shifts;
            for (const std::uint32_t index : std::span(mesh->indices).subspan(first, 3)) {
                const Vec2 shift = mesh->texture_coordinates.at(index) - Vec2(mesh->vertices[index].position);
                shifts.insert(std::round(100 * (shift.x + shift.y)) / 100);
            }
            ASSERT_THAT(shifts, testing::AnyOf(ElementsAre(0), ElementsAre(10)));
        }
    }
}

}  // namespace
}  // namespace yard::gltf::material_export_test
