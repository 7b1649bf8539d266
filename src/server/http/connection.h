// connection.h: one client's HTTP conversation, held to the limits. Private to the server, since it includes Asio.
#pragma once

#include <set>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "server/http/connection_slots.h"
#include "server/http/message.h"
#include "server/http/options.h"
#include "server/http/quota.h"

namespace yard::server {

/// What all the connections of one server share.
struct Service {
    Service(Options given_options, Handler given_handler, UploadTest given_test);

    /// Ends idle connections now, and the others after their next response.
    void stop();

    Options options;
    Handler handler;
    UploadTest is_upload;  ///< May be empty.
    Headers common_headers;
    ConnectionSlots slots;
    Quota refusals;  ///< Connections kept open only to be told that they are over a limit.
    std::set<boost::asio::ip::tcp::socket*> waiting_sockets;  ///< For a request to begin.
    bool is_stopping = false;
};

struct Addresses {
    IpAddress peer;
    IpAddress local;
};

/// Completes when the connection has closed.
[[nodiscard]] boost::asio::awaitable<void> serve_connection(boost::asio::ip::tcp::socket socket, Addresses addresses,
                                                            Service& service);

}  // namespace yard::server
