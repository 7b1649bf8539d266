// material.h: how a surface is shaded. Materials live in the vertices, so a whole model is one draw.
#pragma once

#include <cstdint>

#include "engine/core/colour.h"
#include "engine/core/maths.h"

namespace yard {

/// Red, green and blue from 0 to 1, still in sRGB.
[[nodiscard]] constexpr Vec3 channels(Colour colour) {
    return Vec3((colour >> 16U) & 0xffU, (colour >> 8U) & 0xffU, colour & 0xffU) / 255.0f;
}

[[nodiscard]] inline Colour colour_from(Vec3 channels) {
    const glm::uvec3 bytes(glm::round(channels * 255.0f));
    return bytes.x << 16U | bytes.y << 8U | bytes.z;
}

[[nodiscard]] inline Colour blend(Colour from, Colour to, float share) {
    return colour_from(glm::mix(channels(from), channels(to), share));
}

/// A group of glowing surfaces and lights that are switched together. Each is one bit.
enum class Lamp : std::uint8_t { Always = 0, Brake = 1, Reverse = 2, Head = 4, Night = 8 };

/// The shaders know these by number.
enum class Shading : std::uint8_t {
    Plain,
    Drifted,  ///< Drifts of the node's tint lie across it, fixed in the world, as on sand.
    Brushed,  ///< Fine lines, along which its reflections are smeared.
    Glass,    ///< Its reflections stay whole however clear the node is.
    Window,   ///< Glows in the lighting's window colour, not its own.
    Water,    ///< Ripples, and foams beside whatever else is fixed.
    Foliage,  ///< The sun shines through it, and rain leaves no puddles on it.
};

/// Every number runs from 0 to 1.
struct Material {
    Colour colour = 0xffffff;
    float roughness = 0.8f;  ///< 0.1 is glass, 0.35 car paint, 1 chalk.
    float metalness = 0;
    float glow = 0;            ///< Shines by itself and blooms. To light other things, add a Light.
    float mottle = 0;          ///< Blotches and grain fixed in the world, for grass, asphalt and concrete.
    Lamp lamp = Lamp::Always;  ///< When it glows.
    bool tinted = false;       ///< Multiplied by the node's tint.
    Shading shading = Shading::Plain;
    float rust = 0;        ///< Patches fixed to the mesh, thickest at and below its origin's height.
    float clear_coat = 0;  ///< Lacquer or polish, which reflects sharply whatever the roughness.
    float sway = 0;        ///< At 1, a full wind leans it by its own height above the mesh's origin.

    [[nodiscard]] constexpr Material coloured(Colour other) const {
        Material copy = *this;
        copy.colour = other;
        return copy;
    }
};

}  // namespace yard
