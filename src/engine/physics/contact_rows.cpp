#include "engine/physics/contact_rows.h"

namespace yard::physics {
namespace {

constexpr float impulse_kept = 0.85f;
constexpr float overlap_undone = 0.2f;  ///< In each step.
constexpr float least_bounce_speed = 0.2f;

/// The bodies on one side of a bundle.
struct Bodies {
    explicit Bodies(const Four<SolverBody>& four)
        : origin(gather(four, &SolverBody::origin)),
          linear(gather(four, &SolverBody::linear)),
          angular(gather(four, &SolverBody::angular)),
          next_linear(linear + gather(four, &SolverBody::linear_gain)),
          next_angular(angular + gather(four, &SolverBody::angular_gain)),
          inverse_inertia{gather(four, &SolverBody::inverse_inertia_x), gather(four, &SolverBody::inverse_inertia_y),
                          gather(four, &SolverBody::inverse_inertia_z)},
          turning_axes(gather(four, &SolverBody::turning_axes)),
          inverse_mass(gather(four, &SolverBody::inverse_mass)) {}

    Vectors origin, linear, angular, next_linear, next_angular;
    std::array<Vectors, 3> inverse_inertia;
    Vectors turning_axes;
    Lanes inverse_mass;
};

using Pair = std::array<Bodies, 2>;
/// From each body's centre to the contact.
using Arms = std::array<Vectors, 2>;

/// Sets all but the row's target and impulse. Returns how fast the contact opens along it.
Lanes aim(Row& row, const Vectors& direction, const Pair& pair, const Arms& arms, Vectors Bodies::* spin,
          Mask is_used) {
    row.direction = direction;
    Lanes axis_inverse_mass{};
    Lanes speed{};
    for (int side = 0; side < 2; ++side) {
        const Bodies& bodies = pair[side];
        const auto& [x, y, z] = bodies.inverse_inertia;
        const Vectors outward = side == 0 ? direction : -direction;
        const Vectors lever = cross(arms[side], outward);
        const Vectors turn = Vectors{dot(x, lever), dot(y, lever), dot(z, lever)} * bodies.turning_axes;
        row.sides[side] = {lever, turn};
        axis_inverse_mass += bodies.inverse_mass + dot(outward, cross(turn, arms[side]));
        speed += dot(outward, bodies.next_linear) + dot(lever, bodies.*spin);
    }
    row.mass = is_used ? 1 / axis_inverse_mass : Lanes{};
    return speed;
}

Vectors relative_velocity(const Pair& pair, const Arms& arms, Vectors Bodies::* linear, Vectors Bodies::* angular) {
    return (pair[0].*linear + cross(pair[0].*angular, arms[0])) - (pair[1].*linear + cross(pair[1].*angular, arms[1]));
}

/// The way that the contact slides; if it does not, any way along its surface.
Vectors sliding_direction(const Vectors& velocity, const Vectors& normal, Mask is_used) {
    const Vectors slide = velocity - normal * dot(normal, velocity);
    const Vectors across =
        choose(magnitude(normal.z) > SIMDSQRT12, {Lanes{}, -normal.z, normal.y}, {-normal.y, normal.x, Lanes{}});
    const Vectors chosen = choose(dot(slide, slide) > SIMD_EPSILON, slide, across);
    return chosen * (is_used ? 1 / root(dot(chosen, chosen)) : Lanes{});
}

}  // namespace

void write_rows(const Bundle& bundle, float seconds) {
    using Point = btManifoldPoint;
    static const Point nowhere({0, 0, 0}, {0, 0, 0}, {0, 0, 0}, 0);
    const Pair pair{Bodies(bundle.bodies[0]), Bodies(bundle.bodies[1])};
    const float rate = 1 / seconds;

    for (int index = 0; ContactRows & rows : bundle.contacts) {
        Four<const Point> points{&nowhere, &nowhere, &nowhere, &nowhere};
        Mask is_used{};
        for (int lane = 0; lane < bundle.size; ++lane) {
            if (index >= bundle.manifolds[lane]->getNumContacts()) continue;
            points[lane] = &bundle.manifolds[lane]->getContactPoint(index);
            is_used[lane] = ~0;
        }
        ++index;
        const Vectors normal = gather(points, &Point::m_normalWorldOnB);
        const Arms arms{choose(is_used, gather(points, &Point::m_positionWorldOnA) - pair[0].origin, {}),
                        choose(is_used, gather(points, &Point::m_positionWorldOnB) - pair[1].origin, {})};
        const Lanes gap = gather(points, &Point::m_distance1);

        const Lanes approach = -dot(normal, relative_velocity(pair, arms, &Bodies::linear, &Bodies::angular));
        const Lanes bounce =
            approach >= least_bounce_speed ? gather(points, &Point::m_combinedRestitution) * approach : Lanes{};
        const Lanes shortfall = bounce - aim(rows.normal, normal, pair, arms, &Bodies::next_angular, is_used);
        rows.normal.target = (gap > 0 ? shortfall - gap * rate : shortfall) * rows.normal.mass;
        rows.normal.impulse = gather(points, &Point::m_appliedImpulse) * impulse_kept;
        // Overlap is undone by moving bodies, never by speeding them up, so nothing bounces out of a wall.
        rows.overlap = gap > 0 ? Lanes{} : -gap * overlap_undone * rate * rows.normal.mass;
        rows.push = Lanes{};

        const Vectors velocity = relative_velocity(pair, arms, &Bodies::next_linear, &Bodies::next_angular);
        const Lanes slip =
            aim(rows.friction, sliding_direction(velocity, normal, is_used), pair, arms, &Bodies::angular, is_used);
        rows.friction.target = -slip * rows.friction.mass;
        rows.friction.impulse = Lanes{};
        rows.friction_share = gather(points, &Point::m_combinedFriction);
    }
}

}  // namespace yard::physics
