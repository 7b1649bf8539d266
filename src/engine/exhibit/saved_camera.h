// saved_camera.h: a camera position that holds for any aspect ratio, and its text form for links.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/maths.h"

namespace yard::exhibit {

struct SavedCamera {
    float azimuth = 0;
    float polar = 1;
    float distance = 1;  ///< A multiple of the distance at which the subject just fits the screen.
    Vec3 target{0};      ///< From the middle of the model, in radii of it.
};

/// Its six numbers in thousandths, such as "-620,1120,900,0,-15,40".
[[nodiscard]] std::string text_of(const SavedCamera& saved_camera);
[[nodiscard]] std::optional<SavedCamera> parse_saved_camera(std::string_view text);

}  // namespace yard::exhibit
