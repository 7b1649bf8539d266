#include "engine/exhibit/environment.h"

#include "engine/geometry/modeller.h"

namespace yard::exhibit {
namespace {

// Lengths are in radii of the subject.
constexpr float floor_radius = 60;
/// A subject this big is zoomed from 0.5 to 40 units, and any other in proportion.
constexpr float usual_radius = 3.6f;

MeshHandle disc() {
    Modeller model;
    model.patch({.roughness = 1, .tinted = true}, circle(1, 24));
    return model.finish();
}

}  // namespace

Environment::Environment(const Bounds& subject, float azimuth)
    : radius_(glm::length(subject.size()) / 2), azimuth_(azimuth) {
    floor_ = {.mesh = disc(),
              .pose = {at_height(on_ground(subject.centre()), subject.min.y)},
              .scale = floor_radius * radius_,
              .casts_shadow = false};
}

void Environment::set(Scene& scene, bool is_dark) const {
    const Colour backdrop = is_dark ? 0x1a2230 : 0xf3eee4;
    scene.look.lighting = {.toward_sun = Orbit{.azimuth = azimuth_ - 0.5f, .polar = 0.98f}.toward_eye(),
                           .sun = 0xfff6ea,
                           .sun_strength = 1.15f,
                           .sky = 0xf0f3fa,
                           .horizon = 0xffffff,
                           .ground = 0xaeaba8,
                           .ambient_strength = is_dark ? 0.98f : 0.8f,
                           .min_shadow_reach_m = 7 * radius_,  // Far wider than it need be, which softens them.
                           .backdrop = Backdrop{backdrop, backdrop}};
    scene.look.haze = {2.2f * radius_, 2.2f * radius_};
    scene.look.lens.contact_shade_m = 0.07f * radius_;
    scene.begin_frame();
    scene.frame_nodes.emplace_back(floor_).tint = is_dark ? 0x0d1729 : 0xd0cbc1;
}

OrbitSettings Environment::orbit_settings() const {
    const bool is_usual = radius_ > usual_radius / 2 && radius_ < usual_radius * 1.5f;
    const float scale = is_usual ? 1 : radius_ / usual_radius;
    return {.min_distance = 0.5f * scale,
            .max_distance = 40 * scale,
            .max_polar = 2.5f,
            .tan_half_fov = 0.3f,
            .min_aspect = 1};
}

void see_through(std::span<Node> nodes, float amount) {
    for (Node& node : nodes) {
        node.opacity *= 1 - 0.94f * amount;
        node.casts_shadow &= amount <= 0.5f;
    }
}

}  // namespace yard::exhibit
