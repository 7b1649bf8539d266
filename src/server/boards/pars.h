// pars.h: what a game's solver scores on each of its boards. It is solved once, in the checker, and then stored.
#pragma once

#include <mutex>
#include <set>

#include "server/boards/subjects.h"
#include "server/checker/checker.h"
#include "server/common/worker.h"

namespace yard::boards {

/// Any thread may call it, and every call blocks on the store. A game without a solver gets empty pars.
class Pars {
public:
    Pars(storage::BoardStore& store, const Subjects& subjects, const checker::Checker& checker);

    /// For a map that has no board yet. Waits for the solver.
    [[nodiscard]] checker::Checked<storage::Par> solve(const checker::Verifier& verifier, std::string level,
                                                       std::uint64_t fingerprint) const;
    /// Waits for the solver if the par is not stored.
    [[nodiscard]] checker::Checked<storage::Par> require(const CurrentBoard& board) const;
    /// Has a missing par solved in the background. Returns whether one is pending.
    bool request(const CurrentBoard& board);

    /// Waits for the one being solved, and drops the rest.
    void stop() { worker_.stop(); }

private:
    using Key = std::pair<std::string, std::optional<storage::MapId>>;

    [[nodiscard]] std::optional<storage::Par> stored(const CurrentBoard& board) const;
    void serve_request(const CurrentBoard& board, const Key& key);

    storage::BoardStore& store_;
    const Subjects& subjects_;
    const checker::Checker& checker_;
    std::mutex mutex_;
    std::set<Key> requested_;
    std::set<Key> failed_;  ///< Anyone can make a request, so a failure is not tried again until a run needs it.
    server::Worker worker_;
};

[[nodiscard]] inline bool is_solvers_run(const checker::VerifiedRun& run, const storage::Par& par) {
    return checker::repeats(run.shingles, par.signature);
}

}  // namespace yard::boards
