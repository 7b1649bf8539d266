// dynamics.h: a step, made of Bullet's bodies, broadphase and collision tests. It gives the bits that Bullet's own
// world does, which would also bring joints, sweeps and meshes into the download. Private to this layer.
#pragma once

#include <span>
#include <vector>

#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>
#include <BulletCollision/CollisionDispatch/btCollisionDispatcher.h>

#include "engine/physics/collision_config.h"
#include "engine/physics/contact_solver.h"
#include "engine/physics/islands.h"

namespace yard::physics {

inline const btCollisionObject* owner_of(const btBroadphaseProxy* proxy) {
    return static_cast<const btCollisionObject*>(proxy->m_clientObject);
}

/// Bodies belong to the caller, and must outlive it or be removed.
class Dynamics {
public:
    Dynamics(const btVector3& gravity, btOverlapFilterCallback& pair_filter, bool orders_contacts);
    ~Dynamics();
    Dynamics(const Dynamics&) = delete;
    Dynamics& operator=(const Dynamics&) = delete;

    void add_fixed(btCollisionObject& body, int groups, int mask);
    void add(btRigidBody& body, int groups, int mask);
    void remove(btRigidBody& body);
    /// For a body that has been moved between steps.
    void update_bounds(btRigidBody& body);

    void step(float seconds);

    [[nodiscard]] btBroadphaseInterface& broadphase() { return broadphase_; }
    [[nodiscard]] std::span<btBroadphasePair> pairs();
    [[nodiscard]] Islands::Manifolds manifolds();
    [[nodiscard]] std::size_t moving_count() const { return moving_.size(); }
    [[nodiscard]] std::size_t awake_count() const { return awake_.size(); }

private:
    void place_in_broadphase(btCollisionObject& body, int groups, int mask);
    void look_ahead(btRigidBody& body, float seconds);
    void collide(btBroadphasePair& pair);

    btVector3 gravity_;
    std::vector<btCollisionObject*> fixed_;
    std::vector<btRigidBody*> moving_;
    std::vector<btRigidBody*> awake_;

    CollisionConfig collision_config_;
    btCollisionDispatcher dispatcher_{&collision_config_};
    btDispatcherInfo dispatch_;
    btDbvtBroadphase broadphase_;
    Islands islands_;
    ContactSolver solver_;
};

}  // namespace yard::physics
