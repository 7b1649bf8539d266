// socket_registry.h: keeps the list of open sockets, to limit them and to end those whose sign-in is over.
#pragma once

#include <list>
#include <mutex>

#include "server/auth/accounts.h"
#include "server/http/options.h"

namespace yard::auth {

/// Any thread may call it.
class SocketRegistry {
    struct Entry {
        std::optional<storage::AccountId> account;  ///< None for a guest.
        std::string token_hash;
        std::function<void()> on_signed_out;
    };

    struct Release {
        std::list<Entry>::iterator entry;
        void operator()(SocketRegistry* socket_registry) const;
    };

public:
    /// Removes its entry on destruction. It must not outlive the registry.
    using Registration = std::unique_ptr<SocketRegistry, Release>;

    SocketRegistry(const Accounts& accounts, const server::SocketLimits& limits);

    /// `on_signed_out` is called from check(), perhaps more than once. It must neither block nor destroy a
    /// registration. A guest has no sign-in, and counts only toward the limit on all sockets.
    [[nodiscard]] Result<Registration> admit(const std::optional<SignIn>& sign_in, std::function<void()> on_signed_out);
    /// Asks the store, since a sign-in may be ended by another process. Blocks.
    void check();

private:
    const Accounts& accounts_;
    server::SocketLimits limits_;
    std::mutex mutex_;
    std::list<Entry> entries_;
};

}  // namespace yard::auth
