#include "games/park/editor/viewport.h"

#include "engine/core/portable.h"
#include "kits/town/maps/map.h"

namespace yard::park::editor {
namespace {

/// About the angle from which the game is played.
constexpr ViewAngle first_orbit{42, 48};
constexpr double degrees_per_pixel = 0.3;

}  // namespace

DVec2 Viewport::ground_at(DVec2 pixel) const {
    const DVec2 across = (pixel - size_px_ / 2.0) * metres_per_pixel();
    const double foreshortening = portable::sin_cos_degrees(orbit_.elevation_degrees).sin;
    return centre_ + turned({across.x, across.y / foreshortening}, orbit_.heading_degrees);
}

void Viewport::resize(DVec2 size_px) {
    size_px_ = glm::max(size_px, 1.0);
    if (framed_) frame(*framed_);
}

void Viewport::frame(const Footprint& area) {
    width_m_ = std::clamp(std::max(area.width, area.length * size_px_.x / size_px_.y), min_width_m, max_width_m);
    centre_ = area.centre;
    framed_ = area;
}

void Viewport::centre_on(DVec2 point) {
    centre_ = glm::clamp(point, -maps::max_coordinate_m, maps::max_coordinate_m);
    framed_.reset();
}

void Viewport::pin(DVec2 point, DVec2 pixel) { centre_on(centre_ + point - ground_at(pixel)); }

void Viewport::zoom(double factor, DVec2 pixel) {
    const DVec2 held = ground_at(pixel);
    width_m_ = std::clamp(width_m_ / factor, min_width_m, max_width_m);
    pin(held, pixel);
}

void Viewport::set_3d(bool is_on) { orbit_ = is_on ? first_orbit : ViewAngle(); }

void Viewport::swing(DVec2 by_px) {
    orbit_.heading_degrees -= by_px.x * degrees_per_pixel;
    orbit_.elevation_degrees = std::clamp(orbit_.elevation_degrees + by_px.y * degrees_per_pixel, 22.0, 85.0);
}

}  // namespace yard::park::editor
