#include "games/park/editor/parking_check.h"

#include "engine/core/numerals.h"
#include "engine/core/text.h"
#include "games/park/sim/handling.h"

namespace yard::park::editor {

void ParkingCheck::accept(std::string_view replay_bytes) {
    Result<Replay> run = decode_replay(replay_bytes);
    if (!run) {
        fail(run.error(), std::nullopt);
        return;
    }
    const Replay::Outcome& outcome = run->outcome;
    const std::string impacts = outcome.faults == 0 ? "no impact" : counted(outcome.faults, "impact");
    finding_ = printed("It can be parked. Par is %u points: %.1f s with %s.", outcome.score,
                       static_cast<double>(outcome.steps) / steps_per_second, impacts.c_str());
    run_ = std::make_shared<Replay>(std::move(*run));
    state_ = State::Parked;
}

void ParkingCheck::fail(std::string reason, std::optional<Vec2> blocked_at) {
    finding_ = std::move(reason);
    blocked_at_ = blocked_at;
    state_ = State::Failed;
}

}  // namespace yard::park::editor
