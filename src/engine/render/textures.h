// textures.h: the images that the renderer draws into and reads from.
#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "engine/core/maths.h"
#include "engine/render/gl_object.h"

namespace yard::gl {

/// Every sampler has a unit of its own, so a texture is bound when it is made and stays bound.
enum class Unit : std::uint8_t {
    Instances,
    Slots,
    LightGrid,
    Noise,
    Albedo,
    NearShadows,
    DistantShadows,
    Occlusion,
    Bounce,
    Probe,
    Mirror,
    Picture,
    Depth,
    ContactShade,
    Source,
    FileMaps,  ///< The first of a file material's, which are bound for each draw.
};
/// `source` is whatever the pass in hand reads.
inline constexpr std::array sampler_names{"instances",  "slots",         "light_grid",      "noise",
                                          "albedo_map", "near_shadows",  "distant_shadows", "occlusion_map",
                                          "bounce_map", "probe_map",     "mirror_map",      "picture",
                                          "depth",      "contact_shade", "source"};

struct ImageFormat {
    GLenum texel;
    GLint filter = GL_LINEAR;
    bool has_mipmaps = false;
    GLint wrapping = GL_CLAMP_TO_EDGE;
    GLenum kind = GL_TEXTURE_2D;
};

class Image {
public:
    Image(Unit unit, glm::ivec2 size, const ImageFormat& format);
    /// Makes it the texture of its unit, and the one that texture calls change.
    void bind() const;
    void write_rows(int first, int count, GLenum channels, GLenum type, const void* texels) const;
    void update_mipmaps() const;

    Texture texture;
    glm::ivec2 size;

private:
    Unit unit_;
    GLenum kind_;
};

/// An image that can be drawn into. One of 16-bit depth is a shadow map.
struct Target : Image {
    Target(Unit unit, glm::ivec2 size, const ImageFormat& format);
    /// Draws into the whole of it from now on.
    void begin() const;
    void add_depth_buffer();

    Framebuffer framebuffer;

private:
    Renderbuffer depth_;
};

/// Makes the target anew unless it has this size. Returns whether it did.
bool ensure(std::unique_ptr<Target>& target, Unit unit, glm::ivec2 size, const ImageFormat& format);

/// Gives the framebuffer that is bound this buffer, for its colour or its depth as the format says.
void attach(const Renderbuffer& buffer, GLenum format, glm::ivec2 size, int samples = 0);

/// Areas are the left, bottom, width and height in pixels.
void set_viewport(glm::ivec4 area);
void copy(const Framebuffer& from, const Framebuffer& to, glm::ivec4 area, GLbitfield buffers);
void clear(glm::ivec4 area, GLbitfield buffers);

/// Noise that tiles. Red is smooth, with 32 cells across; green is grain; blue and alpha are red's slope.
struct NoiseImage : Image {
    NoiseImage();
};

}  // namespace yard::gl
