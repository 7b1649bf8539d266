// collision_config.h: tells Bullet how to collide boxes, balls and groups of them, and nothing else. Its default
// configuration would link every algorithm that it has. Private to this layer.
#pragma once

#include <BulletCollision/CollisionDispatch/btBoxBoxCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btCollisionConfiguration.h>
#include <BulletCollision/CollisionDispatch/btCompoundCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btSphereBoxCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btSphereSphereCollisionAlgorithm.h>
#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <LinearMath/btPoolAllocator.h>

namespace yard::physics {

class CollisionConfig final : public btCollisionConfiguration {
public:
    CollisionConfig() { ball_second_.m_swapped = true; }

    btPoolAllocator* getPersistentManifoldPool() override { return &manifolds_; }
    btPoolAllocator* getCollisionAlgorithmPool() override { return &algorithms_; }

    btCollisionAlgorithmCreateFunc* getCollisionAlgorithmCreateFunc(int first_shape, int second_shape) override {
        if (first_shape == COMPOUND_SHAPE_PROXYTYPE) return &group_first_;
        if (second_shape == COMPOUND_SHAPE_PROXYTYPE) return &group_second_;
        if (first_shape == SPHERE_SHAPE_PROXYTYPE && second_shape == SPHERE_SHAPE_PROXYTYPE) return &two_balls_;
        if (first_shape == SPHERE_SHAPE_PROXYTYPE) return &ball_first_;
        if (second_shape == SPHERE_SHAPE_PROXYTYPE) return &ball_second_;
        return &two_boxes_;
    }

    btCollisionAlgorithmCreateFunc* getClosestPointsAlgorithmCreateFunc(int first_shape, int second_shape) override {
        return getCollisionAlgorithmCreateFunc(first_shape, second_shape);
    }

private:
    static constexpr int pooled = 512;  // More than this come from the heap.

    btPoolAllocator manifolds_{sizeof(btPersistentManifold), pooled};
    btPoolAllocator algorithms_{sizeof(btCompoundCollisionAlgorithm), pooled};
    btBoxBoxCollisionAlgorithm::CreateFunc two_boxes_;
    btSphereSphereCollisionAlgorithm::CreateFunc two_balls_;
    btSphereBoxCollisionAlgorithm::CreateFunc ball_first_;
    btSphereBoxCollisionAlgorithm::CreateFunc ball_second_;
    btCompoundCollisionAlgorithm::CreateFunc group_first_;
    btCompoundCollisionAlgorithm::SwappedCreateFunc group_second_;
};

}  // namespace yard::physics
