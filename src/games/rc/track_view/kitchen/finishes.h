// finishes.h: the kitchen's colours and materials. Red is kept for small things, so that the track stands out.
#pragma once

#include "kits/palette/palette.h"
#include "kits/palette/shades.h"

namespace yard::rc::kitchen {

using palette::chrome, palette::gloss, palette::lit, palette::matt, palette::satin, palette::shaded;

inline constexpr Colour ivory = 0xf7efdc, butter = 0xf6cf6a, teal = 0x2f8c8c, mint = 0x9fd8c4, cornflower = 0x5b8fdc,
                        indigo = 0x283463, tomato = 0xe2503c, tangerine = 0xff9426, leaf = 0x5fae48, pink = 0xf59aa6,
                        cocoa = 0x63351f, crust = 0xc9823c, crumb = 0xf0cd8a, lamplight = 0xffc987;

inline constexpr Material china = gloss(ivory);
inline constexpr Material woodwork = satin(0xf1e9d8);
inline constexpr Material cabinet_paint = satin(teal);
inline constexpr Material oak{.colour = 0xd29e62, .roughness = 0.6f, .mottle = 0.35f};
inline constexpr Material brass{.colour = 0xf0bd5e, .roughness = 0.3f, .metalness = 0.7f};
inline constexpr Material copper{.colour = 0xf0905c, .roughness = 0.28f, .metalness = 0.75f};
inline constexpr Material iron = satin(0x2a2c3c);
/// Takes the colour of its node.
inline constexpr Material glaze{.roughness = 0.3f, .tinted = true};

constexpr Material baked(Colour colour) { return {.colour = colour, .roughness = 0.9f, .mottle = 0.7f}; }
constexpr Material polished(Colour colour) { return {.colour = colour, .roughness = 0.55f, .clear_coat = 0.55f}; }

}  // namespace yard::rc::kitchen
