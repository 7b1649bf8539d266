#include "games/rc/sim/pitch/pitch.h"
#include "games/rc/view/pitch/pitch_half.h"
#include "games/rc/view/shop/decal_painter.h"
#include "games/rc/view/shop/floor.h"
#include "games/rc/view/shop/paints.h"

namespace yard::rc {
namespace {

using namespace paints;
using namespace pitch;

constexpr float felt_tile_m = 2;

/// Bold stripes across the pitch and faint ones along it. The fibres are what shows speed from so low down.
std::shared_ptr<const Texture> felt_texture() {
    constexpr int side = 512;
    // A stripe straddles the tile's edge, so that the two halves are alike.
    const auto is_dark = [](int at) { return (at + side / 4) % side < side / 2; };
    auto texture = std::make_shared<Texture>(glm::ivec2(side));
    Random random(3);
    for (int texel = 0; texel < side * side; ++texel) {
        const int mown = (is_dark(texel / side) ? 30 : 0) + (is_dark(texel % side) ? 9 : 0);
        const auto level = static_cast<std::uint8_t>(255 - mown - random.below(36));
        texture->texels.push_back({level, level, level, 0});
    }
    return texture;
}

Modeller marked_felt(Colour team) {
    constexpr float end_m = length_m / 2;
    constexpr float line_m = 0.12f;
    constexpr Vec2 box(4, end_m - 3);       ///< The corner of the penalty area.
    const Colour dye = shade(team, 0.62f);  // Darker than the team's cars, which must show against it.
    Modeller model;
    DecalPainter paint(model, lying(0, -3 * floor_coat_m, 0, 0), floor_coat_m);
    paint.finish = {.roughness = 1, .mottle = 0.3f};
    paint.panel(0x449c58, 0, end_m / 2, width_m, end_m).over();
    paint.panel(dye, 0, end_m + goal_size.z / 2, goal_size.x, goal_size.z);
    paint.panel(dye, 0, (box.y + end_m) / 2, 2 * box.x, end_m - box.y).shape(dye, arc({0, 0}, 1, 0, 180, 16));
    paint.over().finish.glow = 0.03f;
    paint.line(white, {{-box.x, end_m}, {-box.x, box.y}, box, {box.x, end_m}}, line_m);
    paint.line(white, arc({0, 0}, 2.6f, 0, 180, 24), line_m).line(white, arc({0, box.y + 1}, 2, 210, 330, 12), line_m);
    paint.panel(white, 0, line_m / 4, width_m, line_m / 2).panel(white, 0, end_m, goal_size.x, line_m);
    return model;
}

}  // namespace

void lay_felt(std::vector<Node>& nodes, std::span<const PitchHalf> halves) {
    Modeller model;
    for (const PitchHalf& half : halves) model.place(marked_felt(half.colour), half.pose);
    nodes.push_back(
        {.mesh = model.finish(felt_texture(), x_axis * felt_tile_m, z_axis * felt_tile_m), .casts_shadow = false});
}

}  // namespace yard::rc
