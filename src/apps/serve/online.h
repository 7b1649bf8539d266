// online.h: puts together all that needs the store, and stops it in the right order.
#pragma once

#include "apps/serve/readiness.h"
#include "games/cursors/online/lobby.h"
#include "server/auth/account_routes.h"
#include "server/auth/socket_registry.h"
#include "server/boards/service.h"
#include "server/pads/service.h"
#include "server/parties/service.h"
#include "server/rooms/gateway.h"

namespace yard::serve {

/// Its threads run from construction. The site, the pages and the store must outlive it, and it must outlive the
/// Server that uses its routes.
class Online {
public:
    /// `program` is the `tinkeryard` that checks runs and maps. With a node address, it shares the rooms with other
    /// nodes.
    Online(const server::Options& options, const server::Site& site, const auth::Pages& pages, storage::Store& store,
           const std::filesystem::path& program, const std::optional<server::Endpoint>& node_address,
           const auth::Clock& clock = auth::system_time);
    ~Online() { stop(); }

    [[nodiscard]] std::vector<server::Route> routes();
    [[nodiscard]] const parties::Service& parties() const { return parties_; }
    /// May be called from any thread.
    void measure(server::MetricsPage& page);
    /// Ends the checks, closes the sockets and saves the rooms. Call it once the Server has stopped, and before that is
    /// destroyed.
    void stop();

private:
    const server::Site& site_;
    storage::Store& store_;
    std::chrono::milliseconds shutdown_timeout_;
    auth::Accounts accounts_;
    server::Worker store_worker_;
    server::Worker hasher_;
    auth::Context context_;
    auth::Guard guard_{context_};
    auth::AccountRoutes account_routes_{context_};
    auth::SocketRegistry socket_registry_;
    checker::Checker checker_;
    rooms::Rooms rooms_;
    rooms::Gateway gateway_{rooms_, socket_registry_, context_};
    cursors::Lobby lobby_;
    boards::Service boards_;
    parties::Service parties_;
    pads::Service pads_;
    Readiness readiness_;
    std::jthread checking_sign_ins_;
};

}  // namespace yard::serve
