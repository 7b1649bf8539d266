#include "games/rc/view/effects.h"

#include "games/rc/sim/shop/toy_colour.h"

namespace yard::rc {
namespace {

constexpr Tread rubber{0.045f, 0x16161c, 0.45f};
constexpr std::array<Colour, 1> white{0xffffff};
constexpr std::array<Colour, 3> golds{0xffd23e, 0xfff3b8, 0xffa51f};
constexpr float dusty_mps = 7;
/// A spring that is shorter than this is all but flat, as in a loop or a landing.
constexpr float pressed_drop_m = 0.02f;

}  // namespace

Effects::Effects()
    : smoke_({Sprite::Shape::Puff, 0.08f}),
      sparks_({Sprite::Shape::Streak, 0.0025f, 7}),
      confetti_({Sprite::Shape::Card, 0.025f}) {}

void Effects::show(const Event& event) {
    using enum Event::Kind;
    const int force = static_cast<int>(std::min(event.amount, 10.0f));
    if (event.kind == Crash || event.kind == Landing)
        sparks_.emit({event.point, 4 * force, 3, 0.5f, gravity_mps2, golds});
    if (event.kind == Landing || event.kind == Recovered)
        smoke_.emit({event.point, 3 + force, 1.4f, 0.6f, 0, white, 0.3f});
    if (event.kind == Prize) confetti_.emit({event.point, 22, 4, 1.1f, gravity_mps2, toy_colour::rainbow});
    if (event.kind == Checkpoint || event.kind == Lap || event.kind == Bay)
        confetti_.emit({event.point, 60, 7, 1.3f, gravity_mps2, golds});
    if (event.kind == Won || event.kind == Goal) confetti_.emit({event.point, 220, 6, 4.5f, 1.2f, toy_colour::rainbow});
}

void Effects::follow(TyreMarks& marks, std::size_t racer, const Car& car, const Pose& pose, float elapsed_s) {
    const auto due = [&](float per_second) { return static_cast<int>(per_second * elapsed_s + random_.between(0, 1)); };
    for (std::size_t side = 0; side < 2; ++side) {
        const Wheel& wheel = car.wheels()[2 + side];
        const float drop_m = wheel.drop_m.value_or(chassis::travel_m);
        const bool is_marking =
            wheel.is_on_ground() && (car.is_skidding() || car.actuators().handbrake || drop_m < pressed_drop_m);
        // Clear of the paint on a floor, and of a track, which is drawn a little above its collider.
        const Vec3 tread =
            pose.to_world(chassis::mounts[2 + side] - y_axis * (drop_m + chassis::wheel_radius_m - 0.016f));
        TyreTrack& track = tracks_[racer][side];
        if (!is_marking) track.lift();
        if (is_marking) track.roll_to(marks, tread, wheel.normal, rubber);
        if (!wheel.is_on_ground() || car.speed_mps() < 1) continue;

        // They keep most of the car's speed, or the camera would be past them at once.
        const Vec3 carried = car.velocity().linear * 0.92f;
        const bool is_fast = car.speed_mps() > dusty_mps;
        if (is_marking || is_fast)
            smoke_.emit({tread, due(28), 0.5f, 0.4f, 0, white, is_marking ? 0.3f : 0.1f, carried});
        if (is_marking && is_fast) sparks_.emit({tread, due(70), 1.3f, 0.5f, gravity_mps2, golds, 1, carried});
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
