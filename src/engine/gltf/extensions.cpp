#include "engine/gltf/extensions.h"

#include <array>

#include "engine/core/text.h"

namespace yard::gltf {
namespace {

/// The beginnings of names: of those that are read or that materials.cpp and pictures.cpp speak for, and then of those
/// that concern lights, motion, sound or data.
constexpr auto known_extensions = std::to_array<std::string_view>({"KHR_draco_mesh_compression",
                                                                   "EXT_meshopt_compression",
                                                                   "KHR_mesh_quantization",
                                                                   "EXT_mesh_gpu_instancing",
                                                                   "KHR_node_visibility",
                                                                   "KHR_texture_transform",
                                                                   "KHR_texture_basisu",
                                                                   "EXT_texture_",
                                                                   "MSFT_texture_dds",
                                                                   "KHR_materials_pbrSpecularGlossiness",
                                                                   "KHR_materials_unlit",
                                                                   "KHR_materials_emissive_strength",
                                                                   "KHR_materials_transmission",
                                                                   "KHR_materials_clearcoat",
                                                                   "KHR_materials_ior",
                                                                   "KHR_materials_specular",
                                                                   "KHR_materials_sheen",
                                                                   "KHR_materials_volume",
                                                                   "KHR_materials_iridescence",
                                                                   "KHR_lights_",
                                                                   "EXT_lights_",
                                                                   "KHR_animation_",
                                                                   "KHR_interactivity",
                                                                   "KHR_node_selectability",
                                                                   "KHR_node_hoverability",
                                                                   "KHR_physics_",
                                                                   "KHR_implicit_shapes",
                                                                   "KHR_audio",
                                                                   "KHR_xmp",
                                                                   "OMI_",
                                                                   "MSFT_lod",
                                                                   "EXT_mesh_features",
                                                                   "EXT_instance_features",
                                                                   "EXT_structural_metadata",
                                                                   "EXT_mesh_manifold",
                                                                   "CESIUM_RTC"});

bool is_known(std::string_view name) {
    return std::ranges::any_of(known_extensions, [&](std::string_view known) { return name.starts_with(known); });
}

std::string sentence_for(std::string_view name) {
    if (name == "KHR_materials_variants") return "Only the default materials are shown, and not their variants.";
    if (name == "KHR_materials_anisotropy") return "Brushed reflections (anisotropy) are drawn as plain ones.";
    if (name == "KHR_materials_dispersion") return "The rainbow edges of glass (dispersion) are not drawn.";
    if (name == "KHR_materials_diffuse_transmission") return "Light through thin surfaces (translucency) is not drawn.";
    return "The extension " + in_quotes(name) + " is not supported, so the model may not look as it should.";
}

}  // namespace

void list_unknown_extensions(const Document& document, Omissions& omissions) {
    for (const std::span names : {std::span(document->extensions_required, document->extensions_required_count),
                                  std::span(document->extensions_used, document->extensions_used_count)}) {
        for (const std::string_view name : names) {
            if (!is_known(name)) omissions.add(sentence_for(name));
        }
    }
}

std::string unmet_requirement(const Document& document) {
    for (const std::string_view name : std::span(document->extensions_required, document->extensions_required_count)) {
        if (!is_known(name)) return " The model needs the extension " + in_quotes(name) + ", which is not supported.";
    }
    return "";
}

}  // namespace yard::gltf
