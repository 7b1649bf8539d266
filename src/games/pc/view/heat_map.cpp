#include "games/pc/view/heat_map.h"

#include "games/pc/sim/performance.h"

namespace yard::pc {
namespace {

ColourOverlay overlay_for(float heat) {
    const float along = std::clamp((heat - 0.25f) / 0.37f, 0.0f, 1.0f);
    const std::size_t half = along < 0.5f ? 0 : 1;
    const Vec3 mixed = glm::mix(channels(heat_ramp[half]), channels(heat_ramp[half + 1]), 2 * along - half);
    const glm::uvec3 bytes(glm::round(mixed * 255.0f));
    return {.colour = bytes.x << 16U | bytes.y << 8U | bytes.z, .albedo_mix = 0.35f + 0.6f * along};
}

}  // namespace

std::vector<ColourOverlay> heat_overlays(const Build& build) {
    std::vector<ColourOverlay> overlays(part_count);
    for (std::size_t part = 0; part < part_count; ++part) {
        overlays[part] = heat_of(static_cast<Part>(part), build).transform(overlay_for).value_or(ColourOverlay{});
    }
    return overlays;
}

}  // namespace yard::pc
