// material_cache.h: the graphics card's copies of file materials and their pictures, uploaded when first drawn.
#pragma once

#include <unordered_map>

#include "engine/render/file_materials/bitmaps.h"
#include "engine/render/program.h"
#include "engine/render/textures.h"

namespace yard::gl {

class MaterialCache {
public:
    MaterialCache();

    /// Tells a program that is in use where materials will be bound.
    static void connect(const Program& program);

    /// A map whose picture has not been decoded is left out.
    void bind(const std::shared_ptr<const FileMaterial>& material);
    /// Call before each frame, since a new material may have the address of one that has gone.
    void drop_unused();

private:
    using Sampler = Object<glGenSamplers, glDeleteSamplers>;

    struct MaterialUpload {
        explicit MaterialUpload(const std::shared_ptr<const FileMaterial>& material);

        std::weak_ptr<const FileMaterial> source;
        Buffer uniforms;
    };
    struct PictureUpload : Image {
        PictureUpload(const std::shared_ptr<const Picture>& picture, const Bitmap& bitmap, Unit unit, GLenum texel);

        std::weak_ptr<const Picture> source;
    };
    using PictureUploads = std::unordered_map<const Picture*, PictureUpload>;

    void bind_map(const PictureMap& map, GLuint unit, bool is_colour);
    [[nodiscard]] const Sampler& sampler_for(const PictureMap& map);

    std::unordered_map<const FileMaterial*, MaterialUpload> materials_;
    PictureUploads colours_, data_;  ///< In sRGB, and linear.
    std::unordered_map<int, Sampler> samplers_;
    Image no_picture_{Unit::FileMaps, {1, 1}, {GL_RGBA8}};
    const FileMaterial* bound_ = nullptr;
    float anisotropy_;
};

}  // namespace yard::gl
