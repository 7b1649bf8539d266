#include "engine/play/driving_input.h"

#include <algorithm>
#include <cmath>

namespace yard {
namespace {

constexpr std::uint32_t brake_bit = 0x10000;
constexpr std::uint32_t recover_bit = 0x20000;

std::int8_t axis_of_share(float share) {
    return static_cast<std::int8_t>(std::round(std::clamp(share, -1.0f, 1.0f) * DrivingInput::full));
}

std::int8_t axis_of_byte(std::uint32_t byte) {
    return std::max<std::int8_t>(static_cast<std::int8_t>(byte & 0xffU), -DrivingInput::full);
}

}  // namespace

DrivingInput DrivingInput::from_shares(float pedal, float steer) {
    return {.steer = axis_of_share(steer), .pedal = axis_of_share(pedal)};
}

std::uint32_t DrivingInput::packed() const {
    return static_cast<std::uint8_t>(steer) + 0x100U * static_cast<std::uint8_t>(pedal) + (brake ? brake_bit : 0) +
           (recover ? recover_bit : 0);
}

DrivingInput DrivingInput::unpacked(std::uint32_t bits) {
    return {axis_of_byte(bits), axis_of_byte(bits >> 8U), (bits & brake_bit) != 0, (bits & recover_bit) != 0};
}

}  // namespace yard
