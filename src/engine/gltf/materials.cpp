#include "engine/gltf/materials.h"

#include <glm/gtc/type_ptr.hpp>

#include "engine/gltf/fields.h"

namespace yard::gltf {
namespace {

float brightest(Vec3 colour) { return std::max({colour.x, colour.y, colour.z}); }

const cgltf_texture_view& colour_view_of(const cgltf_material& material) {
    return material.has_pbr_specular_glossiness != 0 ? material.pbr_specular_glossiness.diffuse_texture
                                                     : material.pbr_metallic_roughness.base_color_texture;
}

PictureMap::Wrap wrap_of(int mode) {
    constexpr int clamp_to_edge = 33071;
    constexpr int mirrored_repeat = 33648;
    if (mode == clamp_to_edge) return PictureMap::Wrap::Clamp;
    return mode == mirrored_repeat ? PictureMap::Wrap::Mirror : PictureMap::Wrap::Repeat;
}

FileMaterial::Alpha alpha_of(cgltf_alpha_mode mode) {
    if (mode == cgltf_alpha_mode_mask) return FileMaterial::Alpha::CutOut;
    return mode == cgltf_alpha_mode_blend ? FileMaterial::Alpha::Blended : FileMaterial::Alpha::Opaque;
}

/// A surface is metal as far as its reflections outshine its diffuse colour. With maps, neither is known.
void convert_specular_glossiness(const cgltf_pbr_specular_glossiness& source, Paint& paint) {
    constexpr float plastic_reflectance = 0.04f;
    const Vec4 diffuse = glm::make_vec4(source.diffuse_factor);
    const Vec3 specular = glm::make_vec3(source.specular_factor);
    const bool is_mapped = source.specular_glossiness_texture.texture != nullptr;
    const float excess = brightest(specular) - plastic_reflectance;
    const bool may_be_metal = !is_mapped && source.diffuse_texture.texture == nullptr && excess > 0;
    paint.metalness = may_be_metal ? std::max(1 - brightest(diffuse) / excess, 0.0f) : 0;
    paint.roughness = std::max(1 - source.glossiness_factor * (is_mapped ? 0.5f : 1), 0.0f);
    paint.colour = {glm::mix(Vec3(diffuse), specular, paint.metalness), diffuse.w};
}

/// Exporters write these for every material, so only a difference that can be seen counts.
bool has_unusual_reflections(const cgltf_material& material) {
    if (material.has_ior != 0 && std::abs(material.ior.ior - 1.5f) > 0.25f) return true;
    const cgltf_specular& specular = material.specular;
    return material.has_specular != 0 &&
           (specular.specular_texture.texture != nullptr || specular.specular_color_texture.texture != nullptr ||
            !is_within(glm::make_vec3(specular.specular_color_factor) * specular.specular_factor - 1.0f, 0.5f));
}

void list_undrawn(const cgltf_material& material, Omissions& omissions) {
    const cgltf_clearcoat& coat = material.clearcoat;
    const bool has_coat_map = coat.clearcoat_texture.texture != nullptr ||
                              coat.clearcoat_roughness_texture.texture != nullptr ||
                              coat.clearcoat_normal_texture.texture != nullptr;
    const std::initializer_list<std::pair<bool, const char*>> features{
        {brightest(glm::make_vec3(material.sheen.sheen_color_factor)) > 0, "The sheen of cloth is not drawn."},
        {material.iridescence.iridescence_factor > 0, "Iridescence is not drawn."},
        {material.volume.thickness_factor > 0,
         "Thick glass (volume) is drawn as thin: it does not bend or absorb light."},
        {material.transmission.transmission_texture.texture != nullptr,
         "A transmission map is not drawn, so its surface is equally clear all over."},
        {coat.clearcoat_factor > 0 && (has_coat_map || coat.clearcoat_roughness_factor > 0.3f),
         "A clear coat is drawn even and smooth, without its maps or its roughness."},
        {material.pbr_specular_glossiness.specular_glossiness_texture.texture != nullptr,
         "A specular-glossiness map is not drawn, so its surface is equally glossy all over."},
        {has_unusual_reflections(material),
         "A material's own strength or tint of reflections (specular, IOR) is not drawn."}};
    for (const auto& [is_used, sentence] : features) {
        if (is_used) omissions.add(sentence);
    }
}

bool has_finite_numbers(const Paint& paint, const FileMaterial& material) {
    const auto is_sound = [](const PictureMap* map) {
        return is_finite(Vec3(map->offset, map->rotation)) && is_finite(map->scale);
    };
    return is_finite(paint.colour) && is_finite(Vec3(paint.roughness, paint.metalness, paint.clear_coat)) &&
           is_finite(material.emission) &&
           is_finite(Vec4(material.normal_scale, material.occlusion_strength, material.alpha_cutoff,
                          material.transmission)) &&
           std::ranges::all_of(std::array{&material.colour_map, &material.finish_map, &material.normal_map,
                                          &material.occlusion_map, &material.emission_map},
                               is_sound);
}

}  // namespace

Result<void> list_picture_files(Document& document, const cgltf_material& material) {
    for (const cgltf_texture_view* view :
         {&colour_view_of(material), &material.pbr_metallic_roughness.metallic_roughness_texture,
          &material.normal_texture, &material.occlusion_texture, &material.emissive_texture}) {
        if (view->texture == nullptr) continue;
        if (Result<void> listed = list_picture_files(document, *view->texture); !listed) return listed;
    }
    return {};
}

Result<const Paint*> MaterialReader::paint_of(const cgltf_material* material, bool is_for_strokes) {
    Paint& paint =
        (material == nullptr ? paints_.back() : paints_[material - document_->materials])[is_for_strokes ? 1 : 0];
    if (paint.material != nullptr) return &paint;
    if (material == nullptr) {
        paint.material = std::make_shared<FileMaterial>(FileMaterial{.is_unlit = is_for_strokes});
        return &paint;
    }
    Result<Paint> made = read(*material, is_for_strokes || material->unlit != 0);
    if (!made) return failure(made.error());
    paint = std::move(*made);
    return &paint;
}

Result<Paint> MaterialReader::read(const cgltf_material& source, bool is_unlit) {
    const cgltf_pbr_metallic_roughness& factors = source.pbr_metallic_roughness;
    if (factors.roughness_factor < 0 || factors.metallic_factor < 0) {  // cgltf reads text as -1.
        return failure("has a roughnessFactor or a metallicFactor that is not a number from 0 to 1");
    }
    Paint paint{.name = shared_name_of(source.name),
                .colour = glm::make_vec4(factors.base_color_factor),
                .roughness = factors.roughness_factor,
                .metalness = factors.metallic_factor};
    if (source.has_pbr_specular_glossiness != 0) convert_specular_glossiness(source.pbr_specular_glossiness, paint);
    FileMaterial material{.colour_map = map_of(colour_view_of(source), paint),
                          .alpha = alpha_of(source.alpha_mode),
                          .alpha_cutoff = source.alpha_cutoff,
                          .is_double_sided = source.double_sided != 0,
                          .is_unlit = is_unlit};
    if (!is_unlit) read_lit(source, material, paint);
    if (!has_finite_numbers(paint, material)) return failure("has a material with a number that is not finite");
    paint.material = std::make_shared<FileMaterial>(std::move(material));
    return paint;
}

void MaterialReader::read_lit(const cgltf_material& source, FileMaterial& material, Paint& paint) {
    const cgltf_texture_view& finish = source.pbr_metallic_roughness.metallic_roughness_texture;
    if (source.has_pbr_specular_glossiness == 0) material.finish_map = map_of(finish, paint);
    material.normal_map = map_of(source.normal_texture, paint);
    material.emission_map = map_of(source.emissive_texture, paint);
    material.occlusion_map = map_of(source.occlusion_texture, paint);
    if (material.normal_map.picture) material.normal_scale = source.normal_texture.scale;
    if (material.occlusion_map.picture) material.occlusion_strength = source.occlusion_texture.scale;

    // A map's factor is usually 1. Without the map, that would turn the whole surface to metal, or white hot.
    if (finish.texture != nullptr && !material.finish_map.picture) paint.metalness = 0;
    if (source.emissive_texture.texture == nullptr || material.emission_map.picture) {
        const float strength = source.has_emissive_strength != 0 ? source.emissive_strength.emissive_strength : 1;
        material.emission = glm::max(glm::make_vec3(source.emissive_factor) * strength, 0.0f);
    }
    material.transmission = std::clamp(source.transmission.transmission_factor, 0.0f, 1.0f);
    paint.clear_coat = source.clearcoat.clearcoat_factor;
    list_undrawn(source, omissions_);
}

PictureMap MaterialReader::map_of(const cgltf_texture_view& view, Paint& paint) {
    if (view.texture == nullptr) return {};
    const int set = view.transform.has_texcoord != 0 ? view.transform.texcoord : view.texcoord;
    const std::size_t slot = std::ranges::find(paint.coordinate_sets, set) - paint.coordinate_sets.begin();
    if (slot == 2) {
        omissions_.add("A map that needs a third set of texture coordinates is left out.");
        return {};
    }
    PictureMap map{.picture = pictures_.picture_of(*view.texture),
                   .coordinate_set = static_cast<std::uint8_t>(slot),
                   .offset = glm::make_vec2(view.transform.offset),
                   .rotation = view.transform.rotation,
                   .scale = glm::make_vec2(view.transform.scale)};
    if (!map.picture) return {};
    if (slot == paint.coordinate_sets.size()) paint.coordinate_sets.push_back(set);
    if (const cgltf_sampler* sampler = view.texture->sampler) {
        constexpr int nearest = 9728;
        map.wrap = {wrap_of(sampler->wrap_s), wrap_of(sampler->wrap_t)};
        map.is_pixelated = sampler->mag_filter == nearest;
    }
    return map;
}

}  // namespace yard::gltf
