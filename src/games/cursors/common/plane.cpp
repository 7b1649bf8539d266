#include "games/cursors/common/plane.h"

#include <cmath>

#include "engine/core/portable.h"

namespace yard::cursors {

Placement::Placement(Vec2 position, float angle)
    : position_(position), angle_(angle), x_axis_(portable::cos(angle), portable::sin(angle)) {}

Placement interpolate(const Placement& from, const Placement& to, float share) {
    return {glm::mix(from.position(), to.position(), share),
            from.angle() + std::remainder(to.angle() - from.angle(), 2 * pi) * share};
}

std::array<Vec2, 4> Rect::corners() const {
    return {centre - half, centre + Vec2(half.x, -half.y), centre + half, centre + Vec2(-half.x, half.y)};
}

std::array<Vec2, 4> Rect::edge_points_near(Vec2 point) const {
    const Vec2 min = centre - half;
    const Vec2 max = centre + half;
    const Vec2 within = glm::clamp(point, min, max);
    return {Vec2(max.x, within.y), Vec2(min.x, within.y), Vec2(within.x, max.y), Vec2(within.x, min.y)};
}

std::optional<Vec2> Rect::entry_of(Vec2 from, Vec2 to) const {
    float enters = 0;
    float leaves = 1;
    for (const int axis : {0, 1}) {
        const float run = to[axis] - from[axis];
        const float ahead = centre[axis] - from[axis];
        if (half[axis] <= 0 || (run == 0 && std::abs(ahead) >= half[axis])) return std::nullopt;
        if (run == 0) continue;
        const float reach = std::copysign(half[axis], run);
        enters = std::max(enters, (ahead - reach) / run);
        leaves = std::min(leaves, (ahead + reach) / run);
    }
    if (enters >= leaves) return std::nullopt;
    return glm::mix(from, to, enters);
}

bool Solid::contains_local(Vec2 local, float margin_px) const {
    return std::ranges::any_of(pieces, [&](const Rect& piece) { return piece.grown(margin_px).contains(local); });
}

Vec2 Solid::outline_point_near(Vec2 local) const {
    // In the order of Rect::edge_points_near().
    constexpr std::array outward{Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)};
    Vec2 nearest = local;
    float least_px = std::numeric_limits<float>::max();
    for (const Rect& piece : pieces) {
        for (std::size_t side = 0; const Vec2 point : piece.edge_points_near(local)) {
            const bool is_a_seam = contains_local(point + outward[side++]);
            if (is_a_seam || glm::distance(point, local) >= least_px) continue;
            least_px = glm::distance(point, local);
            nearest = point;
        }
    }
    return nearest;
}

}  // namespace yard::cursors
