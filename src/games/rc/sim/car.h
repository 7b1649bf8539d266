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

class Car {
public:
    /// Stands on the spot. The world must outlive it.
    Car(VenueWorld& world, const Pose& spot);
    ~Car();
    Car(const Car&) = delete;
    Car& operator=(const Car&) = delete;

    /// Call before the world's step, and `settle` after it.
    void drive(Input input);
    std::optional<Impact> settle();

    /// Teleports the car, and stops it.
    void place(const Pose& pose);

    [[nodiscard]] const Pose& pose() const { return pose_; }
    [[nodiscard]] const physics::Velocity& velocity() const { return velocity_; }
    [[nodiscard]] Vec3 up() const { return pose_.rotation * y_axis; }
    [[nodiscard]] float speed_mps() const { return glm::length(velocity_.linear); }
    [[nodiscard]] float forward_mps() const { return glm::dot(velocity_.linear, pose_.rotation * z_axis); }
    [[nodiscard]] const Actuators& actuators() const { return actuators_; }
    [[nodiscard]] const Wheels& wheels() const { return wheels_; }
    [[nodiscard]] int wheels_on_ground() const;
    [[nodiscard]] bool can_drive() const { return wheels_[0].is_on_ground() || wheels_[1].is_on_ground(); }
    [[nodiscard]] bool is_skidding() const { return wheels_on_ground() > 0 && is_sliding(pose_.rotation, velocity_); }
    /// Neither its wheels nor its body touch anything.
    [[nodiscard]] bool is_flying() const { return wheels_on_ground() == 0 && steps_untouched_ > flicker_steps; }

private:
    /// A body that rocks on the ground can lose touch with it for this long.
    static constexpr int flicker_steps = 15;

    void find_ground();
    [[nodiscard]] Landing foresee_landing() const;
    [[nodiscard]] physics::Velocity on_wheels(physics::Velocity velocity);
    [[nodiscard]] physics::Velocity off_wheels(physics::Velocity velocity);
    std::optional<Impact> feel_contacts(Vec3 driven_mps);

    VenueWorld* world_;
    physics::BodyId body_;
    Pose pose_;
    physics::Velocity velocity_;
    Actuators actuators_;
    Wheels wheels_;
    Surface surface_ = Surface::Plain;  ///< What a wheel last touched.
    std::vector<physics::BodyId> touched_;
    std::optional<Impact> wheel_impact_;
    float falling_mps_ = 0;  ///< When it was last off its wheels.
    int steps_on_wheels_ = 0;
    int steps_off_wheels_ = 0;
    int steps_untouched_ = flicker_steps + 1;
    bool is_tumbling_ = false;
    bool is_scraping_ = false;
};

}  // namespace yard::rc
