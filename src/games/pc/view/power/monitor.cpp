#include "games/pc/view/power/monitor.h"

#include "games/pc/view/machine/common.h"
#include "games/pc/view/power/screens.h"

namespace yard::pc {
namespace {

constexpr Vec2 panel_size{4.48f, 2.52f};
constexpr float panel_top = 4.04f;
/// By Screen: the light that it sheds on the desk.
constexpr std::array<Colour, 4> screen_lights{0, 0x303850, 0x5078d0, 0xe8a0a8};

MeshHandle monitor_body() {
    using namespace machine;
    PartModeller body;
    body.slab(plastic, -2.3f, 2.3f, 1.36f, 4.1f, -0.12f, 0, 0.03f);
    body.slab(plastic, -1.3f, 1.3f, 1.9f, 3.4f, -0.3f, -0.1f, 0.09f);
    body.slab(coated(0x0b0d12, 0.6f), -2.24f, 2.24f, panel_top - panel_size.y, panel_top, -0.01f, 0.004f);
    body.slab({.colour = 0xffa030, .glow = 0.5f}, 2.06f, 2.14f, 1.42f, 1.44f, 0, 0.006f);
    body.slab(aluminium, -0.25f, 0.25f, 0, 2.7f, -0.44f, -0.3f, 0.04f);
    body.plan(aluminium, rounded(rectangle(2, 1.4f), 0.3f, 4), 0.06f, 0.02f).at(0, 0, -0.1f);

    body.slab(gunmetal, -1.5f, 1.5f, 0, 0.1f, 0.85f, 1.9f, 0.03f);
    body.block(pale_plastic, 0.17f, 0.16f, 0.17f, 0.02f)
        .at(-1.35f, 0, 0.99f)
        .repeat(15, 0.193f, 0, 0)
        .repeat(4, 0, 0, 0.193f);
    body.slab(anodised, -0.66f, 0.66f, 0, 0.16f, 1.68f, 1.85f, 0.02f);
    return body.finish();
}

}  // namespace

Monitor::Monitor() : body_(monitor_body()) {}

void Monitor::show(const RunningMachine& machine) {
    const Activity& activity = machine.activity();
    const Picture picture{activity.screen, activity.lines, scene_seconds(activity), activity.is_over};
    if (std::exchange(picture_, picture) == picture) return;
    screen_.reset();
    const std::optional<PowerSequence>& sequence = machine.sequence();
    if (!sequence || activity.screen == Screen::Off) return;

    Modeller face;
    face.patch({.roughness = 1, .glow = 0.22f}, rectangle(panel_size.x, panel_size.y))
        .at(panel_size.x / 2, 0, panel_size.y / 2)
        .turn_x(90);
    face.light({.position = {panel_size.x / 2, -panel_size.y / 2, 0.5f},
                .colour = screen_lights[std::to_underlying(activity.screen)],
                .strength = 2.5f,
                .range_m = 6,
                .direction = {0, -0.7f, 0.7f},
                .cone_degrees = 70});
    screen_ = face.finish(paint_screen(*sequence, activity), x_axis * panel_size.x, -y_axis * panel_size.y);
}

void Monitor::add(std::vector<Node>& nodes, const Pose& foot, Vec3 eye) const {
    const float opacity = std::clamp(1 + glm::dot(eye - foot.position, foot.rotation * z_axis), 0.0f, 1.0f);
    Node& body = nodes.emplace_back(body_, foot);
    body.opacity = opacity;
    body.casts_shadow = opacity == 1;
    const Pose corner{{-panel_size.x / 2, panel_top, 0.012f}};
    Node& screen = nodes.emplace_back(screen_, foot * corner);
    screen.opacity = opacity;
    screen.casts_shadow = false;
}

}  // namespace yard::pc
