// Replays and ghosts, of Park and of RC.
#include "games/park/sim/attempt.h"
#include "games/park/sim/ghost.h"
#include "games/rc/sim/runs.h"
#include "games/rc/sim/shop/shop.h"
#include "skittles.h"

namespace yard::fuzz {
namespace {

/// A longer run is read but not driven, which would leave little time for the search.
constexpr std::uint32_t max_driven_steps = 60;

void check_round_trip(const Replay& replay) {
    const Replay again = decode_replay(encode(replay)).value();
    require(again.game == replay.game && again.simulation_version == replay.simulation_version &&
            again.map_fingerprint == replay.map_fingerprint && again.inputs == replay.inputs &&
            again.outcome == replay.outcome && again.track.size() == replay.track.size());
    for (std::size_t index = 0; index < replay.track.size(); ++index) {
        const Vec3 place = replay.track[index].position;
        require(glm::distance(again.track[index].position, place) <= 1e-3f + 1e-6f * glm::length(place));
    }
}

void race(const Result<Replay>& ghost) {
    if (!is_accepted(ghost)) return;
    for (const float step : {0.0f, 17.5f, 1e6f}) {
        const Pose pose = ghost->pose_at(step);
        require(is_finite(pose.position) && is_finite(pose.rotation));
    }
}

void drive(const Replay& replay) {
    if (const auto outcome = park::run_replay(skittles(), replay); is_accepted(outcome))
        require(outcome->steps <= replay.outcome.steps);
    if (const auto run = rc::run_again(rc::shop().venue, rc::Mode::Stunts, replay); is_accepted(run))
        check_round_trip(*run);
}

std::string start_of(const std::string& file) {
    Replay replay = decode_replay(file).value();
    replay.inputs.resize(3);
    for (Replay::Hold& hold : replay.inputs) hold.steps = max_driven_steps / 4;
    replay.track.resize(4);
    replay.outcome.won = true;
    return encode(replay);
}

}  // namespace

bool feed(std::string_view bytes) {
    std::ignore = is_accepted(decode_replay(bytes));
    const std::string file = resealed(bytes);
    const Result<Replay> replay = decode_replay(file);
    if (!is_accepted(replay)) return false;
    check_round_trip(*replay);
    race(park::load_ghost(skittles(), file));
    race(rc::load_ghost(file));
    if (replay->outcome.steps <= max_driven_steps) drive(*replay);
    return true;
}

std::vector<std::string> seeds() {
    const std::string park_run = fixture("runs/skittles.replay");
    return {park_run, start_of(park_run), fixture("rc/treasure.replay"), start_of(fixture("rc/stunts.replay"))};
}

}  // namespace yard::fuzz
