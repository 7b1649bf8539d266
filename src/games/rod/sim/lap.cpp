#include "games/rod/sim/lap.h"

#include <utility>

#include "engine/core/bytes.h"
#include "engine/core/portable.h"
#include "games/rod/sim/layout.h"

namespace yard::rod {
namespace {

constexpr float grid_setback_m = 2.8f;

/// Crossing a gate's line this near it, but outside its posts, is a miss.
constexpr float near_miss_m = 11;

bool passes_through(const Gate& gate, Vec2 from, Vec2 to, float reach = gate_width_m / 2) {
    return glm::dot(from - gate.place, gate.onward) < 0 && glm::dot(to - gate.place, gate.onward) >= 0 &&
           glm::distance(to, gate.place) < reach;
}

}  // namespace

std::uint64_t layout_fingerprint() {
    ByteWriter plan;
    for (const Vec2 point : track()) plan.vec3(at_height(point, 0));
    for (const Fixture& fixture : fixtures()) {
        const Extent extent = extent_of(fixture.kind);
        plan.vec3(at_height(fixture.place, fixture.heading_degrees));
        plan.vec3(at_height(extent.half_size, extent.radius));
    }
    return plan.hash();
}

bool Run::is_current() const { return simulation.is_current(replay, layout_fingerprint()); }

bool Run::outranks(const Run& kept) const { return simulation.outranks(replay, kept.replay, layout_fingerprint()); }

std::string encode(const Run& run) {
    ByteWriter file;
    file.text(hotrod::code_of(run.build));
    file.raw(encode(run.replay));
    return file.bytes();
}

Result<Run> decode_run(std::string_view bytes) {
    ByteReader file(bytes);
    Result<hotrod::Build> build = hotrod::build_from(file.text());
    if (!build) return failure(build.error());
    Result<Replay> replay = decode_replay(file.raw(file.remaining()));
    if (!replay) return failure(replay.error());
    if (!simulation.can_race(*replay)) return failure("It is not a lap.");
    return Run{std::move(*build), std::move(*replay)};
}

Lap::Lap(hotrod::Build build) : run_{std::move(build), simulation.new_replay(layout_fingerprint())} {}

Car Lap::car_on_the_grid() {
    const Gate& line = gates().front();
    return {.place = line.place - line.onward * grid_setback_m,
            .heading = portable::atan2(-line.onward.y, line.onward.x)};
}

std::size_t Lap::next_gate() const { return (gates_passed_ + 1) % gates().size(); }

void Lap::record(Input input, const Car& before, const Car& after) {
    if (steps_to_go_ > 0) {
        --steps_to_go_;
        return;
    }
    run_.replay.record(input.packed(), before.pose());
    // The finish counts as a later gate, once the start is behind.
    for (std::size_t later = gates_passed_ + 2; later < gates().size() + std::min<std::size_t>(gates_passed_, 1);
         ++later) {
        has_missed_gate_ |= passes_through(gates()[later % gates().size()], before.place, after.place);
    }
    has_missed_gate_ |= passes_through(gates()[next_gate()], before.place, after.place, near_miss_m);
    if (!passes_through(gates()[next_gate()], before.place, after.place)) return;
    has_missed_gate_ = false;
    if (++gates_passed_ < gates().size()) return;

    ByteWriter state;
    state.pose(after.pose());
    state.f32(after.speed_mps);
    Replay::Outcome& outcome = run_.replay.outcome;
    outcome = {.won = true, .score = outcome.steps, .steps = outcome.steps, .state_hash = state.hash()};
}

Run drive_again(const hotrod::Build& build, const Replay& replay) {
    const hotrod::Tuning tuning = build.tuning();
    Lap lap(build);
    Car car = Lap::car_on_the_grid();
    while (lap.countdown() > 0) lap.record({}, car, car);
    for (const Replay::Hold& hold : replay.inputs) {
        for (std::uint32_t held = 0; held < hold.steps && !lap.is_finished(); ++held) {
            const Car before = car;
            car.step(Input::unpacked(hold.input), tuning);
            lap.record(Input::unpacked(hold.input), before, car);
        }
    }
    return lap.run();
}

}  // namespace yard::rod
