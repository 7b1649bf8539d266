// features.h: the parts of the surface shader that a draw needs. A shader made of only those is much quicker, above all
// on a phone.
#pragma once

#include "engine/geometry/mesh.h"
#include "engine/scene/look.h"

namespace yard {

/// In the order of the bits that shaders/lighting.glsl tests.
enum class Feature : std::uint8_t {
    // A mesh's.
    Gloss,
    Coat,
    Rust,
    Mottle,
    Lawn,
    Texture,
    Drifts,
    Brushing,
    Water,
    Glass,
    // A frame's.
    Snow,
    Wetness,
    Clouds,
    Lights,
    Room,
    DistantShadows,
    Mirror,
};

using Features = std::uint32_t;
inline constexpr Features all_features = UINT32_MAX;

[[nodiscard]] constexpr Features bit_if(bool is_needed, Feature feature) {
    return is_needed ? 1U << static_cast<unsigned>(feature) : 0;
}

[[nodiscard]] Features features_of(const Mesh& mesh);
[[nodiscard]] Features features_of(const Look& look);

}  // namespace yard
