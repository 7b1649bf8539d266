#include "physics/world.h"

#include <array>
#include <deque>
#include <map>
#include <utility>

#include <btBulletDynamicsCommon.h>

#include "core/bytes.h"
#include "physics/box_collisions.h"

namespace yard::physics {
namespace {

constexpr float gravity_mps2 = 9.81f;
constexpr float touching_gap_m = 0.002f;

btVector3 to_bullet(Vec3 vector) { return {vector.x, vector.y, vector.z}; }
Vec3 from_bullet(const btVector3& vector) { return {vector.x(), vector.y(), vector.z()}; }

btTransform to_bullet(const Pose& pose) {
    const Quat turn = pose.rotation;
    return btTransform(btQuaternion(turn.x, turn.y, turn.z, turn.w), to_bullet(pose.position));
}

const btCollisionObject& owner_of(const btBroadphaseProxy& proxy) {
    return *static_cast<const btCollisionObject*>(proxy.m_clientObject);
}

class PairFilter final : public btOverlapFilterCallback {
public:
    explicit PairFilter(const btOverlappingPairCache& pairs) : pairs_(&pairs) {}

    bool needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const override {
        if (owner_of(*a).isStaticObject() && owner_of(*b).isStaticObject()) return false;
        if ((a->m_collisionFilterGroup & b->m_collisionFilterMask) == 0) return false;
        if ((b->m_collisionFilterGroup & a->m_collisionFilterMask) == 0) return false;
        return pairs_->getNumOverlappingPairs() < World::max_pairs || is_driven(*a) || is_driven(*b);
    }

private:
    static bool is_driven(const btBroadphaseProxy& proxy) {
        return owner_of(proxy).getActivationState() == DISABLE_DEACTIVATION;
    }

    const btOverlappingPairCache* pairs_;
};

struct RemoveEveryPair final : btOverlapCallback {
    bool processOverlap(btBroadphasePair& /*pair*/) override { return true; }
};

}  // namespace

struct World::Bullet {
    // Shapes and bodies come first, because everything after them points at them.
    std::map<std::array<float, 3>, btBoxShape> boxes;
    std::deque<btCompoundShape> groups;
    std::deque<btCollisionObject> fixed;
    std::deque<btRigidBody> moving;
    std::vector<btCollisionObject*> by_id;

    BoxCollisions collisions;
    btCollisionDispatcher dispatcher{&collisions};
    btDbvtBroadphase broadphase;
    PairFilter pair_filter{*broadphase.getOverlappingPairCache()};
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &collisions};

    btBoxShape* box(Vec3 size) {
        return &boxes.try_emplace({size.x, size.y, size.z}, to_bullet(size / 2.0f)).first->second;
    }

    btCollisionShape* shape(std::span<const Part> parts) {
        if (parts.size() == 1 && parts[0].centre == Vec3(0)) return box(parts[0].size);
        btCompoundShape& group = groups.emplace_back(false, parts.size());
        for (const Part& part : parts) group.addChildShape(to_bullet(Pose{part.centre}), box(part.size));
        return &group;
    }

    BodyId enrol(btCollisionObject& body, Finish finish) {
        body.setFriction(finish.friction);
        body.setRestitution(finish.restitution);
        body.setUserIndex(static_cast<int>(by_id.size()));
        by_id.push_back(&body);
        return static_cast<BodyId>(body.getUserIndex());
    }

    [[nodiscard]] btRigidBody& rigid(BodyId id) const { return *btRigidBody::upcast(by_id[std::to_underlying(id)]); }
};

World::World() : bullet_(std::make_unique<Bullet>()) {
    btDiscreteDynamicsWorld& world = bullet_->world;
    world.setGravity({0, -gravity_mps2, 0});
    world.setForceUpdateAllAabbs(false);
    world.getPairCache()->setOverlapFilterCallback(&bullet_->pair_filter);
    // Overlap is always undone by moving bodies, never by speeding them up, so nothing bounces out of a wall.
    world.getSolverInfo().m_splitImpulsePenetrationThreshold = 0;
}

World::~World() {
    // Removing a body searches every pair, so the pairs go first.
    RemoveEveryPair remove;
    bullet_->world.getPairCache()->processAllOverlappingPairs(&remove, &bullet_->dispatcher);
    for (btCollisionObject& body : bullet_->fixed) {
        bullet_->broadphase.destroyProxy(body.getBroadphaseHandle(), &bullet_->dispatcher);
    }
}

BodyId World::add(const FixedDef& definition) {
    btCollisionObject& body = bullet_->fixed.emplace_back();
    body.setCollisionShape(bullet_->box(definition.size));
    body.setWorldTransform(to_bullet(definition.pose));
    body.setActivationState(ISLAND_SLEEPING);
    // Only the broadphase is told: the world walks its whole list of bodies several times a step.
    btVector3 min;
    btVector3 max;
    body.getCollisionShape()->getAabb(body.getWorldTransform(), min, max);
    body.setBroadphaseHandle(bullet_->broadphase.createProxy(
        min, max, BOX_SHAPE_PROXYTYPE, &body, definition.filter.groups, definition.filter.meets, &bullet_->dispatcher));
    return bullet_->enrol(body, definition.finish);
}

BodyId World::add(const MovingDef& definition) {
    btCollisionShape* shape = bullet_->shape(definition.parts);
    btVector3 inertia;
    shape->calculateLocalInertia(definition.mass_kg, inertia);
    btRigidBody& body = bullet_->moving.emplace_back(definition.mass_kg, nullptr, shape, inertia);
    body.setCenterOfMassTransform(to_bullet(definition.pose));
    body.setDamping(definition.linear_damping, definition.angular_damping);
    body.setSleepingThresholds(0.15f, 0.3f);
    if (definition.starts_asleep) body.setActivationState(ISLAND_SLEEPING);
    if (definition.is_driven) {
        body.setActivationState(DISABLE_DEACTIVATION);
        body.setLinearFactor({1, 0, 1});
        body.setAngularFactor({0, 1, 0});
    }
    bullet_->world.addRigidBody(&body, definition.filter.groups, definition.filter.meets);
    return bullet_->enrol(body, definition.finish);
}

void World::step(float seconds) { bullet_->world.stepSimulation(seconds, 0); }

Pose World::pose(BodyId body) const {
    const btTransform& place = bullet_->rigid(body).getWorldTransform();
    const btQuaternion turn = place.getRotation();
    return {from_bullet(place.getOrigin()), Quat(turn.w(), turn.x(), turn.y(), turn.z())};
}

Velocity World::velocity(BodyId body) const {
    const btRigidBody& rigid = bullet_->rigid(body);
    return {from_bullet(rigid.getLinearVelocity()), from_bullet(rigid.getAngularVelocity())};
}

void World::set_velocity(BodyId body, const Velocity& velocity) {
    btRigidBody& rigid = bullet_->rigid(body);
    rigid.activate();
    rigid.setLinearVelocity(to_bullet(velocity.linear));
    rigid.setAngularVelocity(to_bullet(velocity.angular));
}

std::span<const Contact> World::contacts(BodyId body) {
    contacts_.clear();
    const btCollisionObject* self = &bullet_->rigid(body);
    for (int index = 0; index < bullet_->dispatcher.getNumManifolds(); ++index) {
        const btPersistentManifold& manifold = *bullet_->dispatcher.getManifoldByIndexInternal(index);
        const bool is_first = manifold.getBody0() == self;
        if (!is_first && manifold.getBody1() != self) continue;
        const auto other = static_cast<BodyId>((is_first ? manifold.getBody1() : manifold.getBody0())->getUserIndex());
        for (int at = 0; at < manifold.getNumContacts(); ++at) {
            const btManifoldPoint& point = manifold.getContactPoint(at);
            if (point.getDistance() > touching_gap_m) continue;
            const Vec3 normal = from_bullet(point.m_normalWorldOnB);
            contacts_.push_back({other, from_bullet(point.getPositionWorldOnB()), is_first ? normal : -normal});
        }
    }
    return contacts_;
}

std::uint64_t World::state_hash() const {
    ByteWriter state;
    for (const btRigidBody& body : bullet_->moving) {
        const auto id = static_cast<BodyId>(body.getUserIndex());
        state.pose(pose(id));
        state.vec3(velocity(id).linear);
        state.vec3(velocity(id).angular);
    }
    return state.hash();
}

}  // namespace yard::physics
