// A stand-in for someone who races on a track with on/off keys. What it sees of its car is a quarter of a second old
// and not quite right, and it allows for the keys that it has pressed since.
#pragma once

#include <deque>

#include "engine/core/angles.h"
#include "engine/core/random.h"
#include "games/rc/rivals/route.h"
#include "games/rc/track/race_track.h"

namespace yard::rc::test {

struct PlayerSkill {
    const char* name;
    float line;  ///< From 0, down the middle, to 1, on the racing line.
    bool knows_shortcuts;
    float daring;      ///< The share of the car's cornering that it dares to use.
    float caution;     ///< The chance that it lifts off at a glance in a bend.
    float misreading;  ///< The most that it is out by in its heading, in radians; and in its place, times 4 in metres.
    float mistiming;   ///< The most that it is out by in holding a key, as a share.
    float lapses;      ///< The chance in each second that it looks away for half a second, with the throttle down.
};

inline constexpr std::array player_skills{PlayerSkill{"novice", 0, false, 0.6f, 0.4f, 0.12f, 0.5f, 0.12f},
                                          PlayerSkill{"average", 0.5f, false, 0.75f, 0.2f, 0.07f, 0.3f, 0.05f},
                                          PlayerSkill{"expert", 0.85f, true, 0.88f, 0, 0.025f, 0.12f, 0}};

class TrackPlayer {
public:
    TrackPlayer(RouteBook& routes, const Round& round, const PlayerSkill& skill, std::uint64_t seed)
        : skill_(skill),
          random_(seed),
          layout_(routes.circuit().layout()),
          car_(round.racer(0)->car.handling()),
          route_(routes.by(skill.knows_shortcuts ? routes.quickest_for(car_, round.world()) : 0, round.world())),
          limits_(route_.speed_limits(car_, skill.daring)) {}

    /// Call once for each step.
    Input decide(const Racer& racer) {
        seen_.push_back(look_at(racer));
        if (seen_.size() > reaction_steps) {
            if (--steering_steps_ <= 0) keys_.steer = 0;
            if (--steps_to_glance_ <= 0) glance();
            seen_.pop_front();
        }
        seen_.back().keys = keys_;
        return keys_;
    }

private:
    static constexpr std::size_t reaction_steps = steps_per_second / 4;
    static constexpr float glance_s = 0.15f;
    static constexpr float servo_per_s = 10;

    /// The car, as seen from the road.
    struct Sight {
        float node;
        float across_m, heading, speed_mps, steering;
        bool is_flying;
        Input keys;
    };

    static int steps_in(float seconds) { return static_cast<int>(std::lround(seconds * steps_per_second)); }
    float slip(float most) { return random_.between(-most, most); }
    [[nodiscard]] const Route::Node& at(float node) const {
        return route_[static_cast<std::size_t>(std::lround(node))];
    }
    [[nodiscard]] float bend_at(float node) const {
        return layout_.curvature(at(node).section - layout_.sections.data());
    }
    [[nodiscard]] float turn_rate(const Sight& sight) const {
        return car_.on(at(sight.node).surface).turn_rate_at(std::abs(sight.speed_mps));
    }

    Sight look_at(const Racer& racer) {
        const Pose& pose = racer.car.pose();
        const auto gap_to = [&](std::size_t node) {
            return glm::distance(route_[node].section->centre, pose.position);
        };
        const std::size_t first =
            node_ + route_.size() - (racer.was_recovered ? std::min<std::size_t>(40, route_.size() / 2) : 2);
        for (std::size_t node = first, last = node_ + route_.size() + 3; node < last; ++node) {
            if (gap_to(node) < gap_to(node_)) node_ = node % route_.size();
        }
        const Section& road = *route_[node_].section;
        const Vec3 nose = pose.rotation * z_axis;
        return {static_cast<float>(node_ + route_.size()) + glm::dot(pose.position - road.centre, road.ahead),
                glm::dot(pose.position - road.centre, road.left),
                portable::atan2(glm::dot(nose, road.left), glm::dot(nose, road.ahead)),
                racer.car.forward_mps(),
                racer.car.actuators().steering,
                racer.car.is_flying()};
    }

    /// Where it reckons that the car is by now.
    Sight reckon() {
        Sight now = seen_.front();
        now.heading += slip(skill_.misreading);
        now.across_m += slip(4 * skill_.misreading);
        for (std::size_t step = 0; step + 1 < seen_.size(); ++step) {
            const Input keys = seen_[step].keys;
            now.steering = move_toward(now.steering, keys.steer_share(), servo_per_s * step_s);
            now.heading -= (now.steering * turn_rate(now) + bend_at(now.node) * now.speed_mps) * step_s;
            now.across_m += portable::sin(now.heading) * now.speed_mps * step_s;
            now.node += portable::cos(now.heading) * now.speed_mps * step_s;
            if (keys.pedal < 0) now.speed_mps -= car_.braking_mps2 * step_s;
        }
        return now;
    }

    void glance() {
        steps_to_glance_ = steps_in(glance_s);
        slow_s_ = seen_.front().speed_mps < 0.7f ? slow_s_ + glance_s : 0;
        if (slow_s_ > 1.2f) {
            keys_ = {.recover = true};
            slow_s_ = 0;
        } else if (random_.between(0, 1) < skill_.lapses * glance_s) {
            keys_ = {keys_.steer, Input::full};
            steps_to_glance_ = steps_in(0.5f);
        } else {
            follow_road(reckon());
        }
    }

    void follow_road(const Sight& now) {
        const float ahead_m = 1.2f + 0.3f * std::abs(now.speed_mps);
        const Route::Node& aim = at(now.node + ahead_m);
        const float wanted_m = glm::mix(aim.lane.middle_m(), aim.across_m, skill_.line);
        const float bend = (bend_at(now.node + 0.1f * ahead_m) + bend_at(now.node + 0.35f * ahead_m) +
                            bend_at(now.node + 0.6f * ahead_m)) /
                           3;
        const float off_course = std::clamp((wanted_m - now.across_m) / ahead_m, -1.0f, 1.0f) - now.heading;
        const float lock = now.is_flying ? 0
                                         : (bend + 2 * off_course / ahead_m) * std::abs(now.speed_mps) /
                                               std::max(turn_rate(now), 0.1f);

        float pedal = 1;
        const bool is_committed = is_rigid(aim.section->kind) || is_rigid(at(now.node).section->kind);
        if (!is_committed && std::abs(lock) > 0.3f && now.speed_mps > 5 && random_.between(0, 1) < skill_.caution)
            pedal = 0;
        if (now.speed_mps > limits_[static_cast<std::size_t>(now.node + 1.5f) % limits_.size()] ||
            (std::abs(lock) > 1.4f && now.speed_mps > 4))
            pedal = -1;
        keys_ = Input::from_shares(pedal, std::abs(lock) < 0.04f ? 0 : -std::copysign(1.0f, lock));
        // The steering takes a moment to come on, so a short tap has to be longer than its share.
        const float held_s = std::abs(lock) * glance_s;
        const float tap_s = std::max(held_s, std::sqrt(held_s / servo_per_s) - std::abs(now.steering) / servo_per_s);
        steering_steps_ = steps_in(tap_s * (1 + slip(skill_.mistiming)));
    }

    PlayerSkill skill_;
    Random random_;
    const TrackLayout& layout_;
    Handling car_;
    const Route& route_;
    std::vector<float> limits_;
    std::deque<Sight> seen_;
    Input keys_ = Input::from_shares(1, 0);
    std::size_t node_ = 0;
    int steering_steps_ = 0;
    int steps_to_glance_ = 0;
    float slow_s_ = 0;
};

/// Time trials, in hundredths of a second and quickest first. One that takes three minutes is left
/// out.
inline std::vector<int> model_laps(const RaceTrack& track, const PlayerSkill& skill, int runs, int first_seed) {
    RouteBook routes(track.circuit);
    std::vector<int> times;
    for (int seed = first_seed; seed < first_seed + runs; ++seed) {
        Round round(track.venue, Mode::Trial);
        round.add_car(0, entrant_in(track.track.car));
        TrackPlayer player(routes, round, skill, seed);
        while (!round.has_ended() && round.steps_played() < 180 * steps_per_second)
            round.step({player.decide(*round.racer(0))});
        if (round.has_ended()) times.push_back(round.steps_played() * 100 / steps_per_second);
    }
    std::ranges::sort(times);
    return times;
}

}  // namespace yard::rc::test
