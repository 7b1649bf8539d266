// file_material.h: what a model file says of a surface, beyond what its vertices can hold. Only the modules that open
// such files can draw it.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

#include "engine/core/maths.h"

namespace yard {

/// Still encoded, since the browser decodes it and an export copies it.
struct Picture {
    enum class Format : std::uint8_t { Png, Jpeg, Webp };

    std::string name;  ///< For messages.
    Format format = Format::Png;
    glm::ivec2 size{0};  ///< As its header says.
    std::string bytes;
};

/// A picture as one material lays it on a surface.
struct PictureMap {
    enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

    std::shared_ptr<const Picture> picture;  ///< Null if the material has no such map.
    std::uint8_t coordinate_set = 0;         ///< 0 or 1: which of the mesh's it uses.
    // Of the coordinates, as in KHR_texture_transform.
    Vec2 offset{0};
    float rotation = 0;
    Vec2 scale{1};
    std::array<Wrap, 2> wrap{};
    bool is_pixelated = false;
};

/// The factors of colour, roughness and metalness are in the vertices, where alpha takes the place of rust. The maps
/// multiply them, and use glTF's channels.
struct FileMaterial {
    enum class Alpha : std::uint8_t { Opaque, CutOut, Blended };

    PictureMap colour_map, finish_map, normal_map, occlusion_map, emission_map;
    float normal_scale = 1;
    float occlusion_strength = 1;
    Vec3 emission{0};  ///< In linear light, and possibly above 1.
    Alpha alpha = Alpha::Opaque;
    float alpha_cutoff = 0.5f;
    float transmission = 0;
    bool is_double_sided = false;
    bool is_unlit = false;

    [[nodiscard]] bool is_translucent() const { return alpha == Alpha::Blended || transmission > 0; }
};

}  // namespace yard
