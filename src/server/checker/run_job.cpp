#include "server/checker/run_job.h"

#include <algorithm>
#include <utility>

namespace yard::checker {
namespace {

using enum Fault;

Checked<JobResult> verify(const Replay& claim, const Level& level, const Verifier& verifier) {
    Result<Rerun> real = level.rerun(claim);
    if (!real) return refusal(Unacceptable, real.error());
    Replay& run = real->run;
    if (run.outcome != claim.outcome)
        return refusal(Unacceptable, "The replay's inputs do not lead to the result that it claims.");
    run.track.clear();
    return JobResult{.fingerprint = level.fingerprint(),
                     .run = {.score = run.outcome.score,
                             .steps = real->steps_on_clock,
                             .impacts = run.outcome.faults,
                             .inputs = encode(run),
                             .ghost = encode(real->ghost),
                             .shingles = shingles_of(verifier.significant_inputs(run))}};
}

Checked<JobResult> verify_run(std::string_view replay, const Level& level, const Verifier& verifier,
                              std::uint32_t max_minutes) {
    if (replay.size() > max_run_bytes) return std::unexpected(too_large("replay", max_run_bytes));
    const Result<Replay> claim = decode_replay(replay);
    if (!claim) return refusal(Unreadable, claim.error());
    const Replay::Outcome& outcome = claim->outcome;
    if (outcome.steps == 0) return refusal(Unacceptable, "The replay holds no inputs, so it cannot be checked.");
    if (outcome.steps > max_minutes * 60 * verifier.steps_per_second)
        return refusal(Unacceptable, printed("The run is longer than the limit of %u minutes.", max_minutes));
    if (!outcome.won) return refusal(Unacceptable, "The run did not reach its goal.");
    return verify(*claim, level, verifier);
}

Checked<JobResult> verify_package(std::string_view bytes, const Games& games, const Verifier& verifier,
                                  std::uint32_t max_minutes) {
    const auto library =
        std::ranges::find(games.libraries, &verifier, [](const MapLibrary* each) { return &each->verifier; });
    if (library == games.libraries.end()) return refusal(NotChecked, "The checker has no library for this game.");
    return (*library)->open_package(bytes).and_then([&](OpenedPackage package) {
        Checked<JobResult> result = verify_run(package.replay, *package.level, verifier, max_minutes);
        if (result) result->map = std::move(package.map);
        return result;
    });
}

Checked<JobResult> shingle(std::string_view replay, const Verifier& verifier) {
    const Result<Replay> run = decode_replay(replay);
    if (!run) return refusal(Unreadable, run.error());
    return JobResult{.run = {.shingles = shingles_of(verifier.significant_inputs(*run))}};
}

}  // namespace

Checked<JobResult> run_job(const Job& job, const Games& games, std::uint32_t max_run_minutes) {
    const auto found = std::ranges::find(games.verifiers, job.game, &Verifier::game);
    if (found == games.verifiers.end()) return refusal(NotChecked, "The checker does not know this game.");
    const Verifier& verifier = **found;
    if (job.task == Task::VerifyPackage) return verify_package(job.package, games, verifier, max_run_minutes);
    if (job.task == Task::Shingle) return shingle(job.replay, verifier);

    return verifier.load_level(job.level).and_then([&](const std::unique_ptr<Level>& level) -> Checked<JobResult> {
        if (job.task == Task::VerifyRun) return verify_run(job.replay, *level, verifier, max_run_minutes);
        const std::optional<Replay> solution = job.task == Task::Solve ? level->solve() : std::nullopt;
        return solution ? verify(*solution, *level, verifier) : JobResult{.fingerprint = level->fingerprint()};
    });
}

}  // namespace yard::checker
