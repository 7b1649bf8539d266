// crowded_yard.h: the physics workload: four cars circling among 200 loose boxes and 1,000 fixed ones.
#pragma once

#include <utility>
#include <vector>

#include "engine/physics/world.h"

namespace yard::bench {

class CrowdedYard {
public:
    static constexpr int steps_per_run = 1200;
    static constexpr float speed_mps = 6;

    enum class Kind : std::uint8_t { Fixed, Loose, Car };
    struct Box {
        Kind kind;
        Vec3 size;
        Vec3 place;
        float heading = 0;
        float mass_kg = 0;
        Vec3 centre{0};  ///< Of its yard, round which a car drives.
    };
    /// What is in it, so that another engine can be given the same. Several yards lie side by side in one world.
    [[nodiscard]] static std::vector<Box> plan(int yards);

    explicit CrowdedYard(int yards);

    /// Ten seconds of driving. Returns the state's hash, which must be the same on every platform.
    std::uint64_t run();

private:
    physics::World world_;
    std::vector<std::pair<physics::BodyId, Vec3>> cars_and_centres_;
};

}  // namespace yard::bench
