// decal_painter.h: paints flat artwork on a surface, in layers, since there are no textures.
#pragma once

#include <array>
#include <string_view>

#include "engine/geometry/modeller.h"

namespace yard::rc {

/// It paints in the x and y of its surface, which faces +Z. Places are those of a shape's middle.
class DecalPainter {
public:
    /// Takes each shape's colour.
    Material finish{.roughness = 0.55f};

    /// Coats lie `coat_m` apart, starting one above the surface. Thicker ones stay distinct from further off.
    DecalPainter(Modeller& model, const Pose& surface, float coat_m = 0.006f);

    /// One that goes on from this coat, with its origin at (x, y) and its unit this many times as long.
    [[nodiscard]] DecalPainter inset(float x, float y, float scale) const;
    /// What follows covers what came before.
    DecalPainter& over();

    DecalPainter& shape(Colour colour, const Outline& outline, float x = 0, float y = 0);
    DecalPainter& panel(Colour colour, float x, float y, float width, float height);
    DecalPainter& rounded_panel(Colour colour, float x, float y, float width, float height);
    DecalPainter& disc(Colour colour, float x, float y, float radius, int sides = 12);
    DecalPainter& star(Colour colour, float x, float y, float radius);
    /// Points toward +y.
    DecalPainter& chevron(Colour colour, float x, float y, float width);
    DecalPainter& line(Colour colour, const Outline& path, float width, Ends ends = Ends::Open);
    /// Every other square of a board.
    DecalPainter& chequer(Colour colour, float x, float y, int columns, int rows, float square);
    DecalPainter& text(Colour colour, std::string_view words, float x, float y, float height);

private:
    DecalPainter& lay(Shape& upright, float x, float y);

    Modeller* model_;
    Pose surface_;
    float coat_m_;
    float scale_ = 1;
};

/// A surface that faces along the heading, in degrees.
[[nodiscard]] Pose upright(float x, float y, float z, float heading = 0);
/// A surface that faces up, with its +y along the heading.
[[nodiscard]] Pose lying(float x, float y, float z, float heading = 180);

struct Side {
    Pose surface;  ///< From the middle of its lower edge.
    float width_m;
};
/// Of a box that stands on the origin: the front, then anticlockwise from above.
[[nodiscard]] std::array<Side, 4> sides_of(Vec3 size);

}  // namespace yard::rc
