#include "engine/exhibit/soft_boxes.h"

#include "engine/geometry/modeller.h"

namespace yard::exhibit {
namespace {

/// Angles are in radians, with the azimuth measured from the camera's. Lengths are in radii of the sphere.
struct SoftBox {
    float azimuth;
    float polar;
    float width;
    float height;
    float roll;
    float brightness;  ///< At 0 it is a black card.
    Colour filter;
};

// A camera that looks down sees upright faces reflect what is below the horizon, so the strips that streak glass are
// there.
constexpr auto soft_box_plan = std::to_array<SoftBox>({
    {-0.7f, 0.95f, 1.0f, 0.7f, 0, 0.5f, 0xb8a6ff},
    {2.6f, 0.8f, 1.2f, 0.42f, 0.3f, 0.42f, 0x8f7dff},
    {1.4f, 1.6f, 0.4f, 1.1f, 0, 0.5f, 0x3cc8ff},
    {-1.5f, 1.5f, 0.3f, 0.8f, 0, 0.3f, 0xff5ab8},
    {-2.5f, 1.45f, 0.22f, 0.7f, 0, 0.45f, 0x3cc8ff},
    {-1.985f, 2.02f, 0.045f, 0.7f, 0.55f, 0.36f, 0xd9c8ff},
    {-1.93f, 2.02f, 0.012f, 0.7f, 0.55f, 0.42f, 0xd9c8ff},
    {-2.26f, 1.9f, 0.03f, 0.6f, 0.55f, 0.36f, 0xd9c8ff},
    {-0.98f, 1.9f, 0.07f, 0.7f, 0.55f, 0.25f, 0xd9c8ff},
    {-0.88f, 1.9f, 0.016f, 0.7f, 0.55f, 0.25f, 0xd9c8ff},
    {-1.36f, 2.15f, 0.3f, 0.45f, 0, 0.3f, 0xb8a6ff},
    {0.2f, 1.9f, 0.2f, 0.8f, 0.55f, 0.3f, 0xff5ab8},
    {2.3f, 1.9f, 0.12f, 0.8f, 0.55f, 0.3f, 0x3cc8ff},
    {-2.0f, 1.9f, 1.1f, 1.1f, 0, 0, 0},
    {0.7f, 1.5f, 0.6f, 1.6f, 0, 0, 0},
    {3.3f, 1.45f, 1.1f, 0.6f, 0, 0, 0},
});

}  // namespace

std::vector<Node> soft_boxes(Vec3 probe, float radius, float azimuth) {
    constexpr float side = 0.01f;
    Modeller sheet;
    sheet.patch({.roughness = 1, .glow = 1, .tinted = true}, rectangle(side, side));
    const MeshHandle mesh = sheet.finish();

    std::vector<Node> nodes;
    for (const SoftBox& box : soft_box_plan) {
        const Quat outward = rotation_about(y_axis, azimuth + box.azimuth) * rotation_about(x_axis, box.polar);
        const float distance = box.brightness > 0 ? radius : 1.4f * radius;
        nodes.push_back({.mesh = mesh,
                         .pose = {probe + outward * y_axis * distance,
                                  outward * rotation_about(x_axis, pi) * rotation_about(y_axis, box.roll)},
                         .scale = distance,
                         .stretch = Vec3(box.width - side, 0, box.height - side) / 2.0f,
                         .tint = box.filter,
                         .casts_shadow = false,
                         .brightness = box.brightness,
                         .viewers = viewers::probe});
    }
    return nodes;
}

}  // namespace yard::exhibit
