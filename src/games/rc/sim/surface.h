// surface.h: what the ground is made of.
#pragma once

#include <cstddef>
#include <cstdint>

namespace yard::rc {

/// A venue's fingerprint holds these numbers, so the list may only be appended to.
enum class Surface : std::uint8_t {
    Plain,
    // These throw a car.
    Bouncy,
    Flipping,
    Rolling,
    // These change its grip and its speed.
    Plastic,
    Boost,
    Wood,
    Tile,
    Carpet,
    Stone,
    Grass,
    Soil,
    Sand,
    Wet,
    Ice
};

inline constexpr std::size_t surface_count = 15;

}  // namespace yard::rc
