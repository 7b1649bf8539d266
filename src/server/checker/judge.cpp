#include "server/checker/judge.h"

#include <algorithm>
#include <utility>

#include "engine/core/text.h"
#include "games/park/sim/attempt.h"
#include "games/park/sim/ghost.h"
#include "games/park/solver/solver.h"
#include "games/rc/sim/runs.h"
#include "games/rc/sim/shop/shop.h"
#include "kits/town/maps/map_file.h"
#include "kits/town/maps/names.h"
#include "kits/town/maps/overlaps.h"
#include "server/checker/preview.h"

namespace yard::checker {
namespace {

using enum Fault;

static_assert(park::steps_per_second == rc::steps_per_second);
constexpr std::uint32_t steps_per_minute = 60 * park::steps_per_second;

/// What a game made of a replay's inputs.
struct Rerun {
    Replay run;
    std::uint32_t steps_on_clock = 0;
    Replay (*ghost_of)(const Replay&) = nullptr;
};

Result<Rerun> rerun_in_park(const park::Course& course, const Replay& claim) {
    return park::check_runnable(course, claim).transform([&] {
        park::Attempt attempt(course);
        attempt.follow(claim);
        return Rerun{attempt.replay(), static_cast<std::uint32_t>(attempt.steps_on_clock()), park::ghost_of};
    });
}

Result<Rerun> rerun_in_rc(rc::Mode mode, const Replay& claim) {
    return rc::run_again(rc::shop().venue, mode, claim).transform([](const Replay& run) {
        return Rerun{run, run.outcome.steps, rc::ghost_of};
    });
}

/// Makes the refusals that need no simulation.
Checked<Replay> read_claim(std::string_view bytes, std::uint32_t max_minutes) {
    if (bytes.size() > max_run_bytes) return refusal(TooLarge, too_large_text("replay", max_run_bytes));
    Result<Replay> claim = decode_replay(bytes);
    if (!claim) return refusal(Unreadable, claim.error());
    const Replay::Outcome& outcome = claim->outcome;
    if (outcome.steps == 0) return refusal(Unacceptable, "The replay holds no inputs, so it cannot be checked.");
    if (outcome.steps > max_minutes * steps_per_minute) {
        return refusal(Unacceptable, printed("The run is longer than the limit of %u minutes.", max_minutes));
    }
    if (!outcome.won) return refusal(Unacceptable, "The run did not reach its goal.");
    return std::move(*claim);
}

Checked<Finding> judge_run(std::string_view bytes, std::uint32_t max_minutes, const auto& rerun) {
    const Checked<Replay> claim = read_claim(bytes, max_minutes);
    if (!claim) return std::unexpected(claim.error());
    Result<Rerun> real = rerun(*claim);
    if (!real) return refusal(Unacceptable, real.error());
    Replay& run = real->run;
    if (run.outcome != claim->outcome) {
        return refusal(Unacceptable, "The replay's inputs do not lead to the result that it claims.");
    }
    std::string ghost = encode(real->ghost_of(run));
    run.track.clear();
    return Finding{.fingerprint = run.map_fingerprint,
                   .run = {.score = run.outcome.score,
                           .steps = real->steps_on_clock,
                           .impacts = run.outcome.faults,
                           .inputs = encode(run),
                           .ghost = std::move(ghost),
                           .shingles = shingles_of(run)}};
}

std::unexpected<Refusal> map_refusal(const std::string& reason) {
    return refusal(Unreadable, "The map is refused. " + reason);
}

Checked<Finding> judge_park_run(const park::Course& course, std::string_view bytes, std::uint32_t max_minutes) {
    return judge_run(bytes, max_minutes, [&](const Replay& claim) { return rerun_in_park(course, claim); });
}

Checked<Finding> judge_rc_run(std::string_view mode_id, std::string_view bytes, std::uint32_t max_minutes) {
    const std::optional<rc::Mode> mode = rc::mode_named(mode_id);
    if (!mode) return refusal(Unacceptable, "There is no such challenge.");
    return judge_run(bytes, max_minutes, [mode = *mode](const Replay& claim) { return rerun_in_rc(mode, claim); });
}

Checked<Finding> judge_publication(std::string_view bytes, std::uint32_t max_minutes) {
    const Result<maps::Package> package = maps::unpack(bytes);
    if (!package) return refusal(Unreadable, "The package is refused. " + package.error());
    if (package->ghost.empty()) return refusal(Unacceptable, "A map must come with a run that parks.");
    const Result<maps::Map> map = maps::read_map(package->map);
    if (!map) return map_refusal(map.error());
    if (const Result<void> named = maps::check_name(map->name); !named) return refusal(Unacceptable, named.error());
    // The run is held to the very text that other players will be sent.
    std::string file = maps::write_map(*map, maps::Spacing::Compact);
    const auto course = park::load_course(file);
    if (!course) return map_refusal(course.error());
    // A heap that its author's run leaves asleep is cheap to check, but would stall every player who touched it.
    if (const std::vector<maps::Overlap> overlaps = maps::overlaps(*map); !overlaps.empty()) {
        return refusal(Unacceptable,
                       overlaps.front().message + " The builder outlines every prop that must be moved apart.");
    }
    Checked<Finding> finding = judge_park_run(**course, package->ghost, max_minutes);
    if (finding) finding->map = {map->name, std::to_underlying(map->tier()), std::move(file), preview_of(*map)};
    return finding;
}

Checked<Finding> find_par(const park::Course& course) {
    const auto run = park::solve(course);
    if (!run) return Finding{.fingerprint = course.fingerprint};
    // Driven again, for its time on the clock.
    park::Attempt attempt(course);
    attempt.follow(*run);
    return Finding{.fingerprint = course.fingerprint,
                   .run = {.score = run->outcome.score,
                           .steps = static_cast<std::uint32_t>(attempt.steps_on_clock()),
                           .impacts = run->outcome.faults,
                           .inputs = encode(*run),
                           .shingles = shingles_of(*run)}};
}

Checked<Finding> sign(std::string_view bytes) {
    const Result<Replay> run = decode_replay(bytes);
    if (!run) return refusal(Unreadable, run.error());
    return Finding{.run = {.shingles = shingles_of(*run)}};
}

}  // namespace

Checked<Finding> judge(const Job& job, std::uint32_t max_run_minutes) {
    if (job.task == Task::RcRun) return judge_rc_run(job.ground, job.upload, max_run_minutes);
    if (job.task == Task::Signing) return sign(job.upload);
    if (job.task == Task::Publication) return judge_publication(job.upload, max_run_minutes);
    const auto course = park::load_course(job.ground);
    if (!course) return map_refusal(course.error());
    if (job.task == Task::Survey) return Finding{.fingerprint = (*course)->fingerprint};
    if (job.task == Task::Par) return find_par(**course);
    return judge_park_run(**course, job.upload, max_run_minutes);
}

}  // namespace yard::checker
