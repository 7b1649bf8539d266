#include "games/park/sim/attempt.h"

#include "engine/core/bytes.h"

namespace yard::park {
namespace {

constexpr float clock_start_speed_mps = 0.05f;

}  // namespace

Attempt::Attempt(const Course& course)
    : course_(&course),
      world_(course),
      state_{.steps_left = limit_steps()},
      replay_(simulation.new_replay(course.fingerprint)) {}

std::span<const Collision> Attempt::step(Input input) {
    if (state_.ending != Ending::None) return {};
    replay_.record(input.packed(), world_.car_pose());
    std::span<const Collision> impacts = world_.step(input);

    const float speed_mps = glm::length(Vec2(world_.motion().speed_mps, world_.motion().slip_mps));
    state_.clock_started = state_.clock_started || speed_mps > clock_start_speed_mps;
    if (state_.clock_started) {
        --state_.steps_left;
    } else {
        impacts = {};  // A map may start the car against something, and waiting is free.
    }
    for (const Collision& collision : impacts) {
        ++state_.impacts;
        // Points past the most that can be scored change nothing, and might overflow.
        state_.impact_points = std::min(state_.impact_points + penalty_for(collision.impact), max_score);
    }

    state_.parking = judge_parking(car_footprint(), speed_mps, course_->map.target);
    state_.steps_held = state_.parking == ParkingStatus::InPlace ? state_.steps_held + 1 : 0;
    if (state_.steps_left == 0) {
        state_.ending = Ending::TimedOut;
    } else if (state_.steps_held == steps_to_park) {
        state_.ending = Ending::Parked;
    }
    return impacts;
}

void Attempt::follow(const Replay& replay) {
    for (const Replay::Hold& hold : replay.inputs) {
        for (std::uint32_t held = 0; held < hold.steps; ++held) step(Input::unpacked(hold.input));
    }
}

Footprint Attempt::car_footprint() const {
    const Pose pose = world_.car_pose();
    const Vec3 nose = pose.rotation * z_axis;
    return {on_ground(pose.position), course_->car_size.x, course_->car_size.z, heading_of(on_ground(nose))};
}

int Attempt::penalty_for(maps::Impact impact) const {
    return impact == maps::Impact::Small ? course_->map.small_penalty : course_->map.hard_penalty;
}

int Attempt::score() const { return score_for(state_.steps_left, limit_steps(), state_.impact_points); }

Replay Attempt::replay() const {
    ByteWriter bytes;
    bytes.u64(world_.state_hash());
    bytes.f32(world_.motion().steering);
    for (const int count : {state_.steps_left, state_.impacts, state_.impact_points, state_.steps_held}) {
        bytes.varint(count);
    }
    Replay replay = replay_;
    replay.outcome.won = state_.ending == Ending::Parked;
    replay.outcome.score = score();
    replay.outcome.faults = state_.impacts;
    replay.outcome.state_hash = bytes.hash();
    return replay;
}

Result<void> check_belongs(const Course& course, const Replay& replay) {
    if (Result<void> ours = simulation.check_game(replay); !ours) return ours;
    if (replay.map_fingerprint != course.fingerprint) {
        return failure("The replay belongs to another map, or to another version of this one.");
    }
    return {};
}

bool has_parked(const Replay& run) { return simulation.can_race(run) && run.outcome.score <= max_score; }

Result<void> check_runnable(const Course& course, const Replay& replay) {
    return check_belongs(course, replay).and_then([&] { return simulation.check_version(replay); });
}

Result<Replay::Outcome> run_replay(const Course& course, const Replay& replay) {
    if (const Result<void> runnable = check_runnable(course, replay); !runnable) return failure(runnable.error());
    Attempt attempt(course);
    attempt.follow(replay);
    return attempt.replay().outcome;
}

}  // namespace yard::park
