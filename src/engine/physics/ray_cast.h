// ray_cast.h: rays against boxes and balls, solved exactly. Bullet's own would link its general convex solver, and
// give normals that are only nearly right. Private to this layer.
#pragma once

#include <optional>

#include <BulletCollision/BroadphaseCollision/btBroadphaseInterface.h>
#include <BulletCollision/CollisionDispatch/btCollisionObject.h>

namespace yard::physics {

struct RayHit {
    const btCollisionObject* body;
    float share;  ///< Of the way from the ray's start to its end.
    btVector3 normal;
};

/// A shape that the ray starts in is passed over.
[[nodiscard]] std::optional<RayHit> cast_ray(btBroadphaseInterface& broadphase, const btVector3& from,
                                             const btVector3& to, int groups);

}  // namespace yard::physics
