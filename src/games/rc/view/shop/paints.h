// paints.h: the shop's colours and finishes.
#pragma once

#include "engine/core/random.h"
#include "games/rc/sim/shop/toy_colour.h"
#include "kits/palette/palette.h"
#include "kits/palette/shades.h"

namespace yard::rc::paints {

using namespace toy_colour;
using palette::gloss, palette::lit, palette::matt, palette::satin;

inline constexpr Colour ink = 0x262a4f, navy = 0x2b3a8c, cream = 0xfff0cf, sky = 0x8fd8ff, lime = 0x93d655,
                        slate = 0x5f6884, neon = 0x4fdcff, cardboard = 0xd9a465;

/// Takes the colour of its node.
inline constexpr Material tinted{.roughness = 0.4f, .tinted = true};

/// A floor that mirrors the room.
[[nodiscard]] constexpr Material polished(Colour colour) {
    return {.colour = colour, .roughness = 0.55f, .clear_coat = 0.7f};
}

/// The rainbow, repeated without end.
[[nodiscard]] constexpr Colour hue(std::size_t index) { return rainbow[index % rainbow.size()]; }
[[nodiscard]] constexpr Colour any_hue(Random& random) { return rainbow[random.below(rainbow.size())]; }

[[nodiscard]] inline Colour shade(Colour colour, float brightness) {
    return palette::shaded({.colour = colour}, brightness).colour;
}

/// Half way to white.
[[nodiscard]] constexpr Colour pastel(Colour colour) { return ((colour >> 1U) & 0x7f7f7fU) + 0x808080U; }

}  // namespace yard::rc::paints
