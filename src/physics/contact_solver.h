// contact_solver.h: Bullet's contact solver, with its inner loop done four contacts at a time. Contacts that share a
// body keep their order and every sum its own, so the bits are those that Bullet gives. It knows no joints or rolling
// friction. Private to this layer.
#pragma once

#include <vector>

#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

namespace yard::physics {

class ContactSolver final : public btSequentialImpulseConstraintSolver {
public:
    ContactSolver();
    ~ContactSolver() override;
    ContactSolver(const ContactSolver&) = delete;
    ContactSolver& operator=(const ContactSolver&) = delete;

private:
    struct Motion;
    struct Bundle;

    btScalar solveGroupCacheFriendlyIterations(btCollisionObject** bodies, int body_count,
                                               btPersistentManifold** manifolds, int manifold_count,
                                               btTypedConstraint** joints, int joint_count,
                                               const btContactSolverInfo& settings, btIDebugDraw* drawer) override;
    void bundle_contacts();
    void undo_overlap(int iterations);
    void stop_approach(int iterations);

    // Kept between steps, so that they are seldom allocated.
    std::vector<Bundle> bundles_;
    std::vector<Motion>
        motions_;  ///< Of each of the solver's bodies, and then of one that stands for all that are fixed.
    std::vector<std::size_t> next_bundle_of_body_;
};

}  // namespace yard::physics
