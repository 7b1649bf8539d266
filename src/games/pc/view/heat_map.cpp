#include "games/pc/view/heat_map.h"

#include "games/pc/sim/performance.h"

namespace yard::pc {
namespace {

ColourOverlay overlay_for(float heat) {
    const float along = std::clamp((heat - 0.25f) / 0.37f, 0.0f, 1.0f);
    const std::size_t half = along < 0.5f ? 0 : 1;
    return {.colour = blend(heat_ramp[half], heat_ramp[half + 1], 2 * along - half),
            .albedo_mix = 0.35f + 0.6f * along};
}

}  // namespace

std::vector<ColourOverlay> heat_overlays(const Build& build) {
    std::vector<ColourOverlay> overlays(part_count);
    for (std::size_t part = 0; part < part_count; ++part) {
        // The first stick stands for them all, since they may be in any slots.
        overlays[part] = heat_of(is_stick(part) ? Ram2 : static_cast<Part>(part), build)
                             .transform(overlay_for)
                             .value_or(ColourOverlay{});
    }
    return overlays;
}

}  // namespace yard::pc
