// driving_input.h: all that a driver does in one step of any game. It is coarse so that a replay can hold it exactly.
#pragma once

#include <cstdint>

namespace yard {

struct DrivingInput {
    static constexpr int full = 127;

    std::int8_t steer = 0;  ///< Right is positive.
    std::int8_t pedal = 0;  ///< Forward is positive.
    bool brake = false;     ///< Park's brake, or RC's handbrake.
    bool recover = false;

    bool operator==(const DrivingInput&) const = default;

    /// Each from -1 to 1.
    [[nodiscard]] static DrivingInput from_shares(float pedal, float steer);
    [[nodiscard]] float steer_share() const { return static_cast<float>(steer) / full; }
    [[nodiscard]] float pedal_share() const { return static_cast<float>(pedal) / full; }

    [[nodiscard]] std::uint32_t packed() const;
    /// Any number gives a legal input.
    [[nodiscard]] static DrivingInput unpacked(std::uint32_t bits);
};

}  // namespace yard
