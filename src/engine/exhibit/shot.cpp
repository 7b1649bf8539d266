#include "engine/exhibit/shot.h"

#include <cmath>

#include "engine/core/scanning.h"
#include "engine/core/text.h"

namespace yard::exhibit {
namespace {

constexpr float steps_per_unit = 1000;
constexpr float max_value = 1000;

}  // namespace

std::string text_of(const Shot& shot) {
    std::string text;
    for (const float value : {shot.azimuth, shot.polar, shot.distance, shot.target.x, shot.target.y, shot.target.z}) {
        const auto steps = static_cast<int>(std::round(std::clamp(value, -max_value, max_value) * steps_per_unit));
        text += printed("%s%d", text.empty() ? "" : ",", steps);
    }
    return text;
}

std::optional<Shot> shot_from(std::string_view text) {
    Shot shot;
    for (float* value : {&shot.azimuth, &shot.polar, &shot.distance, &shot.target.x, &shot.target.y, &shot.target.z}) {
        const std::optional<int> steps = parse_number<int>(take_until(text, ","));
        if (!steps) return std::nullopt;
        *value = *steps / steps_per_unit;
        if (std::abs(*value) > max_value) return std::nullopt;
    }
    return text.empty() && shot.distance >= 0 ? std::optional(shot) : std::nullopt;
}

}  // namespace yard::exhibit
