#include "games/park/solver/curves.h"

#include <array>
#include <cmath>

#include "engine/core/portable.h"

namespace yard::park {
namespace {

struct Arc {
    float travel_m;
    float curvature;
};
using Curve = std::array<Arc, 3>;

/// From 0 up to a whole turn, in the given sense.
float turn_between(Vec2 from, Vec2 to, float sense) {
    const float turn = sense * portable::atan2(glm::dot(left_of(from), to), glm::dot(from, to));
    return turn < -1e-3f ? turn + 2 * pi : std::max(turn, 0.0f);
}

/// Dubins' construction: the straight is a tangent of two circles. A positive radius turns toward the car's +X.
std::optional<Curve> curve_between(AxlePose from, AxlePose to, float first_radius, float last_radius, float gear) {
    const Vec2 between = to.axle + left_of(to.nose) * last_radius - from.axle - left_of(from.nose) * first_radius;
    const float aside = last_radius - first_radius;
    const float square = glm::dot(between, between);
    if (square <= aside * aside + 1e-6f) return std::nullopt;
    const float straight = gear * std::sqrt(square - aside * aside);
    const Vec2 nose = (between * straight - left_of(between) * aside) / square;
    const auto arc = [gear](Vec2 start, Vec2 end, float radius) {
        return Arc{gear * std::abs(radius) * turn_between(start, end, std::copysign(1.0f, radius * gear)), 1 / radius};
    };
    return Curve{arc(from.nose, nose, first_radius), {straight, 0}, arc(nose, to.nose, last_radius)};
}

std::optional<Path> trace(const Waypoint& from, const Curve& curve, const PlanningSpace& space, float max_seconds) {
    float least_seconds = 0;
    for (const auto [travel_m, curvature] : curve) {
        least_seconds +=
            std::abs(travel_m) / careful_speed({.travel_m = travel_m, .curvature = curvature, .clearance_m = 9});
    }
    if (least_seconds >= max_seconds) return std::nullopt;

    Path path{from};
    float seconds = 0;
    for (const auto [travel_m, curvature] : curve) {
        const AxlePose start = path.back().pose;
        const int steps =
            std::abs(travel_m) < 0.002f ? 0 : static_cast<int>(std::abs(travel_m) / space.spacing_m()) + 1;
        for (int step = 1; step <= steps; ++step) {
            const AxlePose pose = driven(start, travel_m * step / steps, curvature);
            const Waypoint point{pose, travel_m / steps, curvature, space.clearance_at(pose)};
            seconds += seconds_for(path.back(), point);
            if (point.clearance_m < space.margin_m || seconds >= max_seconds) return std::nullopt;
            path.push_back(point);
        }
    }
    return path;
}

}  // namespace

std::optional<Path> join(const Waypoint& from, AxlePose to, const PlanningSpace& space, float max_seconds) {
    std::optional<Path> best;
    for (const float gear : {1.0f, -1.0f}) {
        for (const Vec2 senses : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
            const auto curve = curve_between(from.pose, to, senses.x * space.radius_m, senses.y * space.radius_m, gear);
            if (auto path = curve ? trace(from, *curve, space, max_seconds) : std::nullopt) {
                max_seconds = seconds_for(*path);
                best = std::move(path);
            }
        }
    }
    return best;
}

Path smoothed(Path path, const PlanningSpace& space) {
    for (const std::size_t span : {160, 96, 56, 32}) {
        for (std::size_t first = 0; first + 2 < path.size() && !space.budget->is_spent(); first += span / 5) {
            const std::size_t last = std::min(first + span, path.size() - 1);
            const auto stretch = std::span(path).subspan(first, last - first + 1);
            const auto shortcut = join(path[first], path[last].pose, space, seconds_for(stretch) - 0.01f);
            if (!shortcut) continue;
            space.budget->charge_waypoints(2 * path.size());
            Path shorter(path.begin(), path.begin() + static_cast<std::ptrdiff_t>(first));
            shorter.insert(shorter.end(), shortcut->begin(), shortcut->end());
            shorter.insert(shorter.end(), path.begin() + static_cast<std::ptrdiff_t>(last) + 1, path.end());
            // It may have added a change of gear where it rejoins.
            if (seconds_for(shorter) < seconds_for(path)) path = std::move(shorter);
        }
    }
    return path;
}

}  // namespace yard::park
