#include "games/park/sim/clearance_grid.h"

namespace yard::park {
namespace {

/// From the middle of the longest car to its corner.
constexpr float car_radius_m = 2.8f;
constexpr float min_cell_m = 1.5f;
constexpr float max_cells_across = 128;

Vec2 in_axes_of(const OrientedRect& rect, Vec2 direction) {
    return glm::abs(Vec2(glm::dot(direction, left_of(rect.nose)), glm::dot(direction, rect.nose)));
}

/// How far `other` lies beyond each pair of `rect`'s sides.
Vec2 gaps_beside(const OrientedRect& rect, const OrientedRect& other) {
    const Vec2 along = in_axes_of(rect, other.nose);
    const Vec2 reach = along * other.half.y + Vec2(along.y, along.x) * other.half.x;
    return in_axes_of(rect, other.centre - rect.centre) - rect.half - reach;
}

float length_or_depth(Vec2 gaps) { return gaps.x > 0 && gaps.y > 0 ? glm::length(gaps) : std::max(gaps.x, gaps.y); }

}  // namespace

float OrientedRect::distance_to(Vec2 point) const { return length_or_depth(in_axes_of(*this, point - centre) - half); }

OrientedRect rect_of(const Pose& pose, Vec3 size) {
    return {on_ground(pose.position), on_ground(pose.rotation * z_axis), on_ground(size) / 2.0f};
}

float gap_between(const OrientedRect& a, const OrientedRect& b) {
    return std::max(length_or_depth(gaps_beside(a, b)), length_or_depth(gaps_beside(b, a)));
}

std::vector<OrientedRect> walls_of(const Course& course) {
    std::vector<OrientedRect> walls;
    const auto add = [&](const maps::Box& box, float min_height_m) {
        if (course.height_shared_with_car(box) >= min_height_m) walls.push_back(rect_of(box.pose, box.size));
    };
    for (const maps::Box& floor : course.layout.floors) add(floor, min_wall_height_m);
    for (const maps::Obstacle& obstacle : course.layout.obstacles) {
        for (const maps::Box& box : obstacle.boxes) add(box, min_obstacle_height_m);
    }
    return walls;
}

std::vector<OrientedRect> props_of(const Course& course) {
    std::vector<OrientedRect> props;
    props.reserve(course.layout.props.size());
    for (const maps::Prop& prop : course.layout.props) props.push_back(rect_of(prop.pose, prop.asset->size));
    return props;
}

ClearanceGrid::ClearanceGrid(std::vector<OrientedRect> obstacles, Vec2 middle, Vec2 reach_m)
    : obstacles_(std::move(obstacles)), grid_(middle, reach_m, min_cell_m, max_cells_across), near_(grid_.count()) {
    const float range = car_radius_m + max_gap_m + 0.71f * grid_.cell_m;
    for (std::uint32_t index = 0; index < obstacles_.size(); ++index) {
        const OrientedRect& obstacle = obstacles_[index];
        grid_.for_each_near(obstacle.centre, Vec2(glm::length(obstacle.half) + range), [&](int cell) {
            if (obstacle.distance_to(grid_.centre_of(cell)) < range) near_[cell].push_back(index);
        });
    }
}

float ClearanceGrid::clearance_around(const OrientedRect& rect) const {
    float room = max_gap_m;
    for (const std::uint32_t index : near(rect.centre)) {
        room = std::min(room, gap_between(rect, obstacles_[index]));
        if (room < 0) break;
    }
    return room;
}

}  // namespace yard::park
