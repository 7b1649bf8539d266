// attempt.h: one try at a course, from the spawn to parking or running out of time. A course and one input a step
// decide all of it; it has no clock of its own.
#pragma once

#include "engine/play/simulation.h"
#include "games/park/sim/park_world.h"
#include "games/park/sim/parking.h"

namespace yard::park {

/// Raise it when the same inputs would give another result.
inline constexpr std::uint32_t simulation_version = 1;
inline constexpr Simulation simulation{"park", "Park", simulation_version, Ranking::HighestScore};

enum class Ending : std::uint8_t { None, Parked, TimedOut };

struct AttemptState {
    Ending ending = Ending::None;
    bool clock_started = false;
    int steps_left = 0;
    int impacts = 0;
    int impact_points = 0;
    ParkingStatus parking = ParkingStatus::Away;
    int steps_held = 0;  ///< Consecutive steps spent in place.
};

class Attempt {
public:
    static constexpr int steps_to_park = steps_per_second;

    /// The course must outlive the attempt.
    explicit Attempt(const Course& course);

    /// Returns the impacts that it counted; valid until the next step. Does nothing once the attempt has ended.
    std::span<const Collision> step(Input input);
    /// Takes every step that the replay holds.
    void follow(const Replay& replay);

    [[nodiscard]] const ParkWorld& world() const { return world_; }
    [[nodiscard]] const AttemptState& state() const { return state_; }
    [[nodiscard]] std::uint32_t steps_taken() const { return replay_.outcome.steps; }
    [[nodiscard]] int steps_on_clock() const { return limit_steps() - state_.steps_left; }
    [[nodiscard]] Footprint car_footprint() const;
    [[nodiscard]] int penalty_for(maps::Impact impact) const;
    [[nodiscard]] int score() const;
    [[nodiscard]] int stars() const { return state_.ending == Ending::Parked ? stars_for(score()) : 0; }

    /// The attempt so far.
    [[nodiscard]] Replay replay() const;

private:
    [[nodiscard]] int limit_steps() const { return course_->map.time_limit_s * steps_per_second; }

    const Course* course_;
    ParkWorld world_;
    AttemptState state_;
    Replay replay_;
};

/// Fails if the replay is of another game or map.
[[nodiscard]] Result<void> check_belongs(const Course& course, const Replay& replay);
/// Also fails if it is from another version of the simulation.
[[nodiscard]] Result<void> check_runnable(const Course& course, const Replay& replay);

/// Whether it is a run of this game that parked, and has a track to be raced.
[[nodiscard]] bool has_parked(const Replay& run);

/// Simulates the replay's inputs, and returns the true outcome.
[[nodiscard]] Result<Replay::Outcome> run_replay(const Course& course, const Replay& replay);

}  // namespace yard::park
