// sprite.h: a translucent quad. Each list of them is one draw, and is never sorted.
#pragma once

#include <cstdint>

#include "engine/core/colour.h"
#include "engine/core/maths.h"

namespace yard {

/// Laid out as the graphics card reads it.
struct Sprite {
    /// The shaders know these by number.
    enum class Shape : std::uint8_t {
        Puff,    ///< A soft disc that faces the eye. Its radius is the length of `across`.
        Streak,  ///< Lies on `along`, and turns about that to face the eye.
        Card,    ///< Hard-edged and flat.
        Patch,   ///< Soft-edged and flat.
        Tread,   ///< Flat, with a tyre's pattern.
    };

    Vec3 centre{0};
    Vec3 across{0};  ///< From the centre to the middle of a side.
    Vec3 along{0};   ///< And to the middle of an end.
    Colour colour = 0xffffff;
    float opacity = 1;
    float glow = 0;  ///< Above 0 it is not lit, but adds this much of its colour to what is behind.
    Shape shape = Shape::Puff;
};

}  // namespace yard
