// session.h: the garage in real time, the lap that may be under way, and the best one.
#pragma once

#include "engine/play/record.h"
#include "engine/play/session_clock.h"
#include "games/rod/sim/garage.h"
#include "games/rod/sim/lap.h"

namespace yard::rod {

/// How a lap ended.
struct LapResult {
    float seconds;
    std::optional<float> best_before;
    bool is_best;
};

class Session {
public:
    /// Ends any lap, since a lap is timed for one build.
    [[nodiscard]] Garage& edit_garage();
    /// Does nothing during a lap, when a stray tap must not cost a wheel.
    bool click(const Pointer& pointer);

    /// Puts the car on the grid, if the gate is open.
    void start_lap();
    /// Abandons the lap, or dismisses its result.
    void leave_lap();
    /// Puts back the carried part, or else leaves the lap.
    void cancel();
    /// Takes it as the player's own best, if it outranks that.
    void offer_ghost(Run run) { keep_best(own_best_, std::move(run), &Run::outranks); }
    /// A rod from a link has a separate best lap, which is dropped when the rod changes.
    void set_shared(bool is_shared);

    void set_paused(bool pauses) { pauses ? clock_.pause() : clock_.play(); }
    /// For when the player loses control, as on leaving the window. Only a lap pauses; returns whether there is one.
    bool interrupt();
    [[nodiscard]] bool is_paused() const { return clock_.state() == PlayState::Paused; }

    /// Runs the steps that are due, and returns how many.
    int advance(double elapsed_s, Input input);

    [[nodiscard]] const Garage& garage() const { return garage_; }
    [[nodiscard]] const std::optional<Lap>& lap() const { return lap_; }
    [[nodiscard]] const std::optional<LapResult>& result() const { return result_; }
    [[nodiscard]] const std::optional<Run>& own_best() const { return own_best_; }
    /// The lap to beat in this rod.
    [[nodiscard]] const std::optional<Run>& best() const { return is_shared_ ? shared_best_ : own_best_; }
    /// The hardest collision of the last advance, or 0.
    [[nodiscard]] float impact_mps() const { return impact_mps_; }

    // Between the last two steps, for drawing.
    [[nodiscard]] Pose car_pose() const;
    [[nodiscard]] std::optional<Pose> rival_pose() const;

private:
    void step(Input input);
    void finish(const Run& run);

    Garage garage_;
    Car car_before_;
    std::optional<Lap> lap_;
    std::optional<LapResult> result_;
    std::optional<Run> own_best_;
    std::optional<Run> shared_best_;
    bool is_shared_ = false;
    SessionClock clock_{steps_per_second, PlayState::Playing};
    float impact_mps_ = 0;
};

}  // namespace yard::rod
