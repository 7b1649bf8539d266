#include "engine/physics/dynamics.h"

#include <algorithm>
#include <array>

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btManifoldResult.h>
#include <BulletCollision/CollisionShapes/btCollisionShape.h>

namespace yard::physics {
namespace {

/// A body whose bounds are wider than this, or not numbers, has diverged.
constexpr float max_extent = 1e6f;

btCollisionObjectWrapper wrapped(const btCollisionObject* body) {
    return {nullptr, body->getCollisionShape(), body, body->getWorldTransform(), -1, -1};
}

/// Most contacts were there in the last step. Those are moved, where Bullet would build each afresh.
class ContactUpdater final : public btManifoldResult {
public:
    using btManifoldResult::btManifoldResult;

    void addContactPoint(const btVector3& normal, const btVector3& on_second, btScalar gap) override {
        btPersistentManifold& manifold = *m_manifoldPtr;
        const float reach = manifold.getContactBreakingThreshold();
        if (gap > reach) return;
        const btVector3 on_first = on_second + normal * gap;
        const btVector3 within_first = manifold.getBody0()->getWorldTransform().invXform(on_first);

        btManifoldPoint* nearest = nullptr;
        float least = reach * reach;
        for (int index = 0; index < manifold.getNumContacts(); ++index) {
            btManifoldPoint& point = manifold.getContactPoint(index);
            if (const float apart = point.m_localPointA.distance2(within_first); apart < least) {
                least = apart;
                nearest = &point;
            }
        }
        if (nearest == nullptr) {
            btManifoldResult::addContactPoint(normal, on_second, gap);
            return;
        }
        nearest->m_localPointA = within_first;
        nearest->m_localPointB = manifold.getBody1()->getWorldTransform().invXform(on_second);
        nearest->m_positionWorldOnA = on_first;
        nearest->m_positionWorldOnB = on_second;
        nearest->m_normalWorldOnB = normal;
        nearest->m_distance1 = gap;
    }
};

struct RemoveEveryPair final : btOverlapCallback {
    bool processOverlap(btBroadphasePair& /*pair*/) override { return true; }
};

void move(btRigidBody& body, float seconds) {
    btTransform next;
    body.predictIntegratedTransform(seconds, next);
    body.proceedToTransform(next);
}

void update_sleep(btRigidBody& body, float seconds) {
    body.updateDeactivation(seconds);
    if (!body.wantsSleeping()) {
        body.setActivationState(ACTIVE_TAG);
    } else if (body.getActivationState() == ACTIVE_TAG) {
        body.setActivationState(WANTS_DEACTIVATION);
    }
}

}  // namespace

Dynamics::Dynamics(const btVector3& gravity, btOverlapFilterCallback& pair_filter, bool orders_contacts)
    : gravity_(gravity), islands_(orders_contacts) {
    broadphase_.getOverlappingPairCache()->setOverlapFilterCallback(&pair_filter);
}

Dynamics::~Dynamics() {
    // Removing a body searches every pair, so the pairs go first.
    RemoveEveryPair every_pair;
    broadphase_.getOverlappingPairCache()->processAllOverlappingPairs(&every_pair, &dispatcher_);
    for (btCollisionObject* body : fixed_) broadphase_.destroyProxy(body->getBroadphaseHandle(), &dispatcher_);
    for (btRigidBody* body : moving_) broadphase_.destroyProxy(body->getBroadphaseHandle(), &dispatcher_);
}

void Dynamics::add_fixed(btCollisionObject& body, int groups, int mask) {
    body.setActivationState(ISLAND_SLEEPING);
    fixed_.push_back(&body);
    place_in_broadphase(body, groups, mask);
}

void Dynamics::add(btRigidBody& body, int groups, int mask) {
    body.setGravity(gravity_);
    moving_.push_back(&body);
    place_in_broadphase(body, groups, mask);
}

void Dynamics::place_in_broadphase(btCollisionObject& body, int groups, int mask) {
    btVector3 min;
    btVector3 max;
    body.getCollisionShape()->getAabb(body.getWorldTransform(), min, max);
    body.setBroadphaseHandle(
        broadphase_.createProxy(min, max, body.getCollisionShape()->getShapeType(), &body, groups, mask, &dispatcher_));
}

void Dynamics::remove(btRigidBody& body) {
    broadphase_.getOverlappingPairCache()->cleanProxyFromPairs(body.getBroadphaseHandle(), &dispatcher_);
    broadphase_.destroyProxy(body.getBroadphaseHandle(), &dispatcher_);
    *std::ranges::find(moving_, &body) = moving_.back();
    moving_.pop_back();
}

void Dynamics::update_bounds(btRigidBody& body) {
    btVector3 min;
    btVector3 max;
    body.getAabb(min, max);
    broadphase_.setAabb(body.getBroadphaseHandle(), min, max, &dispatcher_);
}

std::span<btBroadphasePair> Dynamics::pairs() {
    btBroadphasePairArray& all = broadphase_.getOverlappingPairCache()->getOverlappingPairArray();
    return all.size() == 0 ? std::span<btBroadphasePair>() : std::span(&all[0], all.size());
}

Islands::Manifolds Dynamics::manifolds() {
    return {dispatcher_.getInternalManifoldPointer(), static_cast<std::size_t>(dispatcher_.getNumManifolds())};
}

void Dynamics::step(float seconds) {
    for (btRigidBody* body : moving_) {
        if (body->isActive()) look_ahead(*body, seconds);
    }
    broadphase_.calculateOverlappingPairs(&dispatcher_);
    for (btBroadphasePair& pair : pairs()) collide(pair);

    islands_.form(moving_, pairs());
    awake_.clear();
    for (btRigidBody* body : moving_) {
        if (body->isActive()) {
            awake_.push_back(body);
        } else {
            body->setLinearVelocity({0, 0, 0});
            body->setAngularVelocity({0, 0, 0});
            body->clearForces();
        }
    }

    solver_.begin(awake_, seconds);
    for (const Islands::Manifolds batch : islands_.batches(manifolds())) solver_.solve(batch);
    solver_.finish();
    for (btRigidBody* body : awake_) {
        move(*body, seconds);
        update_sleep(*body, seconds);
        body->clearForces();
    }
}

/// Applies gravity and drag, and has the broadphase cover both where the body is and where it is going.
void Dynamics::look_ahead(btRigidBody& body, float seconds) {
    body.applyGravity();
    if (body.getLinearDamping() > 0 || body.getAngularDamping() > 0) body.applyDamping(seconds);
    btTransform ahead;
    body.predictIntegratedTransform(seconds, ahead);

    std::array<btVector3, 2> min;
    std::array<btVector3, 2> max;
    body.getCollisionShape()->getAabb(body.getWorldTransform(), min[0], max[0]);
    body.getCollisionShape()->getAabb(ahead, min[1], max[1]);
    min[0].setMin(min[1]);
    max[0].setMax(max[1]);
    const btVector3 margin(gContactBreakingThreshold, gContactBreakingThreshold, gContactBreakingThreshold);
    if (max[0].distance2(min[0]) < max_extent * max_extent) {
        broadphase_.setAabb(body.getBroadphaseHandle(), min[0] - margin, max[0] + margin, &dispatcher_);
    } else {
        body.setActivationState(DISABLE_SIMULATION);
    }
}

void Dynamics::collide(btBroadphasePair& pair) {
    if (!owner_of(pair.m_pProxy0)->isActive() && !owner_of(pair.m_pProxy1)->isActive()) return;
    const btCollisionObjectWrapper first = wrapped(owner_of(pair.m_pProxy0));
    const btCollisionObjectWrapper second = wrapped(owner_of(pair.m_pProxy1));
    if (pair.m_algorithm == nullptr) {
        pair.m_algorithm = dispatcher_.findAlgorithm(&first, &second, nullptr, BT_CONTACT_POINT_ALGORITHMS);
    }
    ContactUpdater contacts(&first, &second);
    pair.m_algorithm->processCollision(&first, &second, dispatch_, &contacts);
}

}  // namespace yard::physics
