// model_player.h: a stand-in for someone who plays with keys and does not know the course. It sees only the arrow and
// how its car is doing, late and not quite right.
#pragma once

#include <deque>

#include "engine/core/angles.h"
#include "engine/core/random.h"
#include "games/rc/sim/navigation/navigator.h"

namespace yard::rc {

struct PlayerSkill {
    const char* name;
    float reaction_s;
    float misreading;  ///< The most that it is out by in reading the arrow, in radians.
    float mistiming;   ///< The most that it is out by in holding a key, as a share.
    float lapses;      ///< The chance in each second that it looks away for half a second, with the throttle down.
};

inline constexpr std::array skills{PlayerSkill{"novice", 0.35f, 0.2f, 0.5f, 0.15f},
                                   PlayerSkill{"average", 0.25f, 0.12f, 0.3f, 0.07f},
                                   PlayerSkill{"expert", 0.15f, 0.05f, 0.15f, 0.02f}};

class ModelPlayer {
public:
    ModelPlayer(const PlayerSkill& skill, std::uint64_t seed) : skill_(skill), random_(seed) {}

    /// Call once for each step, with what the screen shows.
    Input decide(std::optional<float> arrow, const Racer& racer) {
        const Car& car = racer.car;
        unshown_turn_ += keys_.steer_share() * turn_rate * step_s * std::min(car.speed_mps() / 2, 1.0f);
        const float shown = unshown_turn_ * step_s / camera_lag_s;
        unshown_turn_ -= shown;
        seen_.push_back({arrow.value_or(0), car.speed_mps(), racer.recovery.is_stranded(), shown});
        if (std::ssize(seen_) <= steps_in(skill_.reaction_s)) return keys_;
        if (--steering_steps_ <= 0) keys_.steer = 0;
        if (--steps_to_glance_ <= 0) glance();
        seen_.pop_front();
        return keys_;
    }

private:
    struct Sight {
        float arrow, speed_mps;
        bool is_stranded;
        float own_turn;  ///< How far its own steering swung the view in that step.
    };

    static constexpr float glance_s = 0.15f;
    // What it has learnt that a steering key does: radians a second, and how long the view takes to follow.
    static constexpr float turn_rate = 2.5f;
    static constexpr float camera_lag_s = 0.18f;

    static int steps_in(float seconds) { return static_cast<int>(seconds * steps_per_second); }
    float slip(float most) { return random_.between(-most, most); }

    void glance() {
        steps_to_glance_ = steps_in(glance_s);
        const Sight& sight = seen_.front();
        slow_s_ = sight.speed_mps < 0.7f && keys_.pedal > 0 ? slow_s_ + glance_s : 0;
        if (sight.is_stranded || slow_s_ > 0.9f) {
            get_free(sight);
        } else if (random_.between(0, 1) < skill_.lapses * glance_s) {
            keys_ = {keys_.steer, Input::full};
            steps_to_glance_ = steps_in(0.5f);
        } else {
            follow_arrow(sight);
        }
    }

    void follow_arrow(const Sight& sight) {
        // It allows for the steering that it has done since what it sees.
        float turn = sight.arrow + slip(skill_.misreading) - unshown_turn_;
        for (const Sight& since : seen_) turn -= since.own_turn;
        const bool is_too_fast = std::abs(turn) * sight.speed_mps > 5 && sight.speed_mps > 4;
        keys_ = Input::from_shares(is_too_fast ? -1 : 1, std::abs(turn) < 0.06f ? 0 : std::copysign(1.0f, turn));
        steering_steps_ = steps_in(0.7f * std::abs(turn) / turn_rate * (1 + slip(skill_.mistiming)) + 0.02f);
        if (sight.speed_mps > 3) tries_ = 0;
    }

    /// It backs away on opposite lock, and presses Recover when told to or when that keeps failing.
    void get_free(const Sight& sight) {
        const bool recovers = sight.is_stranded || ++tries_ > 2;
        keys_ = recovers ? Input{.recover = !keys_.recover} : Input::from_shares(-1, -std::copysign(1.0f, sight.arrow));
        steering_steps_ = steps_to_glance_ = steps_in((recovers ? 0.5f : 0.8f) * (1 + slip(skill_.mistiming)));
    }

    PlayerSkill skill_;
    Random random_;
    std::deque<Sight> seen_;  ///< Since what it is now reacting to.
    Input keys_;
    float unshown_turn_ = 0;
    int steering_steps_ = 0;
    int steps_to_glance_ = 0;
    float slow_s_ = 0;
    int tries_ = 0;
};

/// Plays the first player's car until the round ends or `is_done`. `aim` gives where the arrow points, if anywhere.
void model_play(Round& round, ModelPlayer player, const auto& aim, const auto& is_done) {
    const Racer& racer = *round.racer(0);
    ChaseCamera camera(racer.car, round.world());
    std::optional<float> arrow;
    while (!round.has_ended() && !is_done()) {
        // The screen shows 30 frames a second.
        if (round.steps_played() % 4 == 0) {
            arrow =
                aim().transform([&](const Aim& at) { return at.angle_from(racer.car.pose().position, camera.shot()); });
        }
        round.step({player.decide(arrow, racer)});
        camera.follow(racer.car, round.world());
    }
}

}  // namespace yard::rc
