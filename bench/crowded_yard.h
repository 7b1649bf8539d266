// crowded_yard.h: the physics workload: four cars circling among 200 loose boxes and 1,000 fixed ones.
#pragma once

#include <vector>

#include "physics/world.h"

namespace yard::bench {

class CrowdedYard {
public:
    static constexpr int steps_per_run = 1200;

    CrowdedYard();

    /// Ten seconds of driving. Returns the state's hash, which must be the same on every platform.
    std::uint64_t run();

private:
    physics::World world_;
    std::vector<physics::BodyId> cars_;
};

}  // namespace yard::bench
