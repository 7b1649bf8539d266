// chase_camera.h: the low camera behind a car. It moves with the simulation's steps, and never rolls.
#pragma once

#include "games/rc/sim/car.h"

namespace yard::rc {

struct Shot {
    Vec3 eye{0};
    Vec3 focus{0};
};

class ChaseCamera {
public:
    ChaseCamera(const Car& car, const VenueWorld& world);

    void follow(const Car& car, const VenueWorld& world);
    /// For a round that has ended.
    void circle(const Car& car, const VenueWorld& world);

    [[nodiscard]] const Shot& shot() const { return shot_; }

private:
    void turn_behind(const Car& car);
    void move_toward(Vec3 focus, Vec3 goal, const VenueWorld& world);

    float heading_;
    float descent_ = 0;  ///< The sine of the slope that the car is going down.
    Vec3 up_ = y_axis;   ///< Of the ground that it is on.
    Vec3 free_eye_{0};   ///< Where the eye would be if nothing were in the way.
    float share_clear_ = 1;
    Shot shot_;
};

}  // namespace yard::rc
