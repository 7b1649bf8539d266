// car.h: one car: a rigid body on four sprung wheels. Destroying it removes the body from the world.
#pragma once

#include "games/rc/sim/flight.h"
#include "games/rc/sim/venue_world.h"

namespace yard::rc {

/// A collision or a landing.
struct Impact {
    enum class Kind : std::uint8_t { Crash, Knock, Landing, Bounce };
    Kind kind;
    float speed_mps;
    Vec3 point;
};

/// All that a car carries from one step to the next.
struct CarState {
    // Past these, a count of steps makes no difference.
    static constexpr int most_on_wheels = 13;
    static constexpr int most_off_wheels = 25;
    static constexpr int most_untouched = 16;  ///< A body that rocks on the ground can lose touch for a step less.

    Pose pose;
    physics::Velocity velocity;
    Actuators actuators;
    Surface surface = Surface::Plain;  ///< What a wheel last touched.
    float falling_mps = 0;             ///< When it was last off its wheels.
    int steps_on_wheels = 0;
    int steps_off_wheels = 0;
    int steps_untouched = most_untouched;
    bool is_tumbling = false;
    bool is_scraping = false;
};

class Car {
public:
    /// Stands on the spot. The world must outlive it.
    Car(VenueWorld& world, const Pose& spot, const Handling& handling = {});
    ~Car();
    Car(const Car&) = delete;
    Car& operator=(const Car&) = delete;

    /// Call before the world's step, and `settle` after it.
    void drive(Input input);
    std::optional<Impact> settle();

    /// Teleports the car, and stops it.
    void place(const Pose& pose);
    /// From then on it moves as any car does that was given this state, until it touches something that differs.
    void restore(const CarState& state);

    [[nodiscard]] const Handling& handling() const { return handling_; }
    [[nodiscard]] const CarState& state() const { return state_; }
    [[nodiscard]] const Pose& pose() const { return state_.pose; }
    [[nodiscard]] const physics::Velocity& velocity() const { return state_.velocity; }
    [[nodiscard]] Vec3 up() const { return state_.pose.rotation * y_axis; }
    [[nodiscard]] float speed_mps() const { return glm::length(state_.velocity.linear); }
    [[nodiscard]] float forward_mps() const { return glm::dot(state_.velocity.linear, state_.pose.rotation * z_axis); }
    [[nodiscard]] const Actuators& actuators() const { return state_.actuators; }
    [[nodiscard]] const Wheels& wheels() const { return wheels_; }
    [[nodiscard]] int wheels_on_ground() const;
    [[nodiscard]] bool can_drive() const { return wheels_[0].is_on_ground() || wheels_[1].is_on_ground(); }
    [[nodiscard]] bool is_skidding() const {
        return wheels_on_ground() > 0 && is_sliding(state_.pose.rotation, state_.velocity);
    }
    /// Neither its wheels nor its body touch anything.
    [[nodiscard]] bool is_flying() const {
        return wheels_on_ground() == 0 && state_.steps_untouched == CarState::most_untouched;
    }

private:
    void find_ground();
    [[nodiscard]] Landing foresee_landing() const;
    [[nodiscard]] physics::Velocity on_wheels(physics::Velocity velocity);
    [[nodiscard]] physics::Velocity off_wheels(physics::Velocity velocity);
    std::optional<Impact> feel_contacts(Vec3 driven_mps);

    VenueWorld* world_;
    Handling handling_;
    physics::BodyId body_;
    CarState state_;
    Wheels wheels_;
    std::vector<physics::BodyId> touched_;
    std::optional<Impact> wheel_impact_;
};

}  // namespace yard::rc
