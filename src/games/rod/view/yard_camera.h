// yard_camera.h: circles the rod as the player asks, and swings in behind it when it is driven.
#pragma once

#include "engine/scene/orbit_camera.h"
#include "games/rod/sim/car.h"

namespace yard::rod {

class YardCamera {
public:
    YardCamera();

    /// Cuts to the front left, where the starting parts lie.
    void cut_to_front(const Car& car);
    void cut_to_rear(const Car& car);
    void turn(Vec2 drag);
    void zoom(float factor) { orbit_.zoom(factor); }
    void follow(const Car& car, Vec3 drawn_at, float elapsed_s);

    [[nodiscard]] Camera camera(float aspect) const { return orbit_.camera(aspect); }
    [[nodiscard]] const Orbit& orbit() const { return orbit_.shown(); }
    [[nodiscard]] bool is_still() const { return orbit_.is_still(); }

private:
    void cut_to(const Orbit& orbit);

    OrbitCamera orbit_;
    float manual_hold_s_ = 0;  ///< Time until it follows the car again, after the player turns it.
};

}  // namespace yard::rod
