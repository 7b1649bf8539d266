#include "physics/contact_solver.h"

#include <algorithm>
#include <array>

namespace yard::physics {
namespace {

/// Only a heap has more. Its contacts all share bodies, so bundles would be nearly empty, at a kilobyte each.
constexpr int max_bundled_contacts = 4096;

constexpr int width = 4;
using Lanes = float __attribute__((vector_size(width * sizeof(float))));
using Mask = int __attribute__((vector_size(width * sizeof(int))));
/// X, Y and Z, each for four contacts.
using Vectors = std::array<Lanes, 3>;

Lanes lanes_of(const btVector3& vector) { return Lanes{vector.x(), vector.y(), vector.z(), 0}; }
btVector3 vector_of(Lanes lanes) { return {lanes[0], lanes[1], lanes[2]}; }
Lanes dot(const Vectors& a, const Vectors& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
bool is_any(Mask mask) { return __builtin_reduce_or(mask) != 0; }

std::array<Lanes, width> transposed(Lanes a, Lanes b, Lanes c, Lanes d) {
    const Lanes ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    const Lanes cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5);
    const Lanes ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    const Lanes cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    return {__builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5), __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7),
            __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5),
            __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7)};
}

void put(Vectors& vectors, int lane, const btVector3& vector) {
    for (int axis = 0; axis < 3; ++axis) vectors[axis][lane] = vector[axis];
}

/// How one of a contact's two bodies enters a row: what its motion adds to the gap, and what an impulse adds to it.
struct Side {
    Vectors linear, angular;
    Vectors linear_response, angular_response;

    void set(int lane, const btSolverBody& body, const btVector3& normal, const btVector3& lever,
             const btVector3& turn) {
        put(linear, lane, normal);
        put(angular, lane, lever);
        put(linear_response, lane, normal * body.m_invMass * body.m_linearFactor);
        put(angular_response, lane, turn * body.m_angularFactor);
    }
};

/// One direction of four contacts. A lane that is not in use holds zeros, and so does nothing.
struct Rows {
    std::array<Side, 2> sides;
    Lanes target, softness, inverse_mass, impulse;

    void set(int lane, const btSolverConstraint& row, const btSolverBody& first, const btSolverBody& second) {
        if (first.m_originalBody)
            sides[0].set(lane, first, row.m_contactNormal1, row.m_relpos1CrossNormal, row.m_angularComponentA);
        if (second.m_originalBody)
            sides[1].set(lane, second, row.m_contactNormal2, row.m_relpos2CrossNormal, row.m_angularComponentB);
        target[lane] = row.m_rhs;
        softness[lane] = row.m_cfm;
        inverse_mass[lane] = row.m_jacDiagABInv;
        impulse[lane] = row.m_appliedImpulse;
    }
};

}  // namespace

struct ContactSolver::Motion {
    Lanes linear, angular;
};

/// Up to four contacts, no two of which move the same body.
struct ContactSolver::Bundle {
    Rows normal, friction;
    Lanes overlap, push, friction_share;
    std::array<std::array<int, width>, 2> bodies;
    std::array<int, width> contacts;
    std::array<bool, 2> moves;  ///< Whether any body on that side does.
    int size;

    /// Brings each live lane's impulse toward its target, within the limits. Returns whether anything changed, as
    /// Bullet judges it.
    [[gnu::always_inline]] bool relax(const Rows& rows, Lanes target, Lanes& impulse, Lanes low, Lanes high,
                                      Mask is_live, Motion* motions) const {
        std::array<std::array<Vectors, 2>, 2> gathered;
        Lanes change = target - impulse * rows.softness;
#pragma unroll
        for (int side = 0; side < 2; ++side) {
            if (!moves[side]) continue;
            gathered[side] = {gather(motions, side, &Motion::linear), gather(motions, side, &Motion::angular)};
            change -=
                (dot(rows.sides[side].linear, gathered[side][0]) + dot(rows.sides[side].angular, gathered[side][1])) *
                rows.inverse_mass;
        }
        const Lanes sum = impulse + change;
        const Lanes limit = sum < low ? low : high;
        const Mask is_within = (sum >= low) & (sum <= high);
        change = is_within ? change : limit - impulse;
        change = is_live ? change : Lanes{};
        const Lanes next = is_within ? sum : limit;
        impulse = is_live ? next : impulse;
#pragma unroll
        for (int side = 0; side < 2; ++side) {
            if (!moves[side]) continue;
            scatter(motions, side, &Motion::linear, gathered[side][0], rows.sides[side].linear_response, change);
            scatter(motions, side, &Motion::angular, gathered[side][1], rows.sides[side].angular_response, change);
        }
        const Lanes residual = change / rows.inverse_mass;
        return is_any(residual * residual > 0);
    }

    [[nodiscard]] Vectors gather(const Motion* motions, int side, Lanes Motion::* part) const {
        const auto& [a, b, c, d] = bodies[side];
        const auto [x, y, z, unused] =
            transposed(motions[a].*part, motions[b].*part, motions[c].*part, motions[d].*part);
        return {x, y, z};
    }

    void scatter(Motion* motions, int side, Lanes Motion::* part, const Vectors& before, const Vectors& response,
                 Lanes change) const {
        const auto after = transposed(before[0] + response[0] * change, before[1] + response[1] * change,
                                      before[2] + response[2] * change, Lanes{});
        for (int lane = 0; lane < width; ++lane) motions[bodies[side][lane]].*part = after[lane];
    }
};

ContactSolver::ContactSolver() = default;
ContactSolver::~ContactSolver() = default;

btScalar ContactSolver::solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int body_count,
                                                          btPersistentManifold** manifolds, int manifold_count,
                                                          btTypedConstraint** joints, int joint_count,
                                                          const btContactSolverInfo& settings, btIDebugDraw* drawer) {
    if (m_tmpSolverContactConstraintPool.size() > max_bundled_contacts) {
        return btSequentialImpulseConstraintSolver::solveGroupCacheFriendlyIterations(
            bodies, body_count, manifolds, manifold_count, joints, joint_count, settings, drawer);
    }
    bundle_contacts();
    undo_overlap(settings.m_numIterations);
    stop_approach(settings.m_numIterations);
    return 0;
}

/// Each contact goes in the first bundle with room that comes after all the earlier contacts of its bodies.
void ContactSolver::bundle_contacts() {
    const int fixed = m_tmpSolverBodyPool.size();
    bundles_.clear();
    next_bundle_of_body_.assign(fixed + 1, 0);
    std::size_t first_with_room = 0;
    for (int contact = 0; contact < m_tmpSolverContactConstraintPool.size(); ++contact) {
        const btSolverConstraint& row = m_tmpSolverContactConstraintPool[contact];
        const btSolverBody& first = m_tmpSolverBodyPool[row.m_solverBodyIdA];
        const btSolverBody& second = m_tmpSolverBodyPool[row.m_solverBodyIdB];
        const std::array bodies{first.m_originalBody ? row.m_solverBodyIdA : fixed,
                                second.m_originalBody ? row.m_solverBodyIdB : fixed};

        while (first_with_room < bundles_.size() && bundles_[first_with_room].size == width) ++first_with_room;
        std::size_t index =
            std::max({first_with_room, next_bundle_of_body_[bodies[0]], next_bundle_of_body_[bodies[1]]});
        while (index < bundles_.size() && bundles_[index].size == width) ++index;
        if (index == bundles_.size()) {
            for (std::array<int, width>& side : bundles_.emplace_back().bodies) side.fill(fixed);
        }
        Bundle& bundle = bundles_[index];
        const int lane = bundle.size++;
        for (int side = 0; side < 2; ++side) {
            if (bodies[side] == fixed) continue;
            bundle.bodies[side][lane] = bodies[side];
            bundle.moves[side] = true;
            next_bundle_of_body_[bodies[side]] = index + 1;
        }
        const btSolverConstraint& friction = m_tmpSolverContactFrictionConstraintPool[row.m_frictionIndex];
        bundle.contacts[lane] = contact;
        bundle.normal.set(lane, row, first, second);
        bundle.friction.set(lane, friction, first, second);
        bundle.overlap[lane] = row.m_rhsPenetration;
        bundle.friction_share[lane] = friction.m_friction;
    }
}

void ContactSolver::undo_overlap(int iterations) {
    constexpr Lanes no_limit = Lanes{} + SIMD_INFINITY;
    motions_.assign(m_tmpSolverBodyPool.size() + 1, {});
    for (bool has_changed = true; has_changed && iterations > 0; --iterations) {
        has_changed = false;
        for (Bundle& bundle : bundles_) {
            const Mask overlaps = bundle.overlap != 0;
            if (is_any(overlaps))
                has_changed |= bundle.relax(bundle.normal, bundle.overlap, bundle.push, Lanes{}, no_limit, overlaps,
                                            motions_.data());
        }
    }
    for (int body = 0; body < m_tmpSolverBodyPool.size(); ++body) {
        m_tmpSolverBodyPool[body].m_pushVelocity = vector_of(motions_[body].linear);
        m_tmpSolverBodyPool[body].m_turnVelocity = vector_of(motions_[body].angular);
    }
}

void ContactSolver::stop_approach(int iterations) {
    constexpr Lanes no_limit = Lanes{} + SIMD_INFINITY;
    for (int body = 0; body < m_tmpSolverBodyPool.size(); ++body) {
        const btSolverBody& warm = m_tmpSolverBodyPool[body];
        motions_[body] = {lanes_of(warm.m_deltaLinearVelocity), lanes_of(warm.m_deltaAngularVelocity)};
    }
    for (bool has_changed = true; has_changed && iterations > 0; --iterations) {
        has_changed = false;
        for (Bundle& bundle : bundles_) {
            Rows& rows = bundle.normal;
            has_changed |= bundle.relax(rows, rows.target, rows.impulse, Lanes{}, no_limit, ~Mask{}, motions_.data());
        }
        for (Bundle& bundle : bundles_) {
            Rows& rows = bundle.friction;
            const Lanes limit = bundle.friction_share * bundle.normal.impulse;
            has_changed |= bundle.relax(rows, rows.target, rows.impulse, -limit, limit, bundle.normal.impulse > 0,
                                        motions_.data());
        }
    }
    for (int body = 0; body < m_tmpSolverBodyPool.size(); ++body) {
        m_tmpSolverBodyPool[body].m_deltaLinearVelocity = vector_of(motions_[body].linear);
        m_tmpSolverBodyPool[body].m_deltaAngularVelocity = vector_of(motions_[body].angular);
    }
    for (const Bundle& bundle : bundles_) {
        for (int lane = 0; lane < bundle.size; ++lane) {
            const btSolverConstraint& row = m_tmpSolverContactConstraintPool[bundle.contacts[lane]];
            row.m_appliedImpulse = bundle.normal.impulse[lane];
            m_tmpSolverContactFrictionConstraintPool[row.m_frictionIndex].m_appliedImpulse =
                bundle.friction.impulse[lane];
        }
    }
}

}  // namespace yard::physics
