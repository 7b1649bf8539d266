// service.h: leaderboards and the map library, put together.
#pragma once

#include "server/auth/guard.h"
#include "server/boards/context.h"

namespace yard::boards {

/// Its threads run from construction. The games, the store and the checker must outlive it, and it must outlive the
/// Server that uses its routes.
class Service {
public:
    Service(const checker::Games& games, const server::SubmissionLimits& limits, const server::Site& site,
            storage::Store& store, checker::Checker& checker, const auth::Clock& clock);
    ~Service() { stop(); }

    [[nodiscard]] std::vector<server::Route> routes(const auth::Guard& guard) const;
    /// Stops the checker too, so it does not wait for a check to finish.
    void stop();

private:
    Subjects subjects_;
    checker::Checker& checker_;
    Pars pars_;
    SubmissionQueue submissions_;
    Context context_;
    std::jthread migrating_;
};

}  // namespace yard::boards
