// common.h: the finishes, shapes and faces that the toys share.
#pragma once

#include "engine/geometry/modeller.h"
#include "games/rc/sim/shop/toy_colour.h"
#include "kits/palette/palette.h"

namespace yard::rc::toys {

inline constexpr Material paint{.roughness = 0.28f, .tinted = true};
inline constexpr Material dark_paint = paint.coloured(0xb4b4b4);
inline constexpr Material white = palette::gloss(toy_colour::white);
inline constexpr Material black = palette::gloss(0x1d1e26);
inline constexpr Material red = palette::gloss(toy_colour::red);
inline constexpr Material orange = palette::gloss(toy_colour::orange);
inline constexpr Material yellow = palette::gloss(toy_colour::yellow);
inline constexpr Material green = palette::gloss(toy_colour::green);
inline constexpr Material blue = palette::gloss(toy_colour::blue);
inline constexpr Material gold{.colour = 0xffc94a, .roughness = 0.28f, .metalness = 0.55f};

/// A ball with a radius for each axis.
Shape& add_egg(Modeller& model, const Material& material, float x, float y, float z, int sides = 12);
/// A ring that lies flat about the origin.
Shape& add_hoop(Modeller& model, const Material& material, float radius, float thickness, int sides, int section_sides);
/// A cylinder that faces +Z, with its back on the origin.
Shape& add_button(Modeller& model, const Material& material, float radius, float depth, int sides = 12);
/// A round bar along an (x, y) path.
Shape& add_wire(Modeller& model, const Material& material, const Outline& path, float radius, int sides = 6);
/// A one-sided (x, y) polygon that faces +Z.
Shape& add_sticker(Modeller& model, const Material& material, const Outline& outline);

/// Chooses a face's material by where its middle is. Faces share a part only if they are given the same object.
using Livery = const Material* (*)(Vec3 middle);
void add_in_livery(Modeller& model, const Shape& shape, Livery livery);

/// Five points, one of them straight up.
[[nodiscard]] Outline star_outline(float radius);

/// A ball that wears a face on its +Z side. Angles are in degrees from straight ahead.
struct Head {
    Vec3 centre;
    float radius;

    /// Moves what was modelled at the origin, facing +Z, on to the surface.
    Shape& attach(Shape& shape, float aside, float up) const;
    void add_eyes(Modeller& model, float size, float aside, float up) const;
    void add_cheeks(Modeller& model, float size, float aside, float up) const;
    void add_smile(Modeller& model, float size, float up) const;
};

}  // namespace yard::rc::toys
