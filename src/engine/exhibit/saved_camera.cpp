#include "engine/exhibit/saved_camera.h"

#include <cmath>

#include "engine/core/scanning.h"
#include "engine/core/text.h"

namespace yard::exhibit {
namespace {

constexpr float steps_per_unit = 1000;
constexpr float max_value = 1000;

}  // namespace

std::string text_of(const SavedCamera& saved_camera) {
    std::string text;
    for (const float value : {saved_camera.azimuth, saved_camera.polar, saved_camera.distance, saved_camera.target.x,
                              saved_camera.target.y, saved_camera.target.z}) {
        const auto steps = static_cast<int>(std::round(std::clamp(value, -max_value, max_value) * steps_per_unit));
        text += printed("%s%d", text.empty() ? "" : ",", steps);
    }
    return text;
}

std::optional<SavedCamera> parse_saved_camera(std::string_view text) {
    SavedCamera saved_camera;
    for (float* value : {&saved_camera.azimuth, &saved_camera.polar, &saved_camera.distance, &saved_camera.target.x,
                         &saved_camera.target.y, &saved_camera.target.z}) {
        const std::optional<int> steps = parse_number<int>(take_until(text, ","));
        if (!steps) return std::nullopt;
        *value = *steps / steps_per_unit;
        if (std::abs(*value) > max_value) return std::nullopt;
    }
    return text.empty() && saved_camera.distance >= 0 ? std::optional(saved_camera) : std::nullopt;
}

}  // namespace yard::exhibit
