#include "games/rc/view/split_screen.h"

namespace yard::rc {
namespace {

/// The lens is this much wider at top speed.
constexpr float widening = 0.1f;
/// The car stays within this share of the way from the middle of the view to its side.
constexpr float most_aside = 0.65f;
/// The camera's target is put this far along its line of sight, which sets how near and how far it sees.
constexpr float target_m = 2.5f;

}  // namespace

std::vector<Panel> panels_of(const Session& session) {
    std::vector<Panel> panels;
    for (std::size_t player = 0; player < max_seats; ++player) {
        if (const std::optional<std::size_t> racer = session.racer_seen_by(player))
            panels.push_back({player, *racer, Vec2(player % 2, player >> 1U) / 2.0f, Vec2(0.5f)});
    }
    if (panels.size() > 2) return panels;
    for (float top = 0; Panel & panel : panels) {
        panel = {panel.player, panel.racer, {0, top}, {1, 1.0f / panels.size()}};
        top += panel.size.y;
    }
    return panels;
}

float spread_across(float aspect) { return std::min(0.36f + 0.42f * aspect, 0.92f + 0.04f * aspect); }

Camera camera_along(Vec3 eye, Vec3 direction, float spread, float aspect) {
    const Vec3 sight = glm::normalize(direction) * target_m;
    return {eye + sight, -sight, spread / aspect * target_m, aspect, Projection::Perspective};
}

View view_of(const Shot& shot, const Panel& panel, const Display& display) {
    const float aspect = display.aspect * panel.size.x / panel.size.y;
    const float pace = display.reduced_motion ? 0 : shot.pace;
    const float across = spread_across(aspect) * (1 + widening * pace);
    const float upward = across / aspect;
    // A letterbox has room for both the car and the horizon only from lower down.
    const Vec3 offset = shot.eye - shot.focus;
    const float height_m = glm::dot(offset, shot.up);
    const float excess_m = height_m - glm::length(offset - shot.up * height_m) * (1.6f * upward - 0.24f);
    const Vec3 eye = shot.eye - shot.up * std::clamp(excess_m, 0.0f, shot.room_below_m);
    const Vec3 to_car = glm::normalize(shot.focus - eye);
    const Vec3 left = glm::normalize(glm::cross(shot.up, to_car));
    const float most_lead = std::min(most_aside * across, 0.45f);
    // The car is low in the frame, and to the outside of a bend, which leaves the rest to the road.
    const Vec3 direction = to_car + glm::cross(to_car, left) * std::min(0.6f * upward - 0.16f, 0.21f) +
                           left * std::clamp(shot.lead, -most_lead, most_lead);
    Camera camera = camera_along(eye, direction, across, aspect);
    camera.up = shot.up;
    return {.camera = camera,
            .corner = {panel.corner.x, 1 - panel.corner.y - panel.size.y},
            .size = panel.size,
            .speed_blur = pace};
}

}  // namespace yard::rc
