// wire.h: how places are written, in messages and in saves.
#pragma once

#include <array>
#include <cstdlib>

#include "engine/net/wire.h"
#include "games/cursors/common/plane.h"

namespace yard::cursors {

/// Places are sent in quarter px, which fits the world, or anywhere on a body, in 16 bits.
inline constexpr float steps_per_px = 4;
/// A place no further than this from its origin, along either axis, fits in 12 bits for each.
inline constexpr float near_px = 511;

void near_place(auto& wire, Vec2& point) {
    static constexpr int near_steps = 2048;
    const auto steps_of = [](float px) {
        return static_cast<std::int32_t>(std::lround(px * steps_per_px) + near_steps);
    };
    auto bytes = std::bit_cast<std::array<char, 4>>(steps_of(point.x) + 2 * near_steps * steps_of(point.y));
    wire.raw(std::span(bytes).first(3));
    const std::div_t steps = std::div(std::bit_cast<std::int32_t>(bytes), 2 * near_steps);
    point = Vec2(steps.rem - near_steps, steps.quot - near_steps) / steps_per_px;
}

void exact_point(auto& wire, Vec2& point) {
    wire.exact(point.x);
    wire.exact(point.y);
}

void exact_placement(auto& wire, Placement& placement) {
    Vec2 position = placement.position();
    float angle = placement.angle();
    exact_point(wire, position);
    wire.exact(angle);
    placement = {position, std::isfinite(angle) ? angle : 0};
}

}  // namespace yard::cursors
