#include "games/rc/sim/pitch/pitch.h"
#include "games/rc/view/pitch/pitch_half.h"
#include "games/rc/view/shop/decal_painter.h"
#include "games/rc/view/shop/paints.h"
#include "games/rc/view/toys/toys.h"

namespace yard::rc {
namespace {

using namespace paints;

constexpr Vec3 brick_size{2.4f, 0.75f, 1.2f};
constexpr int tiers = 3;

MeshHandle toy_brick() {
    Modeller model;
    model.block(tinted, brick_size.x, brick_size.y, brick_size.z, 0.04f);
    return model.finish();
}

/// They have most of a brick's triangles, and only the top course shows them.
MeshHandle brick_studs() {
    Modeller model;
    model.cylinder(tinted, 0.18f, 0.12f, 8).at(-0.9f, brick_size.y, 0.3f).repeat(4, 0.6f, 0, 0).and_mirror_z();
    return model.finish();
}

struct Stand {
    float x, z, heading;  ///< Of the middle of its first tier.
    int bricks;
};

constexpr float side_stand_m = pitch::width_m / 2 + 1.4f;
constexpr auto stands = std::to_array<Stand>({{side_stand_m, 2.5f * brick_size.x, -90, 5},
                                              {-side_stand_m, 2.5f * brick_size.x, 90, 5},
                                              {0, pitch::length_m / 2 + pitch::goal_size.z + 1.2f, 180, 6}});

}  // namespace

void add_stands(std::vector<Node>& nodes, std::span<const PitchHalf> halves) {
    using enum Fixture::Kind;
    const MeshHandle brick = toy_brick();
    const MeshHandle studs = brick_studs();
    const std::array fans{model_of_giant(Teddy), model_of_giant(Robot), model_of_giant(Duck)};
    Random random(5);
    const auto add_column = [&](const Pose& foot, int tier, Colour colour) {
        for (int course = 0; course <= tier; ++course) {
            const std::array colours{shade(colour, 0.7f), colour, pastel(colour)};
            nodes.push_back({.mesh = brick,
                             .pose = foot * Pose{y_axis * (course * brick_size.y)},
                             .tint = colours[random.below(colours.size())],
                             .casts_shadow = false});
        }
        Node top = nodes.back();
        top.mesh = studs;
        top.least_quality = Quality::Medium;
        nodes.push_back(std::move(top));
        for (const float aside_m : {-0.6f, 0.6f}) {
            if (random.below(4) == 0) continue;
            nodes.push_back(
                {.mesh = fans[random.below(fans.size())],
                 .pose = foot * upright(aside_m, (tier + 1) * brick_size.y + 0.08f, 0, random.between(-25, 25)),
                 .scale = random.between(0.85f, 1.2f),
                 .tint = random.below(3) == 0 ? colour : any_hue(random),
                 .casts_shadow = false,
                 .least_quality = aside_m > 0 ? Quality::Low : Quality::Medium,
                 .coarseness = 1.3f});
        }
    };
    for (const PitchHalf& half : halves) {
        for (const auto& [x, z, heading, bricks] : stands) {
            for (int column = 0; column < bricks * tiers; ++column) {
                const int tier = column / bricks;
                const Vec3 place((column % bricks - (bricks - 1) / 2.0f) * brick_size.x, 0, -tier * brick_size.z);
                add_column(half.pose * upright(x, 0, z, heading) * Pose{place}, tier, half.colour);
            }
        }
        // The grown-ups lean over the corners of the table.
        for (const float side : {-1.0f, 1.0f}) {
            nodes.push_back({.mesh = fans[side > 0 ? 0 : 1],
                             .pose = half.pose * upright(side * 12, 0, 17, 180 + side * 36),
                             .scale = 8,
                             .tint = side > 0 ? wood : half.colour,
                             .casts_shadow = false});
        }
    }
}

}  // namespace yard::rc
