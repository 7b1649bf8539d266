// palette.h: the colours and finishes that all models share, so that they match.
#pragma once

#include "engine/geometry/material.h"

namespace yard::palette {

inline constexpr Colour white = 0xf6f3ea;
inline constexpr Colour cream = 0xf1e2c2;
inline constexpr Colour sand = 0xdfc595;
inline constexpr Colour yellow = 0xf7c235;
inline constexpr Colour orange = 0xf47b2e;
inline constexpr Colour red = 0xdf4638;
inline constexpr Colour terracotta = 0xc96a4a;
inline constexpr Colour rose = 0xeab0a0;
inline constexpr Colour plum = 0x80589b;
inline constexpr Colour navy = 0x2f4672;
inline constexpr Colour blue = 0x3d85d8;
inline constexpr Colour pale_blue = 0xb5d3e3;
inline constexpr Colour teal = 0x2ba3a0;
inline constexpr Colour mint = 0xbfdcc0;
inline constexpr Colour green = 0x3f9459;
inline constexpr Colour brown = 0x86593c;
inline constexpr Colour silver = 0xc5cad1;
inline constexpr Colour slate = 0x5e6b7d;
inline constexpr Colour charcoal = 0x30343d;

constexpr Material matt(Colour colour) { return {.colour = colour, .roughness = 0.85f}; }
constexpr Material satin(Colour colour) { return {.colour = colour, .roughness = 0.55f}; }
constexpr Material gloss(Colour colour) { return {.colour = colour, .roughness = 0.3f}; }
/// Plaster, stone and anything else that weather has been at.
constexpr Material rough(Colour colour) { return {.colour = colour, .roughness = 0.95f, .mottle = 0.3f}; }
constexpr Material lit(Colour colour, float glow, Lamp lamp = Lamp::Always) {
    return {.colour = colour, .roughness = 0.3f, .glow = glow, .lamp = lamp};
}

inline constexpr Material glass{.colour = 0x35566f, .roughness = 0.14f, .metalness = 0.35f};
inline constexpr Material chrome{.colour = 0xe3e7ec, .roughness = 0.25f, .metalness = 0.85f};
inline constexpr Material steel{.colour = 0xb4bcc6, .roughness = 0.45f, .metalness = 0.4f};
inline constexpr Material rubber = matt(0x282a30);
inline constexpr Material wood = rough(0xc3925e);
inline constexpr Material leaves{.colour = 0x5aa34e, .roughness = 0.85f, .shading = Shading::Foliage};
/// Mottled foliage is shaded as a lawn, so no other ground may be made of it.
inline constexpr Material grass{.colour = 0x92bb68, .roughness = 1, .mottle = 0.55f, .shading = Shading::Foliage};
inline constexpr Material asphalt{.colour = 0x666c76, .roughness = 0.9f, .mottle = 0.4f};
inline constexpr Material paving = rough(0xcfc9ba);
inline constexpr Material kerb = rough(0xe6e1d3);
inline constexpr Material road_paint = rough(0xf3f0e4);

}  // namespace yard::palette
