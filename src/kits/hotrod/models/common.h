// common.h: the materials and stock shapes that the body and the parts share.
#pragma once

#include "engine/geometry/modeller.h"
#include "kits/palette/palette.h"

namespace yard::hotrod::models {

using palette::rubber;

constexpr Material lacquered(Colour colour) { return {.colour = colour, .roughness = 0.3f, .clear_coat = 0.6f}; }

inline constexpr Material chrome{.colour = 0xc4ccda, .roughness = 0.17f, .metalness = 1};
inline constexpr Material alloy{.colour = 0xcdd0d2, .roughness = 0.42f, .metalness = 0.5f};
inline constexpr Material brass{.colour = 0xf2c05a, .roughness = 0.22f, .metalness = 0.85f};
inline constexpr Material copper{.colour = 0xe88c58, .roughness = 0.24f, .metalness = 0.8f};
inline constexpr Material iron{.colour = 0x41434a, .roughness = 0.6f, .metalness = 0.3f};
inline constexpr Material soot = palette::matt(0x17171a);
inline constexpr Material leather = palette::satin(0x9a5230);
inline constexpr Material ivory = palette::satin(palette::cream);
inline constexpr Material red_enamel = lacquered(0xcc3328);
inline constexpr Material yellow_enamel = lacquered(palette::yellow);
inline constexpr Material orange_enamel = lacquered(0xf06a20);

/// A cylinder that lies along X, between two values of x.
Shape& drum_x(Modeller& model, const Material& material, float radius, float from, float to, int sides = 16);
/// A cylinder that lies along Z, between two values of z.
Shape& drum_z(Modeller& model, const Material& material, float radius, float from, float to, int sides = 16);
/// A round bar bent into a circle about Y.
Shape& ring(Modeller& model, const Material& material, float radius, float bar_radius);
/// A round bar along an (x, y) path.
Shape& bar(Modeller& model, const Material& material, const Outline& path, float radius, int sides = 8);
/// A `bar` whose bends start `reach` before each corner.
Shape& bent_bar(Modeller& model, const Material& material, const Outline& path, float radius, float reach);

}  // namespace yard::hotrod::models
