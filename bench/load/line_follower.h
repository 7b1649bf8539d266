// line_follower.h: drives an RC car round the racing line from its pose alone, which costs next to nothing. It wanders
// to either side, and now and then goes for a toy, as players do.
#pragma once

#include "engine/core/angles.h"
#include "engine/core/random.h"
#include "games/rc/net/packing.h"
#include "games/rc/sim/racing_line.h"

namespace yard::bench {

class LineFollower {
public:
    /// The venue must outlive it.
    LineFollower(const rc::Venue& venue, std::uint64_t seed) : venue_(&venue), random_(seed) {}

    /// Call for each snapshot.
    rc::Input decide(const physics::BodyState& car) {
        const float speed_mps = glm::length(car.velocity.linear);
        const Vec3 soon = car.pose.position + car.velocity.linear * foresight_s;
        if (--keen_for_ <= 0) change_mind(car);
        const Vec3 aim =
            toy_ ? *toy_ : rc::along_line(venue_->racing_line, on_ground(soon), 2 + speed_mps / 4) + aside_;
        const float heading = heading_along(car.pose.rotation * z_axis) + car.velocity.angular.y * foresight_s;
        const float turn = wrapped(heading - heading_along(aim - soon));

        slow_for_ = speed_mps < 0.7f ? slow_for_ + 1 : 0;
        if (slow_for_ % per_second == per_second - 1) backing_for_ = per_second * 2 / 3;
        const bool is_backing = backing_for_ > 0;
        if (is_backing) --backing_for_;
        const bool is_too_fast = std::abs(turn) * speed_mps > 4 && speed_mps > 4;
        rc::Input input = rc::Input::from_shares(is_backing || is_too_fast ? -1 : 1, (is_backing ? -2 : 2) * turn);
        input.recover = slow_for_ % (2 * per_second) == 2 * per_second - 1;
        return input;
    }

private:
    static constexpr int per_second = rc::steps_per_second / rc::steps_per_snapshot;
    /// Until an input that is decided now takes effect.
    static constexpr float foresight_s = 0.1f;
    static constexpr float wander_m = 0.8f;
    static constexpr float mischief = 0.15f;  ///< The chance in each second that it looks for a toy.
    static constexpr float toy_reach_m = 8;

    void change_mind(const physics::BodyState& car) {
        keen_for_ = per_second;
        aside_ = {random_.between(-wander_m, wander_m), 0, random_.between(-wander_m, wander_m)};
        toy_.reset();
        if (random_.between(0, 1) > mischief) return;
        for (const rc::LooseThing& toy : venue_->loose) {
            const Vec3 apart = toy.pose.position - car.pose.position;
            const bool is_ahead = glm::dot(apart, car.pose.rotation * z_axis) > 0.7f * glm::length(apart);
            if (is_ahead && std::abs(apart.y) < 0.5f && glm::length(apart) < toy_reach_m) toy_ = toy.pose.position;
        }
    }

    const rc::Venue* venue_;
    Random random_;
    Vec3 aside_{0};
    std::optional<Vec3> toy_;
    // In snapshots.
    int keen_for_ = 0;
    int slow_for_ = 0;
    int backing_for_ = 0;
};

}  // namespace yard::bench
