#include "games/rc/view/shop/decal_painter.h"

#include "engine/core/angles.h"
#include "kits/town/models/props/lettering.h"

namespace yard::rc {
namespace {

/// What is drawn on the ground and then stood up has its second axis reversed.
Outline flipped(Outline outline) {
    for (Vec2& point : outline) point.y = -point.y;
    return outline;
}

}  // namespace

DecalPainter::DecalPainter(Modeller& model, const Pose& surface, float coat_m)
    : model_(&model), surface_(surface), coat_m_(coat_m) {
    over();
}

DecalPainter DecalPainter::inset(float x, float y, float scale) const {
    DecalPainter inner = *this;
    inner.surface_.position = surface_.to_world(Vec3(x, y, 0) * scale_);
    inner.scale_ *= scale;
    return inner;
}

DecalPainter& DecalPainter::over() {
    surface_.position = surface_.to_world(z_axis * coat_m_);
    return *this;
}

DecalPainter& DecalPainter::lay(Shape& upright, float x, float y) {
    upright.at(x, y, 0).scale(scale_, scale_, 1).pose(surface_);
    return *this;
}

DecalPainter& DecalPainter::shape(Colour colour, const Outline& outline, float x, float y) {
    return lay(model_->patch(finish.coloured(colour), flipped(outline)).turn_x(90), x, y);
}

DecalPainter& DecalPainter::panel(Colour colour, float x, float y, float width, float height) {
    return shape(colour, rectangle(width, height), x, y);
}

DecalPainter& DecalPainter::rounded_panel(Colour colour, float x, float y, float width, float height) {
    return shape(colour, rounded(rectangle(width, height), std::min(width, height) / 4, 3), x, y);
}

DecalPainter& DecalPainter::disc(Colour colour, float x, float y, float radius, int sides) {
    return shape(colour, circle(radius, sides), x, y);
}

DecalPainter& DecalPainter::star(Colour colour, float x, float y, float radius) {
    Outline points = arc({0, 0}, radius, 90, 414, 9);
    for (std::size_t inner = 1; inner < points.size(); inner += 2) points[inner] *= 0.48f;
    return shape(colour, points, x, y);
}

DecalPainter& DecalPainter::chevron(Colour colour, float x, float y, float width) {
    inset(x, y, width / 2).shape(colour, {{0, 0.6f}, {-1, -0.1f}, {-1, -0.6f}, {0, 0.1f}, {1, -0.6f}, {1, -0.1f}});
    return *this;
}

DecalPainter& DecalPainter::line(Colour colour, const Outline& path, float width, Ends ends) {
    return lay(model_->stripe(finish.coloured(colour), flipped(path), width, ends).turn_x(90), 0, 0);
}

DecalPainter& DecalPainter::chequer(Colour colour, float x, float y, int columns, int rows, float square) {
    for (int row = 0; row < rows; ++row) {
        const int first = row % 2;
        Shape& squares = model_->patch(finish.coloured(colour), rectangle(square, square)).turn_x(90);
        lay(squares.repeat((columns + 1 - first) / 2, 2 * square, 0, 0), x + (first - (columns - 1) / 2.0f) * square,
            y + (row - (rows - 1) / 2.0f) * square);
    }
    return *this;
}

DecalPainter& DecalPainter::text(Colour colour, std::string_view words, float x, float y, float height) {
    return lay(models::add_lettering(*model_, finish.coloured(colour), words, height), x, y);
}

Pose upright(float x, float y, float z, float heading) { return {{x, y, z}, facing(radians(heading))}; }

Pose lying(float x, float y, float z, float heading) {
    return upright(x, y, z, heading + 180) * Pose{.rotation = rotation_about(x_axis, -pi / 2)};
}

std::array<Side, 4> sides_of(Vec3 size) {
    return {{{upright(0, 0, size.z / 2), size.x},
             {upright(size.x / 2, 0, 0, 90), size.z},
             {upright(0, 0, size.z / -2, 180), size.x},
             {upright(size.x / -2, 0, 0, -90), size.z}}};
}

}  // namespace yard::rc
