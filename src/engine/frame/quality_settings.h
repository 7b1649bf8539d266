// quality_settings.h: what each quality draws.
#pragma once

#include "engine/scene/quality.h"

namespace yard {

struct QualitySettings {
    float max_pixel_ratio;
    float max_pixels;
    int samples;         ///< Per pixel, for antialiasing; 0 is off.
    float lod_error_px;  ///< How far a simplified mesh may stray.
    int shadow_texels;   ///< Of the sharp shadows of all views together, and again of the distant ones.
    int shadow_taps;
    int occlusion_texels;
    bool has_lens_effects;  ///< And true mirrors.
};

[[nodiscard]] constexpr QualitySettings settings_for(Quality quality) {
    if (quality == Quality::Low) return {1, 1280 * 720, 0, 2, 1024, 1, 512, false};
    if (quality == Quality::Medium) return {1.5f, 2560 * 1440, 4, 1, 2048, 4, 512, false};
    return {2, 4096 * 4096, 4, 0.7f, 2048, 8, 1024, true};
}

}  // namespace yard
