// textures.h: the images that the renderer draws into and reads from.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/core/maths.h"
#include "engine/render/gl_object.h"

namespace yard::gl {

/// Every sampler has a unit of its own, so a texture is bound when it is made and stays bound.
enum class Unit : std::uint8_t { Instances, ShadowMap, Noise, Picture, Depth, Effects, Silhouettes };
inline constexpr std::array sampler_names{"instances", "shadow_map", "noise",      "picture",
                                          "depth",     "effects",    "silhouettes"};

class Image {
public:
    Image(Unit unit, GLenum format, glm::ivec2 size, GLint filter, int levels = 1);
    /// Makes it the texture of its unit, and the one that texture calls change.
    void bind() const;

    Texture texture;
    glm::ivec2 size;

private:
    Unit unit_;
};

/// An image that can be drawn into.
struct Target {
    Target(Unit unit, GLenum format, glm::ivec2 size, GLint filter);
    /// Draws into the whole of it from now on.
    void begin() const;

    Image image;
    Framebuffer framebuffer;
};

/// Everything whose size follows the canvas or the quality.
struct FrameTargets {
    FrameTargets(glm::ivec2 size, int samples, int shadow_texels);

    Target shadow_map;
    Framebuffer scene;  ///< Multisampled colour and depth, resolved into the next two.
    Target picture;
    Target depth;
    Target effects;
    Target half_blurred;
    std::optional<Target> silhouettes;  ///< Made when something is first outlined.

private:
    Renderbuffer scene_colour_;
    Renderbuffer scene_depth_;
};

/// Random grey texels that tile.
struct NoiseImage : Image {
    NoiseImage();
};

}  // namespace yard::gl
