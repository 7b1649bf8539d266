#include "engine/physics/world.h"

#include <array>
#include <deque>
#include <map>
#include <utility>

#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCompoundShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>

#include "engine/core/bytes.h"
#include "engine/physics/dynamics.h"
#include "engine/physics/ray_cast.h"

namespace yard::physics {
namespace {

constexpr float touching_gap = 0.002f;

btVector3 to_bullet(Vec3 vector) { return {vector.x, vector.y, vector.z}; }
Vec3 from_bullet(const btVector3& vector) { return {vector.x(), vector.y(), vector.z()}; }

class PairFilter final : public btOverlapFilterCallback {
public:
    explicit PairFilter(Dynamics& dynamics) : dynamics_(&dynamics) {}

    bool needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const override {
        ++calls;
        if (owner_of(a)->isStaticObject() && owner_of(b)->isStaticObject()) return false;
        if ((a->m_collisionFilterGroup & b->m_collisionFilterMask) == 0) return false;
        if ((b->m_collisionFilterGroup & a->m_collisionFilterMask) == 0) return false;
        return dynamics_->pairs().size() < World::max_pairs || never_sleeps(*a) || never_sleeps(*b);
    }

    mutable std::size_t calls = 0;

private:
    static bool never_sleeps(const btBroadphaseProxy& proxy) {
        return owner_of(&proxy)->getActivationState() == DISABLE_DEACTIVATION;
    }

    Dynamics* dynamics_;
};

}  // namespace

struct World::Bullet {
    struct Moving {
        std::unique_ptr<btCompoundShape> group;
        std::unique_ptr<btRigidBody> body;
    };

    float scale;

    // Shapes and bodies come first, because everything after them points at them.
    std::map<std::array<float, 3>, btBoxShape> boxes;
    std::map<float, btSphereShape> balls;
    std::deque<btCollisionObject> fixed;
    std::vector<std::unique_ptr<Moving>> moving;  ///< By id, so null for a fixed body.
    std::vector<BodyId> free_ids;

    PairFilter pair_filter{dynamics};
    Dynamics dynamics;

    explicit Bullet(const WorldDef& definition)
        : scale(definition.scale),
          dynamics(enlarged(Vec3(0, -definition.gravity_mps2, 0)), pair_filter, definition.orders_contacts) {}

    [[nodiscard]] btVector3 enlarged(Vec3 vector) const { return to_bullet(vector * scale); }
    [[nodiscard]] Vec3 real(const btVector3& vector) const { return from_bullet(vector) / scale; }

    [[nodiscard]] btTransform enlarged(const Pose& pose) const {
        const Quat turn = pose.rotation;
        return btTransform(btQuaternion(turn.x, turn.y, turn.z, turn.w), enlarged(pose.position));
    }

    btCollisionShape* shape(Vec3 size, ShapeType shape_type) {
        if (shape_type == ShapeType::Ball) return &balls.try_emplace(size.x, size.x * scale / 2).first->second;
        return &boxes.try_emplace({size.x, size.y, size.z}, enlarged(size / 2.0f)).first->second;
    }

    btCollisionShape* shape(std::span<const Part> parts, Moving& owner) {
        if (parts.size() == 1 && parts[0].centre == Vec3(0)) return shape(parts[0].size, parts[0].shape_type);
        owner.group = std::make_unique<btCompoundShape>(false, parts.size());
        for (const Part& part : parts) {
            owner.group->addChildShape(enlarged(Pose{part.centre}), shape(part.size, part.shape_type));
        }
        return owner.group.get();
    }

    BodyId register_body(btCollisionObject& body, ContactMaterial material, std::unique_ptr<Moving> owner) {
        if (free_ids.empty()) {
            free_ids.push_back(static_cast<BodyId>(moving.size()));
            moving.emplace_back();
        }
        const BodyId id = free_ids.back();
        free_ids.pop_back();
        body.setFriction(material.friction);
        body.setRestitution(material.restitution);
        body.setUserIndex(static_cast<int>(id));
        moving[std::to_underlying(id)] = std::move(owner);
        return id;
    }

    [[nodiscard]] btRigidBody& rigid(BodyId id) const { return *moving[std::to_underlying(id)]->body; }
};

World::World(const WorldDef& definition) : bullet_(std::make_unique<Bullet>(definition)) {}
World::~World() = default;

BodyId World::add(const FixedDef& definition) {
    btCollisionObject& body = bullet_->fixed.emplace_back();
    body.setCollisionShape(bullet_->shape(definition.size, definition.shape_type));
    body.setWorldTransform(bullet_->enlarged(definition.pose));
    bullet_->dynamics.add_fixed(body, definition.filter.groups, definition.filter.mask);
    return bullet_->register_body(body, definition.material, nullptr);
}

BodyId World::add(const MovingDef& definition) {
    auto owner = std::make_unique<Bullet::Moving>();
    btCollisionShape* shape = bullet_->shape(definition.parts, *owner);
    btVector3 inertia;
    shape->calculateLocalInertia(definition.mass_kg, inertia);
    if (const float radius = definition.gyration_m * bullet_->scale; radius > 0) {
        inertia = to_bullet(Vec3(definition.mass_kg * radius * radius));
    }
    owner->body = std::make_unique<btRigidBody>(definition.mass_kg, nullptr, shape, inertia);
    btRigidBody& body = *owner->body;
    body.setCenterOfMassTransform(bullet_->enlarged(definition.pose));
    body.setDamping(definition.linear_damping, definition.angular_damping);
    body.setSleepingThresholds(0.15f, 0.3f);
    if (definition.starts_asleep) body.setActivationState(ISLAND_SLEEPING);
    if (definition.never_sleeps || definition.is_driven) body.setActivationState(DISABLE_DEACTIVATION);
    if (definition.is_driven) {
        body.setLinearFactor({1, 0, 1});
        body.setAngularFactor({0, 1, 0});
    }
    bullet_->dynamics.add(body, definition.filter.groups, definition.filter.mask);
    return bullet_->register_body(body, definition.material, std::move(owner));
}

void World::remove(BodyId body) {
    for (const Contact& contact : contacts(body)) {
        if (bullet_->moving[std::to_underlying(contact.other)]) bullet_->rigid(contact.other).activate();
    }
    contacts_.clear();
    bullet_->dynamics.remove(bullet_->rigid(body));
    bullet_->moving[std::to_underlying(body)].reset();
    bullet_->free_ids.push_back(body);
}

std::size_t World::body_count() const { return bullet_->moving.size() - bullet_->free_ids.size(); }

StepStats World::load() const {
    Dynamics& dynamics = bullet_->dynamics;
    StepStats load{.moving_bodies = dynamics.moving_count(),
                   .awake_bodies = dynamics.awake_count(),
                   .pairs_offered = bullet_->pair_filter.calls,
                   .pairs = dynamics.pairs().size()};
    for (const btPersistentManifold* manifold : dynamics.manifolds()) {
        if (!manifold->getBody0()->isActive() && !manifold->getBody1()->isActive()) continue;
        ++load.awake_manifolds;
        load.awake_contacts += manifold->getNumContacts();
    }
    return load;
}

std::optional<Hit> World::cast(Vec3 origin, Vec3 direction, float reach_m, int groups) const {
    const std::optional<RayHit> hit = cast_ray(bullet_->dynamics.broadphase(), bullet_->enlarged(origin),
                                               bullet_->enlarged(origin + direction * reach_m), groups);
    if (!hit) return std::nullopt;
    return Hit{static_cast<BodyId>(hit->body->getUserIndex()), hit->share * reach_m, from_bullet(hit->normal)};
}

void World::step(float seconds) {
    bullet_->pair_filter.calls = 0;
    bullet_->dynamics.step(seconds);
}

Pose World::pose(BodyId body) const {
    const btTransform& place = bullet_->rigid(body).getWorldTransform();
    const btQuaternion turn = place.getRotation();
    return {bullet_->real(place.getOrigin()), Quat(turn.w(), turn.x(), turn.y(), turn.z())};
}

Velocity World::velocity(BodyId body) const {
    const btRigidBody& rigid = bullet_->rigid(body);
    return {bullet_->real(rigid.getLinearVelocity()), from_bullet(rigid.getAngularVelocity())};
}

void World::set_velocity(BodyId body, const Velocity& velocity) {
    btRigidBody& rigid = bullet_->rigid(body);
    rigid.activate();
    rigid.setLinearVelocity(bullet_->enlarged(velocity.linear));
    rigid.setAngularVelocity(to_bullet(velocity.angular));
}

void World::place(BodyId body, const Pose& pose) {
    set_velocity(body, {});
    bullet_->rigid(body).setCenterOfMassTransform(bullet_->enlarged(pose));
}

bool World::is_asleep(BodyId body) const { return !bullet_->rigid(body).isActive(); }

void World::restore(BodyId body, const BodyState& state) {
    place(body, state.pose);
    set_velocity(body, state.velocity);
    btRigidBody& rigid = bullet_->rigid(body);
    if (state.is_asleep) rigid.setActivationState(ISLAND_SLEEPING);
    bullet_->dynamics.update_bounds(rigid);
}

void World::forget_contacts(BodyId body) {
    const btCollisionObject* self = &bullet_->rigid(body);
    for (btPersistentManifold* manifold : bullet_->dynamics.manifolds()) {
        if (manifold->getBody0() == self || manifold->getBody1() == self) manifold->clearManifold();
    }
}

std::span<const Contact> World::contacts(BodyId body) {
    contacts_.clear();
    const btCollisionObject* self = &bullet_->rigid(body);
    for (const btPersistentManifold* each : bullet_->dynamics.manifolds()) {
        const btPersistentManifold& manifold = *each;
        const bool is_first = manifold.getBody0() == self;
        if (!is_first && manifold.getBody1() != self) continue;
        const auto other = static_cast<BodyId>((is_first ? manifold.getBody1() : manifold.getBody0())->getUserIndex());
        for (int at = 0; at < manifold.getNumContacts(); ++at) {
            const btManifoldPoint& point = manifold.getContactPoint(at);
            if (point.getDistance() > touching_gap) continue;
            const Vec3 normal = from_bullet(point.m_normalWorldOnB);
            contacts_.push_back({other, bullet_->real(point.getPositionWorldOnB()), is_first ? normal : -normal});
        }
    }
    return contacts_;
}

std::uint64_t World::state_hash() const {
    ByteWriter state;
    for (const auto& owner : bullet_->moving) {
        if (!owner) continue;
        const auto id = static_cast<BodyId>(owner->body->getUserIndex());
        state.pose(pose(id));
        state.vec3(velocity(id).linear);
        state.vec3(velocity(id).angular);
    }
    return state.hash();
}

}  // namespace yard::physics
