// islands.h: groups bodies that are near one another. An island sleeps and wakes as one. Private to this layer.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <BulletCollision/BroadphaseCollision/btBroadphaseProxy.h>
#include <BulletCollision/CollisionDispatch/btUnionFind.h>
#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

namespace yard::physics {

class Islands {
public:
    using Manifolds = std::span<btPersistentManifold* const>;

    explicit Islands(bool orders_contacts) : orders_contacts_(orders_contacts) {}

    /// An island whose bodies are all ready to sleep does; any other wakes whole.
    void form(std::span<btRigidBody* const> bodies, std::span<const btBroadphasePair> pairs);

    /// The manifolds of the islands that are awake, in runs of whole islands. Valid until the next call.
    [[nodiscard]] std::span<const Manifolds> batches(Manifolds manifolds);

private:
    struct Entry {
        int island;
        int rank;
        btPersistentManifold* manifold;
    };

    bool orders_contacts_;
    btUnionFind groups_;
    std::vector<std::uint8_t> is_awake_;  ///< By island.
    btAlignedObjectArray<Entry> entries_;
    std::vector<btPersistentManifold*> sorted_;
    std::vector<Manifolds> batches_;
};

}  // namespace yard::physics
