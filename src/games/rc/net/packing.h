// packing.h: states as whole numbers, for the wire. The server and its clients both round their cars to these at every
// snapshot's step, so what is sent is all that there is, and a client that starts from it gets the server's bits.
#pragma once

#include "engine/net/room_game.h"
#include "games/rc/sim/round.h"

namespace yard::rc {

inline constexpr std::uint32_t steps_per_tick = steps_per_second / net::ticks_per_second;
inline constexpr std::uint32_t steps_per_snapshot = 2 * steps_per_tick;

struct PackedPose {
    glm::ivec3 position{0};
    std::uint32_t largest = 0;  ///< The quaternion's component that is left out, since the others give it.
    glm::ivec3 rotation{0};
};

struct PackedBody {
    PackedPose pose;
    glm::ivec3 linear{0};
    glm::ivec3 angular{0};
};

struct PackedCar {
    PackedBody body;
    std::int32_t steering = 0;
    std::uint32_t footing = 0;  ///< Its counts of steps, its surface and its flags. It is 0 in plain driving.
};

[[nodiscard]] PackedPose pack(const Pose& pose);
[[nodiscard]] Pose unpack(const PackedPose& packed);
[[nodiscard]] PackedBody pack(const physics::BodyState& state);
/// It is awake.
[[nodiscard]] physics::BodyState unpack(const PackedBody& packed);
[[nodiscard]] PackedCar pack(const Car& car);
void unpack(const PackedCar& packed, Car& car);

using PackedCars = std::array<std::optional<PackedCar>, max_racers>;

/// Rounds every car off, and gives what they were rounded to.
PackedCars round_off(Round& round);

}  // namespace yard::rc
