#include "games/rc/sim/racing_line.h"

namespace yard::rc {

Vec3 along_line(std::span<const Vec3> line, Vec2 place, float ahead_m) {
    const auto run_of = [&](std::size_t leg) { return line[(leg + 1) % line.size()] - line[leg]; };
    std::size_t nearest = 0;
    float nearest_m = std::numeric_limits<float>::max();
    float along_m = 0;
    for (std::size_t leg = 0; leg < line.size(); ++leg) {
        const Vec2 run = on_ground(run_of(leg));
        const Vec2 apart = place - on_ground(line[leg]);
        const float share = std::clamp(glm::dot(apart, run) / glm::dot(run, run), 0.0f, 1.0f);
        const float distance_m = glm::distance(apart, run * share);
        if (distance_m >= nearest_m) continue;
        nearest = leg;
        nearest_m = distance_m;
        along_m = share * glm::length(run) + ahead_m;
    }
    for (std::size_t leg = nearest;; leg = (leg + 1) % line.size()) {
        const float length_m = glm::length(on_ground(run_of(leg)));
        if (along_m <= length_m) return line[leg] + run_of(leg) * (along_m / length_m);
        along_m -= length_m;
    }
}

}  // namespace yard::rc
