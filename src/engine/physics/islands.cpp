#include "engine/physics/islands.h"

#include <algorithm>

namespace yard::physics {
namespace {

/// Enough to fill the solver's lanes, and few enough to stay in the cache through all its iterations.
constexpr std::size_t batch_size = 128;

/// Negative for a fixed body.
int island_of(const btBroadphaseProxy* proxy) {
    return static_cast<const btCollisionObject*>(proxy->m_clientObject)->getIslandTag();
}

}  // namespace

void Islands::form(std::span<btRigidBody* const> bodies, std::span<const btBroadphasePair> pairs) {
    groups_.reset(static_cast<int>(bodies.size()));
    for (int index = 0; btRigidBody * body : bodies) body->setIslandTag(index++);
    for (const btBroadphasePair& pair : pairs) {
        const int first = island_of(pair.m_pProxy0);
        const int second = island_of(pair.m_pProxy1);
        if (first >= 0 && second >= 0) groups_.unite(first, second);
    }

    is_awake_.assign(bodies.size(), 0);
    for (btRigidBody* body : bodies) {
        body->setIslandTag(groups_.find(body->getIslandTag()));
        if (body->isActive() && body->getActivationState() != WANTS_DEACTIVATION) is_awake_[body->getIslandTag()] = 1;
    }
    for (btRigidBody* body : bodies) {
        if (is_awake_[body->getIslandTag()] == 0) {
            body->setActivationState(ISLAND_SLEEPING);
        } else if (body->getActivationState() == ISLAND_SLEEPING) {
            body->setActivationState(WANTS_DEACTIVATION);
            body->setDeactivationTime(0);
        }
    }
}

std::span<const Islands::Manifolds> Islands::batches(Manifolds manifolds) {
    entries_.resizeNoInitialize(0);
    for (btPersistentManifold* manifold : manifolds) {
        const int first = manifold->getBody0()->getIslandTag();
        const int island = first >= 0 ? first : manifold->getBody1()->getIslandTag();
        if (is_awake_[island] == 0) continue;
        const int rank = std::min(manifold->getBody0()->getUserIndex(), manifold->getBody1()->getUserIndex());
        entries_.push_back({island, orders_contacts_ ? rank : 0, manifold});
    }
    // The order within an island decides the result, and this sort breaks ties alike on every platform.
    entries_.quickSort(
        [](const Entry& a, const Entry& b) { return a.island != b.island ? a.island < b.island : a.rank < b.rank; });

    sorted_.resize(entries_.size());
    batches_.clear();
    for (int start = 0, end = 1; end <= entries_.size(); ++end) {
        sorted_[end - 1] = entries_[end - 1].manifold;
        const std::size_t size = end - start;
        if (end < entries_.size() && (size <= batch_size || entries_[end].island == entries_[end - 1].island)) continue;
        batches_.emplace_back(&sorted_[start], size);
        start = end;
    }
    return batches_;
}

}  // namespace yard::physics
