// service.h: parties, put together: their addresses, their rooms and the checking of their results.
#pragma once

#include "server/checker/checker.h"
#include "server/parties/directory.h"
#include "server/parties/party.h"
#include "server/rooms/gateway.h"

namespace yard::parties {

/// Its threads run from construction. It must outlive the Server that uses its routes, and the rooms must stop first.
class Service {
public:
    struct Context {
        const server::Options& options;  ///< Needed only for the constructor.
        storage::Store& store;
        rooms::Rooms& rooms;
        rooms::Gateway& gateway;
        const checker::Checker& checker;
        auth::Clock clock;
        std::string node;  ///< Empty for a server that is alone.
    };

    Service(std::vector<Game> games, const Context& context);

    [[nodiscard]] std::vector<server::Route> routes(const auth::Guard& guard) const;

    /// The server's own party. Gives its code.
    [[nodiscard]] std::string open_own() const { return directory_.open_own().code; }
    void close_own() const;
    /// It is called once a minute.
    void expire() const;
    /// Waits for the check in progress, so stop the checker first.
    void stop();

private:
    [[nodiscard]] Verdict check(checker::Job job);
    [[nodiscard]] rooms::LoadedGame load(const net::RoomSave& save, net::Outbox& room) const;
    [[nodiscard]] server::Response start(const server::RouteRequest& request,
                                         const std::optional<auth::SignIn>& sign_in) const;
    [[nodiscard]] server::Response invite(const server::RouteRequest& request) const;
    [[nodiscard]] server::Response connect(const server::RouteRequest& request) const;

    storage::Store& store_;
    rooms::Rooms& rooms_;
    const rooms::Gateway& gateway_;
    const checker::Checker& checker_;
    server::PartyStarters starters_;
    std::optional<server::PublicUrl> public_url_;
    Directory directory_;
    Services services_;
    rooms::RoomKind kind_;
    server::Worker checks_;
    std::jthread expiring_;
};

}  // namespace yard::parties
