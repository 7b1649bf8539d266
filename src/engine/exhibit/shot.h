// shot.h: where a visitor has put the camera, in terms that hold on a screen of any shape, and as text for a link.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/maths.h"

namespace yard::exhibit {

struct Shot {
    float azimuth = 0;
    float polar = 1;
    float distance = 1;  ///< Over the distance at which the subject just fits the screen.
    Vec3 target{0};      ///< From the middle of the model, in radii of it.
};

/// Its six numbers in thousandths, such as "-620,1120,900,0,-15,40".
[[nodiscard]] std::string text_of(const Shot& shot);
[[nodiscard]] std::optional<Shot> shot_from(std::string_view text);

}  // namespace yard::exhibit
