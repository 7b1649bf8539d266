#include "games/rc/view/effects.h"

#include "games/rc/sim/shop/toy_colour.h"

namespace yard::rc {
namespace {

/// A spring that is shorter than this is all but flat, as in a loop or a landing.
constexpr float pressed_drop_m = 0.02f;

}  // namespace

void Effects::show(const Event& event) {
    using enum Event::Kind;
    const int force = static_cast<int>(std::min(event.amount, 10.0f));
    if (event.kind == Crash || event.kind == Landing)
        debris_.sparks.emit({event.point, 4 * force, 3, 0.5f, gravity_mps2, spark_colours});
    if (event.kind == Landing || event.kind == Recovered)
        debris_.smoke.emit({event.point, 3 + force, 1.4f, 0.6f, 0, smoke_colours, 0.3f});
    if (event.kind == Prize) confetti_.emit({event.point, 22, 4, 1.1f, gravity_mps2, toy_colour::rainbow});
    if (event.kind == Checkpoint || event.kind == Lap || event.kind == Bay)
        confetti_.emit({event.point, 60, 7, 1.3f, gravity_mps2, spark_colours});
    if (event.kind == Won || event.kind == Goal) confetti_.emit({event.point, 220, 6, 4.5f, 1.2f, toy_colour::rainbow});
}

void Effects::follow(TyreMarks& marks, std::size_t racer, const Car& car, const Pose& pose, float elapsed_s) {
    for (std::size_t side = 0; side < 2; ++side) {
        const Wheel& wheel = car.wheels()[2 + side];
        const float drop_m = wheel.drop_m.value_or(chassis::travel_m);
        const bool is_scuffing = car.is_skidding() || car.actuators().handbrake || drop_m < pressed_drop_m;
        // Clear of the paint on a floor, and of a track, which is drawn a little above its collider.
        const Vec3 point =
            pose.to_world(chassis::mounts[2 + side] - y_axis * (drop_m + chassis::wheel_radius_m - 0.016f));
        const TyreContact tyre{car.state().surface, point, car.velocity().linear, is_scuffing, elapsed_s};
        if (const Tread* tread = wheel.is_on_ground() ? roll_(debris_, tyre) : nullptr) {
            tracks_[racer][side].roll_to(marks, point, wheel.normal, *tread);
        } else {
            tracks_[racer][side].lift();
        }
    }
}

void Effects::advance(float elapsed_s) {
    for (Particles* particles : {&debris_.smoke, &debris_.sparks, &debris_.specks, &confetti_})
        particles->advance(elapsed_s);
}

void Effects::clear() {
    for (Particles* particles : {&debris_.smoke, &debris_.sparks, &debris_.specks, &confetti_}) particles->clear();
    tracks_ = {};
}

void Effects::add_to(Scene& scene) const {
    for (const Particles* particles : {&debris_.smoke, &debris_.sparks, &debris_.specks, &confetti_})
        particles->add_to(scene);
}

}  // namespace yard::rc
