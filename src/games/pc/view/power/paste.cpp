#include "games/pc/view/power/paste.h"

#include "engine/core/portable.h"
#include "games/pc/view/machine/common.h"

namespace yard::pc {
namespace {

constexpr Material wet_paste{.colour = 0x4c5464, .roughness = 0.3f, .clear_coat = 0.5f};
constexpr Material chalky_paste{.colour = 0xfff2d0, .roughness = 1};
constexpr float pea_radius = 0.058f;

MeshHandle paste_mesh(const Paste::Blob& blob) {
    Modeller model;
    const float half = blob.lid_width / 2;
    if (blob.is_dried) {
        // Cracked into flakes, the outermost of which make a rim round the lid.
        const float pitch = half / 3;
        model.block(chalky_paste, 0.8f * pitch, 0.02f, 0.8f * pitch, 0.004f)
            .at(-3.5f * pitch, 0, -3.5f * pitch)
            .repeat(8, pitch, 0, 0)
            .repeat(8, 0, 0, pitch)
            .roughen(0.006f, 1)
            .turn_z(90);
        return model.finish();
    }
    const float squeezed = pea_radius * portable::pow(blob.tenths / pea_of_paste, 0.4f);
    // The least that is enough just reaches the lid's corners.
    const float pressed = 1.4f * half * portable::pow(blob.tenths / min_good_paste, 0.9f);
    const float radius = glm::mix(squeezed, pressed, blob.spread * blob.spread);
    const float height = glm::mix(squeezed * 1.25f, 0.012f, blob.spread);
    const float limit = half * (blob.tenths > max_good_paste ? 1.35f : 0.97f);

    // A dome, with the peak that the nozzle leaves.
    const Outline profile{{0.9f, 0},      {1, 0.16f},    {0.95f, 0.38f}, {0.74f, 0.62f},
                          {0.42f, 0.78f}, {0.16f, 0.9f}, {0, 1.1f}};
    Shape& shape = model.lathe(wet_paste, profile, 32).scale(radius, height, radius);
    for (Vec3& point : shape.points) {
        const Vec2 flat = on_ground(point) * (1 + 0.04f * portable::sin(5 * portable::atan2(point.z, point.x)));
        const float reach = std::max({std::abs(flat.x), std::abs(flat.y), 1e-6f});
        // Each ring keeps its share of the way to the edge, so that none lands on another.
        point = at_height(flat * std::min(1.0f, limit * glm::length(on_ground(point)) / radius / reach), point.y);
    }
    shape.turn_z(90);
    return model.finish();
}

}  // namespace

void Paste::add(std::vector<Node>& nodes, const Blob& blob, const Pose& lid) {
    if (std::exchange(blob_, blob) != blob) mesh_ = blob.tenths > 0 || blob.is_dried ? paste_mesh(blob) : nullptr;
    nodes.push_back({.mesh = mesh_, .pose = lid});
}

}  // namespace yard::pc
