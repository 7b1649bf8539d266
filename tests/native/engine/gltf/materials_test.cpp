#include "reading.h"

namespace yard::gltf::reader_test {
namespace {

const std::string factors = "/materials/0/pbrMetallicRoughness";
const std::string material_extensions = "/materials/0/extensions";

TEST(Materials, FactorsAndVertexColoursGoIntoTheVertices) {
    Sample sample;
    sample.set_array(primitive + "/attributes/COLOR_0", std::vector(4, Vec4(1, 0, 1, 0.8f)))
        .set(factors, R"({"baseColorFactor": [0.216, 1, 1, 0.25], "roughnessFactor": 0.2, "metallicFactor": 0.6})")
        .set(material_extensions, R"({"KHR_materials_clearcoat": {"clearcoatFactor": 0.4}})");
    const Vertex vertex = sample.piece().mesh->vertices.at(1);
    EXPECT_THAT(vertex.colour, ElementsAre(128, 0, 255, 255));
    EXPECT_THAT(vertex.finish, ElementsAre(51, 153, 0, 0));
    EXPECT_EQ(vertex.clear_coat, 102);
    EXPECT_EQ(sample.piece().opacity, 1);

    sample.set("/materials/0/alphaMode", R"("BLEND")");
    EXPECT_EQ(sample.piece().mesh->vertices[1].colour[3], 51);
    EXPECT_FLOAT_EQ(sample.piece().opacity, 0.2f);

    sample.set("/materials/0/alphaMode", R"("MASK")").set("/materials/0/alphaCutoff", "0.125");
    EXPECT_EQ(sample.material().alpha, FileMaterial::Alpha::CutOut);
    EXPECT_EQ(sample.material().alpha_cutoff, 0.125f);
    EXPECT_EQ(sample.piece().opacity, 1);
}

TEST(Materials, SidesEmissionAndLightingAreTheMaterials) {
    Sample sample;
    sample.set("/materials/0", R"({"doubleSided": true, "emissiveFactor": [1, 0.5, 0],
                                   "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}}})");
    EXPECT_TRUE(sample.material().is_double_sided);
    EXPECT_EQ(sample.model().triangle_count(), 1);
    EXPECT_EQ(sample.material().emission, Vec3(4, 2, 0));
    EXPECT_FALSE(sample.material().is_unlit);
    EXPECT_TRUE(sample.set(material_extensions + "/KHR_materials_unlit", "{}").material().is_unlit);
}

TEST(Materials, ClicksPassThroughGlassUnlessItIsMetal) {
    Sample sample;
    sample.set(material_extensions, R"({"KHR_materials_transmission": {"transmissionFactor": 1}})");
    EXPECT_EQ(sample.piece().opacity, 1);
    EXPECT_LT(sample.set(factors + "/metallicFactor", "0").piece().opacity, 0.5f);
    EXPECT_EQ(sample.material().transmission, 1);
}

TEST(Materials, AMapKeepsItsTransformItsSamplerAndItsOwnCoordinates) {
    Sample sample;
    sample.textured(png())
        .set_array(primitive + "/attributes/TEXCOORD_1", std::vector(4, Vec2(7, 8)))
        .set("/samplers", R"([{"magFilter": 9728, "wrapS": 33071, "wrapT": 33648}])")
        .set("/textures/0/sampler", "0")
        .set("/materials/0/normalTexture", R"({"index": 0, "scale": 2})")
        .set("/materials/0/occlusionTexture", R"({"index": 0, "strength": 0.5, "extensions": {"KHR_texture_transform":
                                                  {"offset": [1, 2], "rotation": 3, "scale": [4, 5], "texCoord": 1}}})");
    const MeshHandle mesh = sample.piece().mesh;
    const PictureMap& map = mesh->file_material->occlusion_map;
    EXPECT_EQ(std::tuple(map.offset, map.rotation, map.scale), std::tuple(Vec2(1, 2), 3, Vec2(4, 5)));
    EXPECT_THAT(map.wrap, ElementsAre(PictureMap::Wrap::Clamp, PictureMap::Wrap::Mirror));
    EXPECT_TRUE(map.is_pixelated);
    EXPECT_EQ(map.coordinate_set, 1);
    EXPECT_EQ(mesh->file_material->normal_scale, 2);
    EXPECT_EQ(mesh->file_material->occlusion_strength, 0.5f);
    EXPECT_THAT(mesh->texture_coordinates, ElementsAre(Vec2(0, 0), Vec2(1, 0), Vec2(0, 1)));
    EXPECT_EQ(mesh->second_coordinates, std::vector(3, Vec2(7, 8)));
    EXPECT_THAT(sample.omissions(), IsEmpty());

    sample.set("/materials/0/normalTexture/texCoord", "2");
    EXPECT_THAT(sample.omissions(), ElementsAre(HasSubstr("third set"), HasSubstr("lacks the texture coordinates")));
}

TEST(Materials, MeshesShareMaterialsAndPicturesEvenAfterPacking) {
    Sample sample;
    sample.textured(png()).set("/materials/0/emissiveTexture", R"({"index": 0})").set("/nodes/1", R"({"mesh": 0})");
    const std::string packed = pack(sample.set("/extensionsUsed", R"(["ACME_fur"])").loaded());
    const LoadedModel loaded = unpack_loaded(packed);
    const auto& material = loaded.model.nodes.at(0).pieces.at(0).mesh->file_material;
    EXPECT_EQ(material, loaded.model.nodes.at(1).pieces.at(0).mesh->file_material);
    EXPECT_EQ(material->colour_map.picture, material->emission_map.picture);
    EXPECT_EQ(material->colour_map.picture->bytes, png());
    EXPECT_EQ(loaded.omissions, sample.omissions());
    EXPECT_EQ(pack(loaded), packed);
    EXPECT_THAT(unpack_loaded("").model.nodes, IsEmpty());
}

TEST(Materials, SpecularAndGlossinessBecomeMetalAndRoughness) {
    const auto vertex_with = [](const char* old) {
        return Sample()
            .set(material_extensions + "/KHR_materials_pbrSpecularGlossiness", old)
            .piece()
            .mesh->vertices[0];
    };
    const Vertex gold =
        vertex_with(R"({"diffuseFactor": [0, 0, 0, 1], "specularFactor": [1, 1, 0], "glossinessFactor": 0.8})");
    EXPECT_THAT(gold.colour, ElementsAre(255, 255, 0, 255));
    EXPECT_THAT(gold.finish, ElementsAre(51, 255, 0, 0));
    const Vertex plastic = vertex_with(R"({"diffuseFactor": [1, 0, 0, 1], "specularFactor": [0.05, 0.05, 0.05]})");
    EXPECT_THAT(plastic.colour, ElementsAre(255, 0, 0, 255));
    EXPECT_EQ(plastic.finish[1], 0);
}

TEST(Materials, WhatChangesTheLookAndIsNotDrawnIsNamed) {
    for (const auto& [extension, word] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"({"KHR_materials_sheen": {"sheenColorFactor": [1, 0, 0]}})", "sheen"},
             {R"({"KHR_materials_iridescence": {"iridescenceFactor": 1}})", "Iridescence"},
             {R"({"KHR_materials_volume": {"thicknessFactor": 1}})", "volume"},
             {R"({"KHR_materials_transmission": {"transmissionTexture": {"index": 0}}})", "transmission map"},
             {R"({"KHR_materials_ior": {"ior": 2.4}})", "IOR"}}) {
        EXPECT_THAT(Sample().textured(png()).set(material_extensions, extension).omissions(),
                    ElementsAre(HasSubstr(word)));
    }
    EXPECT_THAT(Sample().set("/extensionsUsed", R"(["KHR_materials_variants"])").omissions(),
                ElementsAre(HasSubstr("variants")));
    const char* as_blender_writes = R"({"KHR_materials_ior": {"ior": 1.45}, "KHR_materials_sheen": {},
                                        "KHR_materials_specular": {"specularColorFactor": [1.19, 1.19, 1.19]}})";
    EXPECT_THAT(Sample().set(material_extensions, as_blender_writes).omissions(), IsEmpty());
}

TEST(Materials, ASurfaceThatLosesItsMapsNeitherGlowsNorTurnsToMetal) {
    Sample sample;
    sample.textured()
        .set("/materials/0/emissiveFactor", "[1, 1, 1]")
        .set("/materials/0/emissiveTexture", R"({"index": 0})")
        .set(factors + "/metallicRoughnessTexture", R"({"index": 0})");
    EXPECT_EQ(sample.material().emission, Vec3(0));
    EXPECT_EQ(sample.piece().mesh->vertices[0].finish[1], 0);
    EXPECT_THAT(sample.omissions(), ElementsAre("The picture \"wood\" is left out: it is missing."));
}

}  // namespace
}  // namespace yard::gltf::reader_test
