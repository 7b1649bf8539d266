// bench_camera.h: an orbiting camera whose subject is in the middle of whatever the page's panels leave free.
#pragma once

#include "engine/exhibit/display.h"
#include "engine/scene/orbit_camera.h"

namespace yard::pc {

inline constexpr OrbitSettings bench_orbit{
    .min_distance = 1, .max_distance = 150, .max_polar = 1.55f, .tan_half_fov = 0.28f, .min_aspect = 0.8f};

class BenchCamera {
public:
    /// It lingers for `delay_s`, and then gathers speed.
    void go_to(const Orbit& shot, float delay_s = 0);
    /// Closer, to no further than this. The point stays where it is on the screen, all the way there.
    void close_in_on(Vec3 point, float distance);
    void turn(Vec2 drag);
    void zoom(float factor);
    /// Returns whether it is on its way.
    bool advance(float elapsed_s, const exhibit::Display& display);

    [[nodiscard]] Camera camera(float aspect) const;
    /// Whether the player has turned or zoomed it since the last shot.
    [[nodiscard]] bool is_steered() const { return is_steered_; }

private:
    OrbitCamera orbit_{bench_orbit, {}};
    Vec2 centre_{0};  ///< Where the orbit's target is on the screen.
    float under_way_s_ = 0;
    float pace_ = 1;
    bool is_steered_ = false;
};

}  // namespace yard::pc
