#include "engine/physics/contact_solver.h"

#include <algorithm>
#include <cstdint>

#include <LinearMath/btTransformUtil.h>

namespace yard::physics {
namespace {

constexpr int iterations = 10;
constexpr float push_turn_share = 0.1f;

enum class Pass : std::uint8_t { Resume, Push, Normal, Friction };

/// What a pass has done so far to the bodies of a bundle. It stays in registers for all of their contacts.
template <Pass pass>
class Motion {
public:
    [[gnu::always_inline]] explicit Motion(const Bundle& bundle) : bundle_(&bundle) {
        for_moving_sides([&](int side) {
            const Four<SolverBody>& bodies = bundle.bodies[side];
            sides_[side] = {gather(bodies, linear), gather(bodies, angular),
                            gather(bodies, &SolverBody::axis_inverse_mass)};
        });
    }

    [[gnu::always_inline]] void store() const {
        for_moving_sides([&](int side) {
            scatter(bundle_->bodies[side], linear, sides_[side].linear);
            scatter(bundle_->bodies[side], angular, sides_[side].angular);
        });
    }

    [[gnu::always_inline]] void apply(const Row& row, Lanes impulse) {
        for_moving_sides([&](int side) {
            const Vectors shove = row.direction * sides_[side].axis_inverse_mass * impulse;
            sides_[side].linear = side == 0 ? sides_[side].linear + shove : sides_[side].linear - shove;
            sides_[side].angular = sides_[side].angular + row.sides[side].turn * impulse;
        });
    }

    /// Brings each live lane's impulse toward its target, within the limits. Returns the change.
    [[gnu::always_inline]] Lanes relax(const Row& row, Lanes target, Lanes& impulse, Lanes high, Mask is_live) {
        Lanes change = target;
        for_moving_sides([&](int side) {
            const Lanes along = dot(row.direction, sides_[side].linear);
            const Lanes turning = dot(row.sides[side].lever, sides_[side].angular);
            change -= (side == 0 ? turning + along : turning - along) * row.mass;
        });
        const Lanes sum = impulse + change;
        const Lanes low = pass == Pass::Friction ? -high : Lanes{};
        const Lanes at_most_high = high < sum ? high : sum;
        const Lanes capped = pass == Pass::Friction ? at_most_high : sum;
        const Lanes next = capped < low ? low : capped;
        change = next == sum ? change : next - impulse;
        change = is_live ? change : Lanes{};
        impulse = is_live ? next : impulse;
        apply(row, change);
        return change;
    }

private:
    static constexpr auto linear = pass == Pass::Push ? &SolverBody::linear_push : &SolverBody::linear_change;
    static constexpr auto angular = pass == Pass::Push ? &SolverBody::angular_push : &SolverBody::angular_change;

    [[gnu::always_inline]] void for_moving_sides(auto action) const {
        if (bundle_->moves[0]) [[clang::always_inline]]
            action(0);
        if (bundle_->moves[1]) [[clang::always_inline]]
            action(1);
    }

    struct Side {
        Vectors linear, angular, axis_inverse_mass;
    };
    const Bundle* bundle_;
    std::array<Side, 2> sides_{};
};

/// Returns whether any speed changed.
template <Pass pass>
[[gnu::noinline]] bool sweep(std::span<const Bundle> bundles) {
    bool has_changed = false;
    for (const Bundle& bundle : bundles) {
        Motion<pass> motion(bundle);
        // NOLINTBEGIN(misc-const-correctness): every pass but Resume writes to them.
        for (ContactRows& rows : bundle.contacts) {
            Row& row = pass == Pass::Friction ? rows.friction : rows.normal;
            Lanes change{};
            // NOLINTEND(misc-const-correctness)
            if constexpr (pass == Pass::Resume) {
                motion.apply(row, row.impulse);
            } else if constexpr (pass == Pass::Push) {
                change = motion.relax(row, rows.overlap, rows.push, Lanes{}, rows.overlap != 0);
            } else if constexpr (pass == Pass::Normal) {
                change = motion.relax(row, row.target, row.impulse, Lanes{}, ~Mask{});
            } else {
                const Lanes load = rows.normal.impulse;
                change = motion.relax(row, row.target, row.impulse, rows.friction_share * load, load > 0);
            }
            if (pass == Pass::Resume || has_changed) continue;
            const Lanes speed = change / row.mass;
            has_changed = is_any(speed * speed > 0);
        }
        motion.store();
    }
    return has_changed;
}

void remember_impulses(const Bundle& bundle) {
    for (int lane = 0; lane < bundle.size; ++lane) {
        btPersistentManifold& manifold = *bundle.manifolds[lane];
        for (int index = 0; index < manifold.getNumContacts(); ++index) {
            manifold.getContactPoint(index).m_appliedImpulse = bundle.contacts[index].normal.impulse[lane];
        }
    }
}

}  // namespace

void ContactSolver::begin(std::span<btRigidBody* const> bodies, float seconds) {
    awake_ = bodies;
    seconds_ = seconds;
    const btVector3 none(0, 0, 0);
    bodies_.assign(1, std::bit_cast<SolverBody>(std::array<std::byte, sizeof(SolverBody)>{}));
    for (btRigidBody* body : bodies) {
        body->setCompanionId(static_cast<int>(bodies_.size()));
        const btMatrix3x3& inverse_inertia = body->getInvInertiaTensorWorld();
        bodies_.push_back({.linear_change = none,
                           .angular_change = none,
                           .linear_push = none,
                           .angular_push = none,
                           .origin = body->getCenterOfMassPosition(),
                           .linear = body->getLinearVelocity(),
                           .angular = body->getAngularVelocity(),
                           .linear_gain = body->getTotalForce() * body->getInvMass() * seconds,
                           .angular_gain = body->computeGyroscopicImpulseImplicit_Body(seconds),
                           .inverse_inertia_x = inverse_inertia[0],
                           .inverse_inertia_y = inverse_inertia[1],
                           .inverse_inertia_z = inverse_inertia[2],
                           .axis_inverse_mass = body->getLinearFactor() * body->getInvMass(),
                           .turning_axes = body->getAngularFactor(),
                           .inverse_mass = body->getInvMass()});
    }
    next_bundle_of_body_.assign(bodies_.size(), 0);
}

void ContactSolver::solve(std::span<btPersistentManifold* const> manifolds) {
    bundle(manifolds);
    for (const Bundle& bundle : bundles_) write_rows(bundle, seconds_);
    for (int round = 0; round < iterations; ++round) {
        if (!sweep<Pass::Push>(bundles_)) break;
    }
    sweep<Pass::Resume>(bundles_);
    for (int round = 0; round < iterations; ++round) {
        const bool has_pushed = sweep<Pass::Normal>(bundles_);
        if (!sweep<Pass::Friction>(bundles_) && !has_pushed) break;
    }
    for (const Bundle& bundle : bundles_) remember_impulses(bundle);
}

/// Each pair goes in the first bundle with room that comes after all the earlier pairs of its bodies.
void ContactSolver::bundle(std::span<btPersistentManifold* const> manifolds) {
    SolverBody* const fixed = bodies_.data();
    const Four<SolverBody> all_fixed{fixed, fixed, fixed, fixed};
    bundles_.clear();
    std::size_t first_with_room = 0;
    for (btPersistentManifold* manifold : manifolds) {
        const std::array bodies{std::max(manifold->getBody0()->getCompanionId(), 0),
                                std::max(manifold->getBody1()->getCompanionId(), 0)};
        if (manifold->getNumContacts() == 0 || bodies[0] == bodies[1]) continue;
        while (first_with_room < bundles_.size() && bundles_[first_with_room].size == width) ++first_with_room;
        std::size_t index =
            std::max({first_with_room, next_bundle_of_body_[bodies[0]], next_bundle_of_body_[bodies[1]]});
        while (index < bundles_.size() && bundles_[index].size == width) ++index;
        if (index == bundles_.size()) bundles_.push_back({.bodies = {all_fixed, all_fixed}});

        Bundle& bundle = bundles_[index];
        const int lane = bundle.size++;
        bundle.manifolds[lane] = manifold;
        bundle.most_contacts = std::max(bundle.most_contacts, manifold->getNumContacts());
        for (int side = 0; side < 2; ++side) {
            if (bodies[side] == 0) continue;
            bundle.bodies[side][lane] = &bodies_[bodies[side]];
            bundle.moves[side] = true;
            next_bundle_of_body_[bodies[side]] = index + 1;
        }
    }

    std::size_t used = 0;
    for (const Bundle& bundle : bundles_) used += bundle.most_contacts;
    if (contacts_.size() < used) contacts_.resize(used);
    for (std::span<ContactRows> rest = contacts_; Bundle & bundle : bundles_) {
        bundle.contacts = rest.first(bundle.most_contacts);
        rest = rest.subspan(bundle.most_contacts);
    }
}

void ContactSolver::finish() {
    for (btRigidBody* body : awake_) {
        const SolverBody& solved = bodies_[body->getCompanionId()];
        body->setCompanionId(-1);
        body->setLinearVelocity(solved.linear + solved.linear_change + solved.linear_gain);
        body->setAngularVelocity(solved.angular + solved.angular_change + solved.angular_gain);
        if (solved.linear_push.isZero() && solved.angular_push.isZero()) continue;
        btTransform pushed;
        btTransformUtil::integrateTransform(body->getWorldTransform(), solved.linear_push,
                                            solved.angular_push * push_turn_share, seconds_, pushed);
        body->setWorldTransform(pushed);
    }
}

}  // namespace yard::physics
