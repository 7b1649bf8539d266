// layout.h: the solid world that a map describes: floors, fixed obstacles and loose props, as plain boxes.
#pragma once

#include <optional>
#include <vector>

#include "kits/town/maps/map.h"

namespace yard::maps {

/// Upright, and centred on its pose.
struct Box {
    Vec3 size;
    Pose pose;

    [[nodiscard]] float bottom() const { return pose.position.y - size.y / 2; }
    [[nodiscard]] float top() const { return pose.position.y + size.y / 2; }
};

/// Something fixed that costs points to touch. However many boxes it has, it is one thing.
struct Obstacle {
    enum class Kind : std::uint8_t { Object, Surface, WheelStop, Wall };
    Kind kind;
    std::size_t index;  ///< In the map's objects, surfaces or bays; or which of the four walls.
    Impact impact;
    std::vector<Box> boxes;
};

struct Prop {
    std::size_t index;  ///< In the map's objects.
    const Asset* asset;
    Pose pose;  ///< Of the middle of its underside.
    float mass_kg;
    bool is_resting;  ///< On a floor, so that it will not move until it is touched.
};

struct Layout {
    std::vector<Box> floors;
    std::vector<Obstacle> obstacles;
    std::vector<Prop> props;

    /// The top of the floor that something at `point` stands on or only just clears. Maps often put everything
    /// at y = 0 over ground that is a little lower.
    [[nodiscard]] std::optional<float> floor_under(Vec3 point) const;
};

[[nodiscard]] Layout layout_of(const Map& map);

[[nodiscard]] Box box_of(const Surface& surface);
[[nodiscard]] Box wheel_stop_of(const Footprint& bay);

/// Changes when anything that affects play does, colliders included; names, scenery and colours do not count.
[[nodiscard]] std::uint64_t fingerprint(const Map& map, const Layout& layout);

}  // namespace yard::maps
