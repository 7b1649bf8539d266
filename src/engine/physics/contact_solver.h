// contact_solver.h: stops bodies moving into one another, by sequential impulses on four pairs at a time. Pairs that
// share a body keep their order, so the result is that of taking them one by one. Private to this layer.
#pragma once

#include <span>
#include <vector>

#include <BulletDynamics/Dynamics/btRigidBody.h>

#include "engine/physics/contact_rows.h"

namespace yard::physics {

class ContactSolver {
public:
    /// Takes every body that is awake. They must outlast the step.
    void begin(std::span<btRigidBody* const> bodies, float seconds);
    /// Takes whole islands.
    void solve(std::span<btPersistentManifold* const> manifolds);
    /// Gives the bodies their new velocities, and moves them out of one another.
    void finish();

private:
    void bundle(std::span<btPersistentManifold* const> manifolds);

    std::span<btRigidBody* const> awake_;
    float seconds_ = 0;

    // Kept between steps, so that they are seldom allocated.
    std::vector<SolverBody> bodies_;  ///< The first stands for every fixed one.
    std::vector<std::size_t> next_bundle_of_body_;
    std::vector<Bundle> bundles_;
    std::vector<ContactRows> contacts_;
};

}  // namespace yard::physics
