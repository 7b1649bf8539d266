#include "kits/town/models/props/props.h"

namespace yard::models::props {
namespace {

using namespace palette;

constexpr Material lamplight = lit(0xffe0a0, 0.85f, Lamp::Night);
constexpr float foot_radius = 0.125f;

/// Arms point toward -Z as they are drawn.
float reach_of(const maps::Asset& asset) { return asset.size.z / 2 + asset.boxes.front().centre.z; }

/// A pole off the middle of its footprint has one arm; otherwise there is an arm for each long direction.
void add_pole_with_arms(Modeller& model, const maps::Asset& asset, const Modeller& arm, float height) {
    const float z = asset.boxes.front().centre.z;
    const int arms_if_central = asset.size.x > 1 ? 4 : 2;
    const int arms = z > 0 ? 1 : arms_if_central;
    add_pole(model, ironwork, foot_radius, 0.06f, height).at(0, 0, z);
    model.cylinder(steel, 0.08f, 0.07f, 10).at(0, 0.5f, z).repeat(2, 0, 2, 0);
    for (int made = 0; made < arms; ++made) model.place(arm, 0, 0, z, 360.0f * made / arms);
    // One light serves all the arms, from a little above them so that its pool is wide.
    model.light(
        {{0, height + 1, arms == 1 ? -z - 0.4f : 0}, 0xffbc6c, 4.2f + 0.3f * arms, 10, -y_axis, 85, Lamp::Night});
}

}  // namespace

void build_curved_streetlight(Modeller& model, const maps::Asset& asset) {
    constexpr float bar_radius = 0.04f;
    const float lantern_z = foot_radius - reach_of(asset);
    const float bend = -lantern_z / 2;
    const float spring_y = asset.size.y - bar_radius - bend;
    std::vector<Vec3> crook{{0, spring_y - 0.25f, 0}};
    for (const Vec2 point : arc({-bend, spring_y}, bend, 0, 170, 7)) crook.emplace_back(0, point.y, point.x);
    Modeller arm;
    arm.tube(ironwork, crook, bar_radius, 6);
    arm.lathe(ironwork, {{0.125, -0.06}, {0.1, 0.02}, {0.045, 0.1}}, 8).at(0, spring_y, lantern_z);
    arm.ball(lamplight, 0.122f, 8).scale(1, 1.15f, 1).at(0, spring_y - 0.16f, lantern_z);
    add_pole_with_arms(model, asset, arm, spring_y);
}

void build_square_streetlight(Modeller& model, const maps::Asset& asset) {
    constexpr float head_length = 0.56f;
    const float head_z = head_length / 2 - reach_of(asset);
    const float y = asset.size.y - 0.08f;
    Modeller arm;
    arm.box(ironwork, 0.08f, 0.08f, -head_z).at(0, y, head_z / 2);
    arm.box(ironwork, 0.04f, 0.5f, 0.04f, 0).turn_x(-45).at(0, y - 0.19f, -0.2f);
    arm.box(ironwork, 0.23f, 0.09f, head_length - 0.02f, 0.025f).taper(0.7f, 0.9f).at(0, y + 0.035f, head_z);
    arm.box(lamplight, 0.25f, 0.1f, head_length, 0.03f).at(0, y - 0.04f, head_z);
    add_pole_with_arms(model, asset, arm, asset.size.y);
}

}  // namespace yard::models::props
