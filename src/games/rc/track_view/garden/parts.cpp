#include "games/rc/track_view/garden/parts.h"

#include "engine/core/angles.h"
#include "engine/geometry/primitives.h"
#include "kits/palette/shades.h"

namespace yard::rc::garden {

Shape& add_leaf(Modeller& model, const Material& material, float length, float width, float rise_degrees,
                float droop_degrees) {
    constexpr std::array half_widths{0.0f, 0.44f, 0.46f, 0.0f};
    constexpr float steps = half_widths.size() - 1;
    std::vector<primitives::Ring> rings;
    Pose rib{{}, rotation_about(x_axis, radians(-rise_degrees))};
    for (const float share : half_widths) {
        const float half = share * width;
        rings.push_back({rib.to_world({-half, 0.3f * half, 0}), rib.position, rib.to_world({half, 0.3f * half, 0})});
        rib = rib * Pose{z_axis * (length / steps), rotation_about(x_axis, radians(droop_degrees / (steps - 1)))};
    }
    return model.add(material, primitives::loft(rings));
}

void add_boards(Modeller& model, const Material& material, const Solid& solid) {
    constexpr float board_m = 1.3f;
    constexpr float gap_m = 0.07f;
    std::array axes{0, 1, 2};
    std::ranges::sort(axes, {}, [&](int axis) { return solid.size[axis]; });
    const int across = axes[1];
    const int count = std::max(static_cast<int>(std::lround(solid.size[across] / board_m)), 1);
    Vec3 size = solid.size;
    const float pitch_m = size[across] / count;
    size[across] = pitch_m - gap_m;
    for (int board = 0; board < count; ++board) {
        Vec3 place(0);
        place[across] = (board + 0.5f) * pitch_m - solid.size[across] / 2;
        const int seed = board + static_cast<int>(solid.pose.position.x);
        model.box(palette::weathered(material, 0.1f, seed), size.x, size.y, size.z, 0.05f)
            .pose(solid.pose * Pose{place});
    }
}

Shape& add_ground(Modeller& model, const Material& material, const Bounds& area, float height_m) {
    return model.patch(material, rounded(rectangle(area.size().x, area.size().z), 0.1f, 1))
        .at(area.centre().x, height_m, area.centre().z);
}

Node standing(MeshHandle mesh, Vec3 place, float heading_degrees, float scale, Colour tint) {
    return {.mesh = std::move(mesh), .pose = {place, facing(radians(heading_degrees))}, .scale = scale, .tint = tint};
}

}  // namespace yard::rc::garden
