#include "server/boards/pars.h"

#include "games/park/solver/solver.h"
#include "server/common/log.h"

namespace yard::boards {
namespace {

using checker::Checked;
using storage::Par;
using storage::Subject;

constexpr std::size_t max_waiting_requests = 32;

std::unexpected<checker::Refusal> no_par(std::string_view cause) {
    log(server::LogLevel::Warning, "Cannot work out a par: {}", cause);
    return checker::refusal(checker::Fault::NotChecked,
                            "The server could not work out this map's par. Try again in a moment.");
}

}  // namespace

Pars::Pars(storage::Store& store, const checker::Checker& checker)
    : store_(store), checker_(checker), worker_(1, max_waiting_requests) {}

Checked<Par> Pars::work_out(std::string map_file, std::uint64_t fingerprint) const {
    const auto finding = checker_.check({.task = checker::Task::Par, .ground = std::move(map_file)});
    if (!finding) return no_par(finding.error().sentence);
    if (finding->fingerprint != fingerprint) return no_par("the map has yet to be surveyed");
    const checker::VerifiedRun& run = finding->run;
    Par par{.solver_version = park::solver_version, .signature = checker::signature_of(run.shingles)};
    if (!run.inputs.empty()) par.figures = figures_of(run);
    return par;
}

Checked<Par> Pars::require(const Subject& subject, const Contest& contest) const {
    if (std::optional<Par> par = stored(subject, contest)) return std::move(*par);
    std::optional<std::string> map_file = ground_of(subject, contest, store_);
    if (!map_file) return Par{};
    Checked<Par> par = work_out(std::move(*map_file), contest.edition.fingerprint);
    if (par) store_.set_par(subject, contest.edition, *par);
    return par;
}

bool Pars::request(const Subject& subject, const Contest& contest) {
    if (stored(subject, contest)) return false;
    const Key key{subject.name, subject.map};
    const std::scoped_lock lock(mutex_);
    if (failed_.contains(key)) return false;
    if (!requested_.contains(key) && worker_.try_post([=, this] { serve_request(subject, contest); }))
        requested_.insert(key);
    return true;
}

std::optional<Par> Pars::stored(const Subject& subject, const Contest& contest) const {
    if (contest.task != checker::Task::ParkRun) return Par{};
    std::optional<Par> par = store_.par_of(subject, contest.edition);
    return par && par->solver_version >= park::solver_version ? par : std::nullopt;
}

void Pars::serve_request(const Subject& subject, const Contest& contest) {
    bool is_stored = false;
    try {
        is_stored = require(subject, contest).has_value();
    } catch (const storage::StoreError& error) {
        log(server::LogLevel::Error, "Cannot store a par: {}", error.what());
    }
    const std::scoped_lock lock(mutex_);
    requested_.erase({subject.name, subject.map});
    if (!is_stored) failed_.emplace(subject.name, subject.map);
}

}  // namespace yard::boards
