// service.h: phones as pads, put together: their addresses and their sockets.
#pragma once

#include "server/pads/forwarder.h"
#include "server/rooms/gateway.h"

namespace yard::pads {

/// It must outlive the Server that uses its routes, and the rooms must stop first.
class Service {
public:
    Service(const server::Options& options, storage::Store& store, rooms::Rooms& rooms, const rooms::Gateway& gateway,
            auth::SocketRegistry& socket_registry);

    [[nodiscard]] std::vector<server::Route> routes(const auth::Guard& guard);

private:
    [[nodiscard]] server::Response invite(const server::RouteRequest& request) const;
    [[nodiscard]] server::Response connect(const server::RouteRequest& request);

    storage::Store& store_;
    rooms::Rooms& rooms_;
    const rooms::Gateway& gateway_;
    auth::SocketRegistry& socket_registry_;
    bool has_public_url_;
    server::EventLoop& loop_;  ///< It has no timer, so a press never waits for one.
    Forwarder forwarder_;      ///< Only for that loop.
    std::jthread reporting_;
};

}  // namespace yard::pads
