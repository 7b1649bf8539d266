// chase_camera.h: the camera behind a car. It moves with the simulation's steps, and only reads them.
#pragma once

#include "games/rc/sim/car.h"

namespace yard::rc {

/// Where the camera is and what it attends to. How that is framed depends on the shape of the view.
struct Shot {
    Vec3 eye{0};
    Vec3 focus{0};           ///< The middle of the car.
    float lead = 0;          ///< How far to the left of the car it would look, in radians.
    float pace = 0;          ///< From 0 at a modest speed to 1 at the top speed.
    float room_below_m = 0;  ///< How far the eye may be lowered.
    Vec3 up = y_axis;
};

[[nodiscard]] Shot interpolate(const Shot& from, const Shot& to, float share);

class ChaseCamera {
public:
    ChaseCamera(const Car& car, const VenueWorld& world);

    void follow(const Car& car, const VenueWorld& world);
    /// For a round that has ended.
    void circle(const Car& car, const VenueWorld& world);

    [[nodiscard]] const Shot& shot() const { return shot_; }

private:
    /// On a circuit it leans into banks and follows the car round loops. Elsewhere it stays upright.
    void tilt_toward(Vec3 up);
    [[nodiscard]] Vec3 in_frame(Vec3 direction) const { return glm::conjugate(frame_) * direction; }
    /// Returns how fast it turned, in radians a second.
    float turn_behind(const Car& car);
    [[nodiscard]] float bend_ahead(const Car& car, const Venue& venue) const;
    void move_toward(const Car& car, Vec3 offset, float lead, const VenueWorld& world);

    Quat frame_{1, 0, 0, 0};  ///< Its own upright axes, which the four below are in.
    float heading_;
    float descent_ = 0;  ///< The sine of the slope that the car is going down.
    Vec3 up_ = y_axis;   ///< Of the ground that it is on.
    Vec3 offset_;        ///< From over the car's roof to where the eye would be if nothing were in the way.
    float share_clear_ = 1;
    Shot shot_;
};

}  // namespace yard::rc
