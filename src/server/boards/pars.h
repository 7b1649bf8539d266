// pars.h: what the solver scores on each of Park's boards. It is worked out once, in the checker, and then stored.
#pragma once

#include <mutex>
#include <set>

#include "server/boards/subjects.h"
#include "server/checker/checker.h"
#include "server/common/worker.h"
#include "server/storage/store.h"

namespace yard::boards {

/// Any thread may call it, and every call blocks on the store.
class Pars {
public:
    Pars(storage::Store& store, const checker::Checker& checker);

    /// For a map that has no board yet. Waits for the solver.
    [[nodiscard]] checker::Checked<storage::Par> work_out(std::string map_file, std::uint64_t fingerprint) const;
    /// Waits for the solver if the par is not stored. A contest that has no solver gets an empty one.
    [[nodiscard]] checker::Checked<storage::Par> require(const storage::Subject& subject, const Contest& contest) const;
    /// Has a missing par worked out in the background, and says whether one is on its way.
    bool request(const storage::Subject& subject, const Contest& contest);

    /// Waits for the one being worked out, and drops the rest.
    void stop() { worker_.stop(); }

private:
    using Key = std::pair<std::string, std::optional<storage::MapId>>;

    [[nodiscard]] std::optional<storage::Par> stored(const storage::Subject& subject, const Contest& contest) const;
    void serve_request(const storage::Subject& subject, const Contest& contest);

    storage::Store& store_;
    const checker::Checker& checker_;
    std::mutex mutex_;
    std::set<Key> requested_;
    std::set<Key> failed_;  ///< Anyone can make a request, so a failure is not tried again until a run needs it.
    server::Worker worker_;
};

[[nodiscard]] inline bool is_solvers(const checker::VerifiedRun& run, const storage::Par& par) {
    return checker::repeats(run.shingles, par.signature);
}

}  // namespace yard::boards
