#include "engine/render/file_materials/material_cache.h"

#include <emscripten/em_js.h>

#include "engine/core/portable.h"
#include "engine/render/uniforms.h"

// clang-format off
EM_JS(float, enable_anisotropy, (), {
    const extension = GLctx.getExtension("EXT_texture_filter_anisotropic");
    return extension ? GLctx.getParameter(extension.MAX_TEXTURE_MAX_ANISOTROPY_EXT) : 1;
})
// clang-format on

namespace yard::gl {
namespace {

constexpr GLuint material_binding = block_names.size();
constexpr GLuint first_map_unit = std::to_underlying(Unit::FileMaps);
constexpr GLenum texture_max_anisotropy = 0x84fe;
constexpr float max_anisotropy = 8;

struct MapRole {
    PictureMap FileMaterial::* map;
    const char* sampler;
    bool is_colour;
};

/// In the order of the block's `maps`.
constexpr auto map_roles = std::to_array<MapRole>({{&FileMaterial::colour_map, "colour_picture", true},
                                                   {&FileMaterial::finish_map, "finish_picture", false},
                                                   {&FileMaterial::normal_map, "normal_picture", false},
                                                   {&FileMaterial::occlusion_map, "occlusion_picture", false},
                                                   {&FileMaterial::emission_map, "emission_picture", true}});

/// These two match the block in shaders/file_surface.frag.
struct MapUniforms {
    Vec3 to_u;
    float coordinate_set;
    Vec3 to_v;
    float is_present;
};

struct MaterialUniforms {
    std::array<MapUniforms, map_roles.size()> maps;
    Vec3 emission;
    float normal_scale;
    float occlusion_strength;
    float transmission;
    float is_blended;
    float is_unlit;
};

MapUniforms uniforms_of(const PictureMap& map) {
    const float cosine = portable::cos(map.rotation);
    const float sine = portable::sin(map.rotation);
    return {Vec3(Vec2(cosine, sine) * map.scale, map.offset.x), static_cast<float>(map.coordinate_set),
            Vec3(Vec2(-sine, cosine) * map.scale, map.offset.y), bitmap_of(map.picture.get()) != nullptr ? 1.0f : 0};
}

MaterialUniforms uniforms_of(const FileMaterial& material) {
    // Without the picture that says where it glows, all of it would.
    const Picture* glow = material.emission_map.picture.get();
    MaterialUniforms uniforms{.emission = glow != nullptr && bitmap_of(glow) == nullptr ? Vec3(0) : material.emission,
                              .normal_scale = material.normal_scale,
                              .occlusion_strength = material.occlusion_strength,
                              .transmission = material.transmission,
                              .is_blended = material.alpha == FileMaterial::Alpha::Blended ? 1.0f : 0,
                              .is_unlit = material.is_unlit ? 1.0f : 0};
    for (std::size_t at = 0; at < map_roles.size(); ++at) uniforms.maps[at] = uniforms_of(material.*map_roles[at].map);
    return uniforms;
}

}  // namespace

MaterialCache::MaterialUpload::MaterialUpload(const std::shared_ptr<const FileMaterial>& material) : source(material) {
    const MaterialUniforms block = uniforms_of(*material);
    glBindBuffer(GL_UNIFORM_BUFFER, uniforms.name());
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STATIC_DRAW);
}

MaterialCache::PictureUpload::PictureUpload(const std::shared_ptr<const Picture>& picture, const Bitmap& bitmap,
                                            Unit unit, GLenum texel)
    : Image(unit, bitmap.size(), {.texel = texel, .has_mipmaps = true}), source(picture) {
    bitmap.upload();
    update_mipmaps();
}

MaterialCache::MaterialCache() : anisotropy_(std::min(enable_anisotropy(), max_anisotropy)) {}

void MaterialCache::connect(const Program& program) {
    for (GLint unit = first_map_unit; const MapRole& role : map_roles)
        glUniform1i(glGetUniformLocation(program.name(), role.sampler), unit++);
    if (const GLuint index = glGetUniformBlockIndex(program.name(), "Material"); index != GL_INVALID_INDEX)
        glUniformBlockBinding(program.name(), index, material_binding);
}

void MaterialCache::bind(const std::shared_ptr<const FileMaterial>& material) {
    if (std::exchange(bound_, material.get()) == material.get()) return;
    const MaterialUpload& upload = materials_.try_emplace(material.get(), material).first->second;
    glBindBufferBase(GL_UNIFORM_BUFFER, material_binding, upload.uniforms.name());
    if (std::ranges::none_of(map_roles, [&](const MapRole& role) { return (*material.*role.map).picture != nullptr; }))
        return;
    for (GLuint unit = first_map_unit; const MapRole& role : map_roles)
        bind_map(*material.*role.map, unit++, role.is_colour);
}

void MaterialCache::bind_map(const PictureMap& map, GLuint unit, bool is_colour) {
    glActiveTexture(GL_TEXTURE0 + unit);
    const Bitmap* bitmap = bitmap_of(map.picture.get());
    if (bitmap == nullptr) return glBindTexture(GL_TEXTURE_2D, no_picture_.texture.name());
    const auto upload = (is_colour ? colours_ : data_)
                            .try_emplace(map.picture.get(), map.picture, *bitmap, static_cast<Unit>(unit),
                                         is_colour ? GL_SRGB8_ALPHA8 : GL_RGBA8);
    glBindTexture(GL_TEXTURE_2D, upload.first->second.texture.name());
    glBindSampler(unit, sampler_for(map).name());
}

const MaterialCache::Sampler& MaterialCache::sampler_for(const PictureMap& map) {
    constexpr std::array wrappings{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    const int across = std::to_underlying(map.wrap[0]);
    const int down = std::to_underlying(map.wrap[1]);
    const auto [found, is_new] = samplers_.try_emplace(across | down << 2 | (map.is_pixelated ? 16 : 0));
    if (!is_new) return found->second;
    const GLuint name = found->second.name();
    glSamplerParameteri(name, GL_TEXTURE_WRAP_S, wrappings[across]);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_T, wrappings[down]);
    glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, map.is_pixelated ? GL_NEAREST : GL_LINEAR);
    glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER,
                        map.is_pixelated ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR);
    // Direct3D blurs whatever is anisotropic.
    if (anisotropy_ > 1 && !map.is_pixelated) glSamplerParameterf(name, texture_max_anisotropy, anisotropy_);
    return found->second;
}

void MaterialCache::drop_unused() {
    const auto is_unused = [](const auto& upload) { return upload.second.source.expired(); };
    std::erase_if(materials_, is_unused);
    for (PictureUploads* uploads : {&colours_, &data_}) std::erase_if(*uploads, is_unused);
    drop_unused_bitmaps();
    bound_ = nullptr;
}

}  // namespace yard::gl
