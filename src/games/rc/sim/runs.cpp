#include "games/rc/sim/runs.h"

#include "engine/core/bytes.h"

namespace yard::rc {

std::uint64_t fingerprint_of(const Venue& venue, Mode mode) {
    ByteWriter content;
    content.u64(venue.fingerprint());
    content.text(rules_of(mode).id);
    return content.hash();
}

Recorder::Recorder(const Round& round)
    : replay_(simulation.new_replay(fingerprint_of(round.world().venue(), round.rules().mode))) {}

void Recorder::record(const Round& round, Input input) {
    if (!round.has_ended()) replay_.record(input.packed(), round.racer(0)->car.pose());
}

Replay Recorder::finish(const Round& round) const {
    const Racer& racer = *round.racer(0);
    ByteWriter state;
    state.u64(round.world().physics().state_hash());
    const int steps_left = round.steps_left() - round.rules().grace_s * steps_per_second;
    for (const int count : {steps_left, racer.score, racer.checkpoints}) state.varint(count);
    Replay replay = replay_;
    replay.outcome.won = round.winner().has_value();
    replay.outcome.score = racer.score;
    replay.outcome.state_hash = state.hash();
    return replay;
}

Result<Replay> run_again(const Venue& venue, Mode mode, const Replay& replay, const Entrant& car) {
    const Result<void> runnable =
        simulation.check_game(replay).and_then([&] { return simulation.check_version(replay); });
    if (!runnable) return failure(runnable.error());
    const Rules& rules = rules_of(mode);
    if (!rules.is_challenge() || rules.is_on_track != (venue.circuit != nullptr) ||
        replay.map_fingerprint != fingerprint_of(venue, mode)) {
        return failure(venue.circuit ? "The replay belongs to another track, or to another version of this one."
                                     : "The replay belongs to another challenge, or to another version of the shop.");
    }
    Round round(venue, mode);
    round.add_car(0, car);
    Recorder recorder(round);
    for (const Replay::Hold& hold : replay.inputs) {
        const Input input = Input::unpacked(hold.input);
        for (std::uint32_t step = 0; step < hold.steps && !round.has_ended(); ++step) {
            recorder.record(round, input);
            round.step({input});
        }
    }
    return recorder.finish(round);
}

Result<Replay> load_ghost(std::string_view bytes) {
    Result<Replay> run = decode_replay(bytes);
    if (!run) return run;
    if (const Result<void> ours = simulation.check_game(*run); !ours) return failure(ours.error());
    if (!simulation.can_race(*run)) return failure("The run did not win.");
    return run;
}

}  // namespace yard::rc
