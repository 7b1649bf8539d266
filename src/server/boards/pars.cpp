#include "server/boards/pars.h"

#include "server/common/log.h"

namespace yard::boards {
namespace {

using checker::Checked;
using storage::Par;

constexpr std::size_t max_waiting_requests = 32;

std::unexpected<checker::Refusal> no_par(std::string_view cause) {
    log(server::LogLevel::Warning, "Cannot work out a par: {}", cause);
    return checker::refusal(checker::Fault::NotChecked,
                            "The server could not work out this map's par. Try again in a moment.");
}

}  // namespace

Pars::Pars(storage::BoardStore& store, const Subjects& subjects, const checker::Checker& checker)
    : store_(store), subjects_(subjects), checker_(checker), worker_(1, max_waiting_requests) {}

Checked<Par> Pars::solve(const checker::Verifier& verifier, std::string level, std::uint64_t fingerprint) const {
    if (!verifier.solver_version) return Par{};
    const auto result =
        checker_.check({.task = checker::Task::Solve, .game = std::string(verifier.game), .level = std::move(level)});
    if (!result) return no_par(result.error().message);
    if (result->fingerprint != fingerprint) return no_par("the map has yet to be surveyed");
    const checker::VerifiedRun& run = result->run;
    Par par{.solver_version = *verifier.solver_version, .signature = checker::signature_of(run.shingles)};
    if (!run.inputs.empty()) par.stats = stats_of(run);
    return par;
}

Checked<Par> Pars::require(const CurrentBoard& board) const {
    if (std::optional<Par> par = stored(board)) return std::move(*par);
    std::optional<std::string> level = subjects_.level_of(board);
    if (!level) return Par{};
    Checked<Par> par = solve(*board.verifier, std::move(*level), board.version.fingerprint);
    if (par) store_.set_par(board.subject, board.version, *par);
    return par;
}

bool Pars::request(const CurrentBoard& board) {
    if (stored(board)) return false;
    const Key key{board.subject.name, board.subject.map};
    const std::scoped_lock lock(mutex_);
    if (failed_.contains(key)) return false;
    if (!requested_.contains(key) && worker_.try_post([=, this] { serve_request(board, key); })) requested_.insert(key);
    return true;
}

std::optional<Par> Pars::stored(const CurrentBoard& board) const {
    if (!board.verifier->solver_version) return Par{};
    std::optional<Par> par = store_.par_of(board.subject, board.version);
    return par && par->solver_version >= board.verifier->solver_version ? par : std::nullopt;
}

void Pars::serve_request(const CurrentBoard& board, const Key& key) {
    bool is_stored = false;
    try {
        is_stored = require(board).has_value();
    } catch (const storage::StoreError& error) {
        log(server::LogLevel::Error, "Cannot store a par: {}", error.what());
    }
    const std::scoped_lock lock(mutex_);
    requested_.erase(key);
    if (!is_stored) failed_.insert(key);
}

}  // namespace yard::boards
