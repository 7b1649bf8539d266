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

class StandBuilder {
public:
    explicit StandBuilder(std::vector<Node>& nodes) : nodes_(&nodes) {}

    void add(const PitchHalf& half) {
        for (const auto& [x, z, heading, bricks] : stands) {
            for (int column = 0; column < bricks * tiers; ++column) {
                const int tier = column / bricks;
                const Vec3 place((column % bricks - (bricks - 1) / 2.0f) * brick_size.x, 0, -tier * brick_size.z);
                const Pose foot = half.pose * upright(x, 0, z, heading) * Pose{place};
                stack_bricks(foot, tier + 1, half.colour);
                seat_fans(foot * Pose{y_axis * ((tier + 1) * brick_size.y)}, half.colour);
            }
        }
        // A huge toy looks on from each corner of the table.
        for (const float side : {-1.0f, 1.0f}) {
            nodes_->push_back({.mesh = fans_[side > 0 ? 0 : 1],
                               .pose = half.pose * upright(side * 12, 0, 17, 180 + side * 36),
                               .scale = 8,
                               .tint = side > 0 ? wood : half.colour,
                               .casts_shadow = false});
        }
    }

private:
    void stack_bricks(const Pose& foot, int courses, Colour team) {
        const std::array colours{shade(team, 0.7f), team, pastel(team)};
        Node brick{.mesh = brick_, .casts_shadow = false};
        for (int course = 0; course < courses; ++course) {
            brick.pose = foot * Pose{y_axis * (course * brick_size.y)};
            brick.tint = colours[random_.below(colours.size())];
            nodes_->push_back(brick);
        }
        brick.mesh = studs_;
        brick.least_quality = Quality::Medium;
        nodes_->push_back(brick);
    }

    void seat_fans(const Pose& top, Colour team) {
        for (const float aside_m : {-0.6f, 0.6f}) {
            if (random_.below(4) == 0) continue;
            nodes_->push_back({.mesh = fans_[random_.below(fans_.size())],
                               .pose = top * upright(aside_m, 0.08f, 0, random_.between(-25, 25)),
                               .scale = random_.between(0.85f, 1.2f),
                               .tint = random_.below(3) == 0 ? team : any_hue(random_),
                               .casts_shadow = false,
                               .least_quality = aside_m > 0 ? Quality::Low : Quality::Medium,
                               .coarseness = 1.3f});
        }
    }

    std::vector<Node>* nodes_;
    MeshHandle brick_ = toy_brick();
    MeshHandle studs_ = brick_studs();
    std::array<MeshHandle, 3> fans_{model_of_giant(Fixture::Kind::Teddy), model_of_giant(Fixture::Kind::Robot),
                                    model_of_giant(Fixture::Kind::Duck)};
    Random random_{5};
};

}  // namespace

void add_stands(std::vector<Node>& nodes, std::span<const PitchHalf> halves) {
    StandBuilder builder(nodes);
    for (const PitchHalf& half : halves) builder.add(half);
}

}  // namespace yard::rc
