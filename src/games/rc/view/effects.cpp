#include "games/rc/view/effects.h"

#include "games/rc/sim/shop/toy_colour.h"

namespace yard::rc {
namespace {

constexpr Tread rubber{0.045f, 0x16161c, 0.45f};
constexpr std::array<Colour, 1> white{0xffffff};
constexpr std::array<Colour, 3> golds{0xffd23e, 0xfff3b8, 0xffa51f};

}  // namespace

Effects::Effects()
    : smoke_({Sprite::Shape::Puff, 0.11f}),
      sparks_({Sprite::Shape::Streak, 0.004f, 6}),
      confetti_({Sprite::Shape::Card, 0.025f}) {}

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

void Effects::follow(TyreMarks& marks, std::size_t player, const Car& car, const Pose& pose, bool has_smoke) {
    for (std::size_t side = 0; side < 2; ++side) {
        const Wheel& wheel = car.wheels()[2 + side];
        TyreTrack& track = tracks_[player][side];
        if (!wheel.is_on_ground() || !(car.is_skidding() || car.actuators().handbrake)) {
            track.lift();
            continue;
        }
        const float depth_m = wheel.drop_m.value_or(0) + chassis::wheel_radius_m - 0.013f;
        const Vec3 tread = pose.to_world(chassis::mounts[2 + side] - y_axis * depth_m);
        if (track.roll_to(marks, tread, wheel.normal, rubber) && has_smoke)
            smoke_.emit({tread, 1, 0.7f, 0.5f, 0, white, 0.22f});
    }
}

void Effects::advance(float elapsed_s) {
    for (Particles* particles : {&smoke_, &sparks_, &confetti_}) particles->advance(elapsed_s);
}

void Effects::clear() {
    for (Particles* particles : {&smoke_, &sparks_, &confetti_}) particles->clear();
    tracks_ = {};
}

void Effects::add_to(Scene& scene) const {
    for (const Particles* particles : {&smoke_, &sparks_, &confetti_}) particles->add_to(scene);
}

}  // namespace yard::rc
