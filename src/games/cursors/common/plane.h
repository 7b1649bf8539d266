// plane.h: rectangles in a flat world. Its unit is the px; x runs right and y down, so angles run clockwise.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/core/maths.h"

namespace yard::cursors {

inline constexpr float world_side_px = 10'000;

[[nodiscard]] inline Vec2 clamped_to_world(Vec2 point) { return glm::clamp(point, 0.0f, world_side_px); }

class Placement {
public:
    Placement() = default;
    Placement(Vec2 position, float angle);

    [[nodiscard]] Vec2 position() const { return position_; }
    /// In radians.
    [[nodiscard]] float angle() const { return angle_; }

    [[nodiscard]] Vec2 to_world(Vec2 local) const { return position_ + x_axis_ * local.x + y_axis() * local.y; }
    [[nodiscard]] Vec2 to_local(Vec2 world) const {
        return {glm::dot(world - position_, x_axis_), glm::dot(world - position_, y_axis())};
    }

    bool operator==(const Placement&) const = default;

private:
    [[nodiscard]] Vec2 y_axis() const { return {-x_axis_.y, x_axis_.x}; }

    Vec2 position_{0};
    float angle_ = 0;
    Vec2 x_axis_{1, 0};
};

/// Turns the short way round.
[[nodiscard]] Placement interpolate(const Placement& from, const Placement& to, float share);

/// Square to the axes of whatever holds it.
struct Rect {
    Vec2 centre{0};
    Vec2 half{0};

    bool operator==(const Rect&) const = default;

    [[nodiscard]] Rect grown(float by_px) const { return {centre, half + by_px}; }
    /// Strictly.
    [[nodiscard]] bool contains(Vec2 point) const {
        return std::abs(point.x - centre.x) < half.x && std::abs(point.y - centre.y) < half.y;
    }
    [[nodiscard]] std::array<Vec2, 4> corners() const;
    /// The nearest point of each side.
    [[nodiscard]] std::array<Vec2, 4> edge_points_near(Vec2 point) const;
    /// Where a segment first is inside, if it ever is.
    [[nodiscard]] std::optional<Vec2> entry_of(Vec2 from, Vec2 to) const;
};

/// A wall, a block or a shape: one rigid thing made of rectangles.
struct Solid {
    enum class Kind : std::uint8_t { Wall, Block, Shape };

    Kind kind = Kind::Wall;
    Placement placement;
    std::vector<Rect> pieces;  ///< In its own frame.
    float mass = 0;            ///< The pull that it takes to slide it; none for a wall.

    bool operator==(const Solid&) const = default;

    [[nodiscard]] bool contains_local(Vec2 local, float margin_px = 0) const;
    /// The nearest point of its outline. Both points are in its own frame.
    [[nodiscard]] Vec2 outline_point_near(Vec2 local) const;
};

}  // namespace yard::cursors
