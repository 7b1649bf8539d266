#include "engine/physics/ray_cast.h"

#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCompoundShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <LinearMath/btAabbUtil2.h>

namespace yard::physics {
namespace {

class NearestHit final : public btBroadphaseAabbCallback {
public:
    NearestHit(const btVector3& from, const btVector3& to, int groups) : from_(from), to_(to), groups_(groups) {}

    bool process(const btBroadphaseProxy* proxy) override {
        const auto& body = *static_cast<const btCollisionObject*>(proxy->m_clientObject);
        if ((proxy->m_collisionFilterGroup & groups_) != 0)
            test(body, *body.getCollisionShape(), body.getWorldTransform());
        return true;
    }

    std::optional<RayHit> nearest;

private:
    void test(const btCollisionObject& body, const btCollisionShape& shape, const btTransform& place) {
        if (shape.isCompound()) {
            const auto& group = static_cast<const btCompoundShape&>(shape);
            for (int child = 0; child < group.getNumChildShapes(); ++child) {
                test(body, *group.getChildShape(child), place * group.getChildTransform(child));
            }
        } else if (shape.getShapeType() == SPHERE_SHAPE_PROXYTYPE) {
            test_ball(body, place.getOrigin(), static_cast<const btSphereShape&>(shape).getRadius());
        } else {
            const btVector3 half = static_cast<const btBoxShape&>(shape).getHalfExtentsWithMargin();
            float share = 1;
            btVector3 inward;
            if (btRayAabb(place.invXform(from_), place.invXform(to_), -half, half, share, inward)) {
                offer({&body, share, place.getBasis() * -inward});
            }
        }
    }

    void test_ball(const btCollisionObject& body, const btVector3& centre, float radius) {
        const btVector3 ray = to_ - from_;
        const float closest = (centre - from_).dot(ray) / ray.length2();
        const float depth_squared = radius * radius - from_.lerp(to_, closest).distance2(centre);
        if (depth_squared < 0) return;
        const float share = closest - btSqrt(depth_squared / ray.length2());
        offer({&body, share, (from_.lerp(to_, share) - centre) / radius});
    }

    /// A tie goes to the older body, so that the order of the search does not matter.
    void offer(const RayHit& hit) {
        if (hit.share <= 0 || hit.share > (nearest ? nearest->share : 1)) return;
        if (nearest && hit.share == nearest->share && hit.body->getUserIndex() > nearest->body->getUserIndex()) return;
        nearest = hit;
    }

    btVector3 from_;
    btVector3 to_;
    int groups_;
};

}  // namespace

std::optional<RayHit> cast_ray(btBroadphaseInterface& broadphase, const btVector3& from, const btVector3& to,
                               int groups) {
    btVector3 min = from;
    btVector3 max = from;
    min.setMin(to);
    max.setMax(to);
    NearestHit search(from, to, groups);
    broadphase.aabbTest(min, max, search);
    return search.nearest;
}

}  // namespace yard::physics
