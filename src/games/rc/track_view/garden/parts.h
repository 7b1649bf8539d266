// parts.h: the garden's colours, and the parts that its models share.
#pragma once

#include "engine/geometry/modeller.h"
#include "engine/scene/node.h"
#include "games/rc/sim/venue.h"
#include "kits/palette/palette.h"

namespace yard::rc::garden {

using palette::gloss, palette::lit, palette::matt, palette::rough, palette::satin;

inline constexpr Colour lamplight = 0xffc56e;
inline constexpr Colour lawn_green = 0x5c9448;
inline constexpr std::array<Colour, 6> petal_colours{0xff5a78, 0xffd23e, 0xb078ff, 0xfff2ea, 0xff8fc4, 0x7c8cff};

inline constexpr Material timber = rough(0xc08858);
inline constexpr Material clay = rough(0xc87850);
inline constexpr Material earth{.colour = 0x8a6448, .roughness = 1, .mottle = 0.9f};
inline constexpr Material white_paint = satin(0xf4ecdf);
inline constexpr Material teal_paint = satin(0x3fa5a0);
inline constexpr Material iron = satin(0x35304a);
inline constexpr Material water{.colour = 0x18a8c0, .roughness = 0.15f, .shading = Shading::Water};

/// The parts of one plant must sway alike, or they would come apart.
[[nodiscard]] constexpr Material growing(Colour colour, float sway = 0.06f) {
    return {.colour = colour, .roughness = 0.85f, .shading = Shading::Foliage, .sway = sway};
}

/// It leaves the origin along +Z, raised by `rise_degrees`, and bends down by `droop_degrees` along its length.
Shape& add_leaf(Modeller& model, const Material& material, float length, float width, float rise_degrees,
                float droop_degrees);

/// Fills the solid with boards that run its length, no two of quite one shade.
void add_boards(Modeller& model, const Material& material, const Solid& solid);

/// A rectangle of ground that is seen only from above.
Shape& add_ground(Modeller& model, const Material& material, const Bounds& area, float height_m);

[[nodiscard]] Node standing(MeshHandle mesh, Vec3 place, float heading_degrees = 0, float scale = 1,
                            Colour tint = 0xffffff);

}  // namespace yard::rc::garden
