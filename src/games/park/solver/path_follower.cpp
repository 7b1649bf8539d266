#include "games/park/solver/path_follower.h"

#include <cmath>

#include "engine/core/portable.h"
#include "games/park/sim/attempt.h"
#include "games/park/sim/controls.h"

namespace yard::park {
namespace {

constexpr float planned_braking_mps2 = 6;
constexpr float crawl_mps = 0.25f;
constexpr float steering_lag_s = 0.075f;
/// Curvature for each metre off the path and each radian askew. Together they settle in about four metres.
constexpr float offset_gain = 0.55f;
constexpr float skew_gain = 1.4f;

class PathFollower {
public:
    PathFollower(const Course& course, float pace, Budget& budget)
        : course_(&course), pace_(pace), budget_(&budget), attempt_(course) {}

    /// A leg is driven in one gear. Its first point is where the last one ended.
    void drive(std::span<const Waypoint> leg) {
        const float gear = leg[1].travel_m < 0 ? -1 : 1;
        const std::vector<float> speeds = speeds_along(leg);
        turn_wheel_to(leg[1].curvature);
        // Something pushed may wedge the car, and the clock may not have started.
        int steps_left = steps_per_second * (3 + static_cast<int>(leg.size()) / 2);
        for (std::size_t next = 1; is_running() && steps_left > 0; --steps_left) {
            const AxlePose car = pose();
            const auto ahead = [&] { return gear * glm::dot(leg[next].pose.axle - car.axle, leg[next].pose.nose); };
            while (next + 1 < leg.size() && ahead() <= 0) ++next;
            if (ahead() < 0.004f && next + 1 == leg.size()) break;

            const float speed = gear * motion().speed_mps;
            const float allowed = std::sqrt(speeds[next] * speeds[next] + 2 * planned_braking_mps2 * ahead());
            const float wanted = std::max(std::min(allowed, pace_ * careful_speed(leg[next])), crawl_mps);
            const float pedal = wanted / (gear > 0 ? top_speed_mps : -top_reverse_speed_mps);
            const float curvature =
                curvature_at(leg, next, speed * steering_lag_s - ahead()) + correction(leg[next], car, gear);
            step({.forward = pedal, .brake = speed > wanted + 0.05f, .pad = steer_for(curvature)});
        }
        while (is_running() && motion().speed_mps * gear > 0.01f && steps_left-- > 0)
            hold_still(motion().steering / full_lock);
    }

    Replay finish() {
        for (int step = 0; step < 2 * Attempt::steps_to_park; ++step) hold_still(0);
        return attempt_.replay();
    }

private:
    static constexpr float full_lock = radians(full_lock_degrees);

    [[nodiscard]] bool is_running() const { return attempt_.state().ending == Ending::None && !budget_->is_spent(); }
    [[nodiscard]] const Motion& motion() const { return attempt_.world().motion(); }
    void hold_still(float steer) { step({.brake = true, .pad = steer}); }

    void step(const Controls& controls) {
        if (!is_running()) return;
        attempt_.step(input_from(controls));
        budget_->charge_step(attempt_.world().load());
    }

    [[nodiscard]] AxlePose pose() const {
        const Pose pose = attempt_.world().car_pose();
        return {on_ground(pose.to_world(z_axis * (course_->drive.wheelbase_m / -2))),
                on_ground(pose.rotation * z_axis)};
    }

    /// The highest speed at each point, if it is to slow in time for those after it.
    [[nodiscard]] std::vector<float> speeds_along(std::span<const Waypoint> leg) const {
        std::vector<float> speeds(leg.size());
        for (std::size_t at = leg.size() - 1; at > 0; --at) {
            const float braking =
                std::sqrt(speeds[at] * speeds[at] + 2 * planned_braking_mps2 * std::abs(leg[at].travel_m));
            speeds[at - 1] = std::min(braking, pace_ * careful_speed(leg[at]));
        }
        return speeds;
    }

    static float curvature_at(std::span<const Waypoint> leg, std::size_t index, float beyond_m) {
        while (beyond_m > 0 && index + 1 < leg.size()) beyond_m -= std::abs(leg[++index].travel_m);
        return leg[index].curvature;
    }

    static float correction(const Waypoint& point, AxlePose car, float gear) {
        const AxlePose abreast =
            driven(point.pose, glm::dot(car.axle - point.pose.axle, point.pose.nose), point.curvature);
        const Vec2 left = left_of(abreast.nose);
        return -offset_gain * glm::dot(car.axle - abreast.axle, left) - gear * skew_gain * glm::dot(car.nose, left);
    }

    [[nodiscard]] float lock_for(float curvature) const {
        return portable::atan2(-curvature * course_->drive.wheelbase_m, 1);
    }

    /// Overshoots the command, to make up for the steering's lag.
    [[nodiscard]] float steer_for(float curvature) const {
        return (2.5f * lock_for(curvature) - 1.5f * motion().steering) / full_lock;
    }

    void turn_wheel_to(float curvature) {
        const float tolerance = 0.08f * pace_;
        for (int step = 0; step < steps_per_second && std::abs(motion().steering - lock_for(curvature)) > tolerance;
             ++step) {
            hold_still(steer_for(curvature));
        }
    }

    const Course* course_;
    float pace_;
    Budget* budget_;
    Attempt attempt_;
};

}  // namespace

Replay drive_along(const Course& course, const Path& path, float pace, Budget& budget) {
    PathFollower follower(course, pace, budget);
    for (std::size_t first = 0, last = 1; last < path.size(); ++last) {
        if (last + 1 < path.size() && path[last].travel_m * path[last + 1].travel_m > 0) continue;
        follower.drive(std::span(path).subspan(first, last - first + 1));
        first = last;
    }
    return follower.finish();
}

}  // namespace yard::park
