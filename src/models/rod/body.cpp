#include "models/palette.h"
#include "models/rod/pieces.h"

namespace yard::models::rod {
namespace {

constexpr float arch_radius = 0.56f;
constexpr float axle_x = 1.35f;
/// The shader shows a glow of 1 as three times the surface's colour, and the lamps are to be 2.2 times.
constexpr float headlamp_glow = 2.2f / 3;

/// From the side. The engine tray and the cabin are open notches, so that what is missing from them shows.
Outline profile() {
    return joined({{{-2.2f, 0}},
                   arc({-axle_x, 0}, arch_radius, 180, 0, 14),
                   arc({axle_x, 0}, arch_radius, 180, 0, 14),
                   {{2.2f, 0}, {2.25f, 0.85f}, {2, 0.95f}, {2, 0.66f}, {0.85f, 0.66f}, {0.85f, 1.05f}, {0.55f, 1.15f}},
                   {{0.5f, 0.25f}, {-0.7f, 0.25f}, {-0.75f, 1.1f}, {-1.7f, 1}, {-2.2f, 0.7f}}});
}

}  // namespace

void build_body(Modeller& model, const hotrod::Finish& finish) {
    const Material paint{
        .colour = finish.paint, .roughness = 0.38f, .metalness = 0.55f, .rust = finish.rust_percent / 100.0f};
    model.front(paint, profile(), 1.5f, 0.04f);
    model.ball(palette::lit(0xfff1cf, headlamp_glow, Lamp::Head), 0.13f).at(2.25f, 0.65f, 0.55f).and_mirror_z();
}

void build_axles(Modeller& model) {
    model.cylinder(palette::steel, 0.06f, 1)
        .turn_x(90)
        .at(axle_x, hotrod::wheel_radius_m, 0)
        .and_mirror_x()
        .and_mirror_z();
}

}  // namespace yard::models::rod
