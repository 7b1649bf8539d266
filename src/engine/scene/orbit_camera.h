// orbit_camera.h: a perspective camera that circles a point, and glides to wherever it is told to be.
#pragma once

#include "engine/scene/camera.h"

namespace yard {

struct Orbit {
    Vec3 target{0};
    float azimuth = 0;  ///< Of the eye, from +Z toward +X.
    float polar = 1;    ///< Of the eye, from straight above.
    float distance = 10;

    bool operator==(const Orbit&) const = default;

    [[nodiscard]] static Orbit from_eye(Vec3 eye, Vec3 target);
    [[nodiscard]] Vec3 toward_eye() const;
};

struct OrbitSettings {
    float min_distance = 1;
    float max_distance = 100;
    float max_polar = 1.5f;
    float tan_half_fov = 0.4f;  ///< Half the view's height over its distance.
    /// A narrower screen shows the width that this one would, and more above and below.
    float min_aspect = 1;
};

class OrbitCamera {
public:
    OrbitCamera(const OrbitSettings& settings, const Orbit& start) : settings_(settings), goal_(start), shown_(start) {}

    /// Kept within the settings' limits, and reached the short way round.
    void aim(const Orbit& goal);
    /// As a drag of this many screen heights would, rightward and upward. It does not glide.
    void turn(Vec2 drag);
    /// Above 1 it moves closer.
    void zoom(float factor);
    /// Moves this fraction of the way to the goal, and snaps to it when close.
    void glide(float share);

    [[nodiscard]] const Orbit& goal() const { return goal_; }
    [[nodiscard]] const Orbit& shown() const { return shown_; }
    [[nodiscard]] bool is_still() const { return shown_ == goal_; }
    [[nodiscard]] Camera camera(float aspect) const { return camera_at(shown_, aspect); }
    [[nodiscard]] Camera camera_at(const Orbit& orbit, float aspect) const;
    /// The distance at which a sphere of this radius just fits the screen.
    [[nodiscard]] float distance_to_fit(float radius, float aspect) const;
    /// Clamped to the settings. Close to straight above, a view has no direction for up.
    [[nodiscard]] float allowed_polar(float polar) const;

private:
    OrbitSettings settings_;
    Orbit goal_;
    Orbit shown_;
};

}  // namespace yard
