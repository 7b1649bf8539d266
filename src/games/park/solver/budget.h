// budget.h: how much work the solver may still do. Work is counted and never timed, so every device stops at the same
// point. A unit is about what it takes to test the car against one box.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/physics/world.h"

namespace yard::park {

class Budget {
public:
    explicit Budget(std::int64_t units) : left_(units) {}

    [[nodiscard]] bool is_spent() const { return left_ <= 0; }

    void charge_grid_cells(std::size_t cells) { charge(1, cells); }
    /// For finding the room round the car in one place.
    void charge_clearance(std::size_t boxes_near) { charge(1, 6 + boxes_near); }
    void charge_expansion() { charge(300, 1); }
    void charge_waypoints(std::size_t waypoints) { charge(1, waypoints); }

    void charge_step(const physics::StepStats& load) {
        charge(200, 1);
        charge(3, load.moving_bodies);
        charge(60, load.awake_bodies);
        charge(12, load.pairs_offered);
        charge(6, load.pairs);
        charge(30, load.awake_manifolds);
        charge(50, load.awake_contacts);
    }

private:
    void charge(std::int64_t units_each, std::size_t count) { left_ -= units_each * static_cast<std::int64_t>(count); }

    std::int64_t left_;
};

}  // namespace yard::park
