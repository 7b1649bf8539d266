#include "games/rc/view/effects.h"

#include "engine/core/angles.h"
#include "engine/geometry/modeller.h"
#include "engine/scene/particle_meshes.h"
#include "games/rc/sim/shop/toy_colour.h"

namespace yard::rc {
namespace {

constexpr std::size_t max_marks = 240;
constexpr float mark_width_m = 0.045f;
constexpr float least_mark_m = 0.16f;
constexpr float longest_mark_m = 1;
constexpr std::array<Colour, 1> white{0xffffff};
constexpr std::array<Colour, 3> golds{0xffd23e, 0xfff3b8, 0xffa51f};

MeshHandle tyre_mark() {
    Modeller model;
    model.patch({.colour = 0x16161c}, rectangle(mark_width_m, mark_width_m));
    return model.finish();
}

}  // namespace

Effects::Effects()
    : smoke_(puff(0.07f, 8, 0.15f)),
      sparks_(fleck({0.008f, 0.008f, 0.04f}, {.glow = 1})),
      confetti_(fleck({0.035f, 0.004f, 0.05f}, {.glow = 0.2f})),
      mark_(tyre_mark()) {}

void Effects::show(const Event& event) {
    using enum Event::Kind;
    const int force = static_cast<int>(std::min(event.amount, 10.0f));
    if (event.kind == Crash) sparks_.emit({event.point, 2 * force, 3, 0.5f, gravity_mps2, golds});
    if (event.kind == Landing || event.kind == Recovered)
        smoke_.emit({event.point, 3 + force, 1.4f, 0.6f, 0, white, 0.3f});
    if (event.kind == Prize) confetti_.emit({event.point, 22, 4, 1.1f, gravity_mps2, toy_colour::rainbow});
    if (event.kind == Checkpoint || event.kind == Lap || event.kind == Bay)
        confetti_.emit({event.point, 60, 7, 1.3f, gravity_mps2, golds});
    if (event.kind == Won) confetti_.emit({event.point, 220, 6, 4.5f, 1.2f, toy_colour::rainbow});
}

void Effects::follow(std::size_t player, const Car& car, const Pose& pose, bool has_smoke) {
    for (std::size_t side = 0; side < 2; ++side) {
        const Wheel& wheel = car.wheels()[2 + side];
        std::optional<Vec3>& from = marked_to_[player][side];
        if (!wheel.is_on_ground() || wheel.normal.y < 0.995f || !(car.is_skidding() || car.actuators().handbrake)) {
            from.reset();
            continue;
        }
        const float depth_m = wheel.drop_m.value_or(0) + chassis::wheel_radius_m - 0.013f;
        const Vec3 tread = pose.to_world(chassis::mounts[2 + side] - y_axis * depth_m);
        const float length_m = glm::distance(from.value_or(tread), tread);
        if (from && length_m < least_mark_m) continue;
        if (from && length_m < longest_mark_m) {
            marks_.push_back({{(*from + tread) / 2.0f, facing(heading_along(tread - *from))}, length_m});
            if (marks_.size() > max_marks) marks_.pop_front();
            if (has_smoke) smoke_.emit({tread, 1, 0.7f, 0.5f, 0, white, 0.22f});
        }
        from = tread;
    }
}

void Effects::advance(float elapsed_s) {
    for (Particles* particles : {&smoke_, &sparks_, &confetti_}) particles->advance(elapsed_s);
}

void Effects::clear() {
    for (Particles* particles : {&smoke_, &sparks_, &confetti_}) particles->clear();
    marks_.clear();
    marked_to_ = {};
}

void Effects::add_to(Scene& scene) const {
    // The oldest fade as they are pushed out.
    for (float place = max_marks - marks_.size(); const Mark& mark : marks_) {
        scene.nodes.push_back({.mesh = mark_,
                               .pose = mark.pose,
                               .stretch = z_axis * ((mark.length_m - mark_width_m) / 2),
                               .opacity = 0.3f * std::min(++place / 60, 1.0f),
                               .casts_shadow = false,
                               .skips_depth_write = true});
    }
    for (const Particles* particles : {&smoke_, &sparks_, &confetti_}) particles->add_to(scene);
}

}  // namespace yard::rc
