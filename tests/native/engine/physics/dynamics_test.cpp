#include "engine/physics/dynamics.h"

#include <deque>

#include <btBulletDynamicsCommon.h>
#include <gtest/gtest.h>

#include "engine/core/random.h"

namespace yard::physics {
namespace {

constexpr float step_s = 1.0f / 120;
constexpr int steps_compared = 420;  // Long enough for some to fall asleep, and be woken.

struct AnyPairThatMoves final : btOverlapFilterCallback {
    bool needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const override {
        return (a->m_collisionFilterGroup | b->m_collisionFilterGroup) != 0;
    }
};

/// Boxes, balls and groups that fall on a floor, and a body that is driven through them.
struct Tumble {
    Tumble(std::uint64_t seed, int count) {
        floor.setCollisionShape(&slab);
        floor.setRestitution(1);
        floor.getWorldTransform().setOrigin({0, -1, 0});
        group.addChildShape(btTransform(btQuaternion::getIdentity(), {0, 0.4f, 0}), &box);
        group.addChildShape(btTransform(btQuaternion::getIdentity(), {0.3f, -0.2f, 0}), &ball);
        const std::array<btCollisionShape*, 4> shapes{&box, &ball, &group, &box};
        Random random(seed);
        const float reach = std::sqrt(static_cast<float>(count));
        for (int index = 0; index < count; ++index) {
            const float mass = random.between(1, 50);
            btVector3 inertia;
            shapes[index % 4]->calculateLocalInertia(mass, inertia);
            btRigidBody& body = bodies.emplace_back(mass, nullptr, shapes[index % 4], inertia);
            const btVector3 place{random.between(-reach, reach), random.between(0.4f, 2),
                                  random.between(-reach, reach)};
            body.setCenterOfMassTransform(
                btTransform(btQuaternion(random.between(0, 3), random.between(0, 3), 0), place));
            body.setRestitution(index % 5 == 0 ? 0.6f : 0);
            if (index % 3 == 0) body.setDamping(0.2f, 0.5f);
            if (index % 7 == 6) body.setActivationState(ISLAND_SLEEPING);
        }
        bodies.front().setLinearFactor({1, 0, 1});
        bodies.front().setAngularFactor({0, 1, 0});
        bodies.front().setActivationState(DISABLE_DEACTIVATION);
    }

    void drive(int step) { bodies.front().setLinearVelocity({step % 280 < 140 ? 5.0f : -5.0f, 0, 0.5f}); }

    btBoxShape slab{{60, 1, 60}};
    btBoxShape box{{0.5f, 0.3f, 0.4f}};
    btSphereShape ball{0.4f};
    btCompoundShape group{false};
    btCollisionObject floor;
    std::deque<btRigidBody> bodies;
};

class Step : public testing::TestWithParam<int> {};

TEST_P(Step, GivesWhatBulletsOwnWorldGives) {
    const btVector3 gravity(0, -9.81f, 0);
    AnyPairThatMoves filter;

    Tumble ours(GetParam(), GetParam());
    Dynamics dynamics(gravity, filter, /*orders_contacts=*/false);
    dynamics.add_fixed(ours.floor, 0, ~0);
    for (btRigidBody& body : ours.bodies) dynamics.add(body, 1, ~0);

    Tumble theirs(GetParam(), GetParam());
    CollisionConfig collision_config;
    btCollisionDispatcher dispatcher(&collision_config);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world(&dispatcher, &broadphase, &solver, &collision_config);
    world.setGravity(gravity);
    world.setForceUpdateAllAabbs(false);
    world.getPairCache()->setOverlapFilterCallback(&filter);
    world.getSolverInfo().m_splitImpulsePenetrationThreshold = 0;
    theirs.floor.setActivationState(ISLAND_SLEEPING);
    world.addCollisionObject(&theirs.floor, 0, ~0);
    for (btRigidBody& body : theirs.bodies) world.addRigidBody(&body, 1, ~0);

    for (int step = 0; step < steps_compared; ++step) {
        ours.drive(step);
        dynamics.step(step_s);
        theirs.drive(step);
        world.stepSimulation(step_s, 0);
        for (std::size_t index = 0; index < ours.bodies.size(); ++index) {
            const btRigidBody& got = ours.bodies[index];
            const btRigidBody& wanted = theirs.bodies[index];
            ASSERT_TRUE(got.getWorldTransform() == wanted.getWorldTransform() &&
                        got.getLinearVelocity() == wanted.getLinearVelocity() &&
                        got.getAngularVelocity() == wanted.getAngularVelocity() && got.isActive() == wanted.isActive())
                << "Body " << index << " differs after step " << step;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Bodies, Step, testing::Values(1, 5, 12, 30, 120));

}  // namespace
}  // namespace yard::physics
