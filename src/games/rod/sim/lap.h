// lap.h: one timed lap of the yard, from a standing start and through every gate in turn.
#pragma once

#include "engine/play/simulation.h"
#include "games/rod/sim/car.h"
#include "kits/hotrod/parts/build.h"

namespace yard::rod {

/// Raise it when the same inputs would give another result.
inline constexpr std::uint32_t simulation_version = 1;
inline constexpr Simulation simulation{"rod", "Rod", simulation_version, Ranking::FewestSteps};

/// A lap and the rod that drove it.
struct Run {
    hotrod::Build build;
    Replay replay;

    [[nodiscard]] float seconds() const { return static_cast<float>(replay.outcome.steps) / steps_per_second; }
    // As Simulation's, in this release's yard.
    [[nodiscard]] bool is_current() const;
    [[nodiscard]] bool outranks(const Run& kept) const;
};

[[nodiscard]] std::string encode(const Run& run);
[[nodiscard]] Result<Run> decode_run(std::string_view bytes);

class Lap {
public:
    static constexpr int countdown_steps = 3 * steps_per_second;
    static constexpr std::uint32_t max_steps = 10 * 60 * steps_per_second;

    explicit Lap(hotrod::Build build);

    /// Just behind the line.
    [[nodiscard]] static Car car_on_the_grid();

    /// Call for each step with the car before and after it. While it counts down, the car must not be driven.
    void record(Input input, const Car& before, const Car& after);

    /// In whole seconds, and 0 once the lap is under way.
    [[nodiscard]] int countdown() const { return (steps_to_go_ + steps_per_second - 1) / steps_per_second; }
    [[nodiscard]] std::size_t gates_passed() const { return gates_passed_; }
    [[nodiscard]] std::size_t next_gate() const;
    /// Whether it has gone past the gate that is due, or through a later one.
    [[nodiscard]] bool has_missed_gate() const { return has_missed_gate_; }
    [[nodiscard]] bool is_finished() const { return run_.replay.outcome.won; }
    [[nodiscard]] const Run& run() const { return run_; }

private:
    Run run_;
    int steps_to_go_ = countdown_steps;
    std::size_t gates_passed_ = 0;
    bool has_missed_gate_ = false;
};

/// Of the track and all that stands by it.
[[nodiscard]] std::uint64_t layout_fingerprint();

/// What really comes of a replay's inputs in this rod, which must be one that can be driven.
[[nodiscard]] Run drive_again(const hotrod::Build& build, const Replay& replay);

}  // namespace yard::rod
