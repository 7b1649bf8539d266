#include "engine/frame/features.h"

namespace yard {
namespace {

/// As surface.frag assumes. Anything rougher shows no highlight.
constexpr int matt_roughness = 192;

}  // namespace

Features features_of(const Mesh& mesh) {
    Features features = bit_if(mesh.texture != nullptr, Feature::Texture);
    for (const Vertex& vertex : mesh.vertices) {
        const auto [roughness, metalness, glow, mottle] = vertex.finish;
        const bool is_water = vertex.shading == Shading::Water;
        features |=
            bit_if(roughness < matt_roughness || metalness > 0 || vertex.clear_coat > 0 || is_water, Feature::Gloss) |
            bit_if(vertex.clear_coat > 0 || is_water, Feature::Coat) | bit_if(vertex.colour[3] > 0, Feature::Rust) |
            bit_if(mottle > 0, vertex.shading == Shading::Foliage ? Feature::Lawn : Feature::Mottle) |
            bit_if(vertex.shading == Shading::Drifted, Feature::Drifts) |
            bit_if(vertex.shading == Shading::Brushed, Feature::Brushing) | bit_if(is_water, Feature::Water) |
            bit_if(vertex.shading == Shading::Glass, Feature::Glass);
    }
    return features;
}

Features features_of(const Look& look) {
    const bool is_wet = look.weather.wetness > 0;
    return bit_if(look.weather.snow > 0, Feature::Snow) | bit_if(is_wet, Feature::Wetness) |
           bit_if(is_wet, Feature::Gloss) | bit_if(is_wet, Feature::Coat) |
           bit_if(look.weather.cloud_shadow > 0, Feature::Clouds) | bit_if(look.surroundings.is_room, Feature::Room);
}

}  // namespace yard
