// careful_driver.h: follows the arrow at a crawl with a stick, and makes three-point turns. A toy town's lanes are too
// tight for a model player's keys.
#pragma once

#include "engine/core/angles.h"
#include "games/rc/sim/navigation/navigator.h"

namespace yard::rc {

class CarefulDriver {
public:
    /// Call once for each step.
    Input decide(const std::optional<Aim>& aim, const Racer& racer) {
        const Car& car = racer.car;
        if (aim)
            turn_ =
                wrapped(heading_along(car.pose().rotation * z_axis) - heading_along(aim->point - car.pose().position));
        steps_slow_ = car.speed_mps() < 0.2f ? steps_slow_ + 1 : 0;
        const bool is_blocked = steps_slow_ > steps_per_second / 3;
        const bool wants_other_way = is_reversing_
                                         ? std::abs(turn_) < 0.3f && steps_this_way_ > steps_per_second / 2
                                         : std::abs(turn_) > 1.2f && steps_this_way_ > steps_per_second * 3 / 4;
        if (is_blocked || wants_other_way) {
            is_reversing_ = !is_reversing_;
            steps_slow_ = steps_this_way_ = 0;
        }
        ++steps_this_way_;
        const float wanted_mps = is_reversing_ ? -crawl_mps : crawl_mps;
        Input input =
            Input::from_shares(4 * (wanted_mps - car.forward_mps()), (car.forward_mps() < 0 ? -4 : 4) * turn_);
        input.recover = racer.recovery.is_stranded();
        return input;
    }

private:
    static constexpr float crawl_mps = 0.9f;

    float turn_ = 0;
    bool is_reversing_ = false;
    int steps_slow_ = 0;
    int steps_this_way_ = 0;
};

}  // namespace yard::rc
