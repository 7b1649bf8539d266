// test_driver.h: a scripted driver, who knows only what a player could see and has only a player's controls.
#pragma once

#include <vector>

#include "engine/core/angles.h"
#include "games/rc/sim/runs.h"

namespace yard::rc {

class TestDriver {
public:
    struct Waypoint {
        Vec2 place;
        float speed_mps = chassis::top_speed_mps;  ///< On the way there.
    };

    bool does_tricks = false;

    /// After the last waypoint it goes on to the first.
    explicit TestDriver(std::vector<Waypoint> route) : route_(std::move(route)) {}

    static std::vector<Waypoint> route_along(const std::vector<Vec3>& line) {
        std::vector<Waypoint> route;
        route.reserve(line.size());
        for (const Vec3 point : line) route.push_back({on_ground(point)});
        return route;
    }

    [[nodiscard]] std::size_t waypoints_passed() const { return passed_; }

    Input decide(const Car& car, const VenueWorld& world) {
        const Vec2 here = on_ground(car.pose().position);
        if (passed_ == 0 && steps_ == 0) from_ = here;
        // It looks along its leg of the route, and round the corner on to the next.
        const float reach_m = 1.2f + 0.25f * car.speed_mps();
        while (glm::dot(at(0).place - here, glm::normalize(at(0).place - from_)) < reach_m * 0.6f)
            from_ = route_[passed_++ % route_.size()].place;
        const Vec2 along = glm::normalize(at(0).place - from_);
        const Vec2 aim = from_ + along * (glm::dot(here - from_, along) + reach_m);

        // Inputs change 20 times a second, which keeps a recording small.
        if (steps_++ % 6 != 0) return last_;
        if (car.is_flying()) {
            const bool has_time =
                !world.ground_under(car.pose().position, std::max(0.5f, -1.1f * car.velocity().linear.y));
            return last_ = {.pedal = Input::full, .brake = does_tricks && has_time};
        }
        const float turn =
            wrapped(heading_along(at_height(aim - here, 0)) - heading_along(car.pose().rotation * z_axis));
        const float steer = car.up().y < 0.7f ? 0 : std::round(-turn * 32) / 8;
        const float wanted_mps = std::min(at(0).speed_mps, std::abs(turn) > 0.9f ? 5.0f : chassis::top_speed_mps);
        steps_stuck_ = car.speed_mps() < 0.5f || steps_stuck_ > 20 ? (steps_stuck_ + 1) % 36 : 0;
        last_ = steps_stuck_ > 20
                    ? Input::from_shares(-1, -steer)
                    : Input::from_shares(
                          car.forward_mps() > wanted_mps + 0.5f ? -1 : wanted_mps / chassis::top_speed_mps, steer);
        last_.recover = steps_stuck_ == 10 && !car.can_drive();
        return last_;
    }

private:
    [[nodiscard]] const Waypoint& at(std::size_t ahead) const { return route_[(passed_ + ahead) % route_.size()]; }

    std::vector<Waypoint> route_;
    Vec2 from_{0};
    std::size_t passed_ = 0;
    int steps_ = 0;
    int steps_stuck_ = 0;
    Input last_;
};

}  // namespace yard::rc
