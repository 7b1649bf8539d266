#include <array>

#include "kits/town/models/props/props.h"

namespace yard::models::props {
namespace {

using namespace palette;

constexpr float arm_y = 3.62f;

/// Faces +Z, with the middle of its case on the origin. Its lenses reach 0.235 forward.
Modeller signal_head() {
    constexpr float pitch = 0.27f;
    constexpr std::array lenses{lit(0x08b048, 0.3f), lit(0xf59a00, 0.2f), lit(0xd80c0c, 0.3f)};
    Modeller head;
    head.box(satin(yellow), 0.34f, 0.9f, 0.26f, 0.05f);
    head.front(satin(charcoal), rounded(rectangle(0.45f, 1), 0.1f, 2), 0.04f).at(0, 0, 0.13f);
    float y = -pitch;
    for (const Material& lens : lenses) {
        head.lathe(lens, {{0.1, 0.14}, {0.085, 0.2}, {0, 0.235}}, 10).turn_x(90).at(0, y, 0);
        y += pitch;
    }
    // Short visors, or a high camera would see no lenses.
    head.front(satin(charcoal), joined({arc({0, 0}, 0.125f, 10, 170, 5), arc({0, 0}, 0.105f, 170, 10, 5)}), 0.07f)
        .at(0, -pitch, 0.18f)
        .repeat(3, 0, pitch, 0);
    head.light({.position = {0, 0, 0.9f}, .colour = 0xff7838, .strength = 1.6f, .range_m = 4.5f, .lamp = Lamp::Night});
    return head;
}

}  // namespace

void build_traffic_light(Modeller& model, const maps::Asset& asset) {
    constexpr float post_x = 0.15f;
    const float y = asset.size.y - 0.5f;
    add_pole(model, ironwork, 0.144f, 0.06f, y + 0.4f).at(post_x, 0, 0);
    model.box(ironwork, 0.2f, 0.07f, 0.15f).at(post_x - 0.02f, y - 0.25f, 0).repeat(2, 0, 0.5f, 0);
    model.box(satin(yellow), 0.12f, 0.2f, 0.1f).at(post_x, 1.05f, 0.09f);  // The crossing button.
    model.place(signal_head(), 0.235f - asset.size.x / 2, y, 0, -90);
}

void build_hanging_post(Modeller& model, const maps::Asset& asset) {
    const Vec3 post = asset.boxes.front().centre;
    const float tip_z = -asset.size.z / 2;
    model.block(kerb, 0.72f, 0.28f, 0.72f, 0.05f).at(post.x, 0, post.z);
    add_pole(model, ironwork, 0.24f, 0.12f, 3.54f).at(post.x, 0.26f, post.z);
    model.lathe(ironwork, {{0.095, 0}, {0.07, post.z - tip_z - 0.03f}, {0.04, post.z - tip_z}}, 10)
        .turn_x(-90)
        .at(post.x, arm_y, post.z);
    model.tube(ironwork, {{0, 2.85, 0}, {0, 3.3, -0.35}, {0, arm_y, -0.95}}, 0.045f, 6).at(post.x, 0, post.z);
    model.cylinder(steel, 0.145f, 0.08f).at(post.x, 2.8f, post.z).repeat(2, 0, 0.62f, 0);
    model.cylinder(steel, 0.1f, 0.07f, 10).turn_x(90).at(post.x, arm_y, tip_z + 0.2f).repeat(2, 0, 0, 0.55f);
}

void build_hanging_traffic_light(Modeller& model, const maps::Asset& asset) {
    build_hanging_post(model, asset);
    model.place(signal_head(), 0.235f - asset.size.x / 2, asset.size.y - 0.5f, -0.88f, -90);
    model.box(ironwork, 0.3f, 0.14f, 0.14f).at(-0.02f, arm_y, -0.88f);
}

}  // namespace yard::models::props
