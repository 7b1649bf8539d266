#include "games/rc/view/split_screen.h"

namespace yard::rc {
namespace {

// Half the view over its distance. 70 degrees high, unless that would make it under 50 or over 120 degrees wide.
constexpr float spread = 0.7002f;
constexpr float least_spread_across = 0.4663f;
constexpr float most_spread_across = 1.732f;
/// The camera's target is put this far along its line of sight, which sets how near and how far it sees.
constexpr float target_m = 2.5f;

}  // namespace

std::vector<Panel> panels_of(const Round& round) {
    std::vector<Panel> panels;
    for (std::size_t player = 0; player < max_players; ++player) {
        if (round.racer(player) != nullptr)
            panels.push_back({player, Vec2(player % 2, player >> 1U) / 2.0f, Vec2(0.5f)});
    }
    if (panels.size() > 2) return panels;
    for (float top = 0; Panel & panel : panels) {
        panel = {panel.player, {0, top}, {1, 1.0f / panels.size()}};
        top += panel.size.y;
    }
    return panels;
}

View view_of(const Shot& shot, const Panel& panel, float frame_aspect) {
    const float aspect = frame_aspect * panel.size.x / panel.size.y;
    const Vec3 sight = glm::normalize(shot.focus - shot.eye) * target_m;
    const float fitted = std::clamp(spread * aspect, least_spread_across, most_spread_across) / aspect;
    // A letterbox would lose the car off its lower edge, so it looks a little down.
    const float squeeze = std::max(1 - fitted / spread, 0.0f);
    const Vec3 aim = sight - y_axis * (squeeze * spread * target_m * 0.75f);
    return {.camera = {shot.eye + aim, -aim, fitted * glm::length(aim), aspect, Projection::Perspective},
            .corner = {panel.corner.x, 1 - panel.corner.y - panel.size.y},
            .size = panel.size};
}

}  // namespace yard::rc
