#include "games/rc/track/lanes.h"

#include <bit>
#include <utility>

namespace yard::rc {
namespace {

constexpr float rail_clearance_m = 0.35f;
constexpr float edge_clearance_m = 0.55f;
constexpr float obstacle_clearance_m = 0.4f;
/// What is lower than this is driven over.
constexpr float feeler_height_m = 0.1f;

/// A section's width as 32 strips, from the right. A set bit is a blocked one.
using Strips = std::uint32_t;
constexpr int strip_count = 32;

Lane whole_lane(const Section& section) {
    const auto reach_m = [&](std::size_t side) {
        return section.half_width_m - (section.has_rail[side] ? rail_clearance_m : edge_clearance_m);
    };
    return {-reach_m(1), reach_m(0)};
}

/// The line across the section is clipped to the obstacle, which is grown by the clearance in all directions but up.
Strips strips_behind(const Section& section, const Solid& obstacle) {
    const Lane lane = whole_lane(section);
    const Quat inverse = glm::conjugate(obstacle.pose.rotation);
    const Vec3 start = obstacle.pose.to_local(section.at(lane.right_m, feeler_height_m));
    const Vec3 run = inverse * section.left * (lane.left_m - lane.right_m);
    const Vec3 half = obstacle.size / 2.0f + (1.0f - glm::abs(inverse * section.up)) * obstacle_clearance_m;
    Vec2 inside(0, 1);
    for (int axis = 0; axis < 3; ++axis) {
        const float pace = std::abs(run[axis]) < 1e-6f ? 1e-6f : run[axis];
        const float one = (-half[axis] - start[axis]) / pace;
        const float other = (half[axis] - start[axis]) / pace;
        inside = {std::max(inside[0], std::min(one, other)), std::min(inside[1], std::max(one, other))};
    }
    if (inside[0] >= inside[1]) return 0;
    const auto below = [](float strips) { return (std::uint64_t{1} << static_cast<int>(strips)) - 1; };
    return static_cast<Strips>(below(std::ceil(inside[1] * strip_count)) & ~below(inside[0] * strip_count));
}

std::vector<Strips> blocked_strips(const TrackLayout& layout, std::span<const Solid> obstacles) {
    std::vector<Strips> blocked(layout.sections.size());
    std::vector<const Solid*> tested(layout.sections.size());
    for (const Solid& obstacle : obstacles) {
        const Bounds reach = bounds_of_box(obstacle.size, obstacle.pose);
        if (reach.max.y < feeler_height_m) continue;
        layout.grid.visit(reach, [&](std::uint32_t index) {
            const Section& section = layout.sections[index];
            const float rise_m = std::abs(section.left.y) * section.half_width_m + feeler_height_m;
            if (std::exchange(tested[index], &obstacle) == &obstacle || section.ground == Section::Ground::Gap ||
                section.centre.y + rise_m < reach.min.y || section.centre.y - rise_m > reach.max.y)
                return;
            blocked[index] |= strips_behind(section, obstacle);
        });
    }
    return blocked;
}

/// Of the runs of free strips, the widest that is near the lane before.
Lane best_lane(const Lane& whole, Strips blocked, const Lane& before) {
    Lane best{whole.right_m, whole.left_m, true};
    float best_merit = std::numeric_limits<float>::lowest();
    const auto across = [&](int strip) {
        return glm::mix(whole.right_m, whole.left_m, static_cast<float>(strip) / strip_count);
    };
    for (int from = std::countr_one(blocked); from < strip_count;) {
        const int to = std::min(from + std::countr_zero(blocked >> from), strip_count);
        const Lane lane{across(from), across(to)};
        const float shared_m = std::min(lane.left_m, before.left_m) - std::max(lane.right_m, before.right_m);
        if (const float merit = lane.left_m - lane.right_m + 3 * shared_m; merit > best_merit) {
            best = lane;
            best_merit = merit;
        }
        from = to < strip_count ? to + std::countr_one(blocked >> to) : to;
    }
    return best;
}

}  // namespace

std::vector<Lane> free_lanes(const TrackLayout& layout, std::span<const Solid> obstacles) {
    const std::vector<Strips> blocked = blocked_strips(layout, obstacles);
    std::vector<Lane> lanes;
    for (std::size_t index = 0; index < blocked.size(); ++index) {
        const Lane whole = whole_lane(layout.sections[index]);
        lanes.push_back(blocked[index] == 0 ? whole
                                            : best_lane(whole, blocked[index], index > 0 ? lanes.back() : whole));
    }
    return lanes;
}

}  // namespace yard::rc
