// session.h: one course in real time: the briefing, attempts, pauses and restarts.
#pragma once

#include <memory>
#include <vector>

#include "engine/play/session_clock.h"
#include "games/park/sim/attempt.h"

namespace yard::park {

enum class Phase : std::uint8_t { Briefing, Playing, Paused, Parked, TimedOut };

class Session {
public:
    explicit Session(std::shared_ptr<const Course> course);
    /// Plays a replay's inputs and no others, from shortly before its car drives off. It pauses if they run out.
    Session(std::shared_ptr<const Course> course, const Replay& script);

    void play() { clock_.play(); }
    void pause() { clock_.pause(); }
    /// From any phase, straight into a fresh attempt.
    void restart();

    /// Runs the steps that this much real time asks for, and returns how many.
    int advance(double elapsed_s, Input input);

    [[nodiscard]] Phase phase() const;
    [[nodiscard]] const Course& course() const { return *course_; }
    [[nodiscard]] const Attempt& attempt() const { return *attempt_; }
    [[nodiscard]] Input input() const { return input_; }
    /// Those of the last call of advance().
    [[nodiscard]] std::span<const Collision> new_impacts() const { return new_impacts_; }

    /// Where to draw things now: between the last two steps.
    [[nodiscard]] float steps_on_clock() const { return attempt_->steps_on_clock() + clock_.blend(); }
    [[nodiscard]] Pose car_pose() const;
    [[nodiscard]] Pose prop_pose(std::size_t prop) const;

private:
    void step(Input input);
    void remember_poses();

    std::shared_ptr<const Course> course_;
    std::unique_ptr<Attempt> attempt_;
    SessionClock clock_{steps_per_second};
    Input input_;
    std::optional<std::vector<Replay::Hold>> script_;  ///< The remaining inputs, in reverse order.
    std::vector<Collision> new_impacts_;
    Pose previous_car_;
    std::vector<Pose> previous_props_;
};

}  // namespace yard::park
