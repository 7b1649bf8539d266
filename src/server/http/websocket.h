// websocket.h: turns an HTTP connection into a Socket. Private to the server, since it includes Asio.
#pragma once

#include <boost/asio/ip/tcp.hpp>

#include "server/http/message.h"
#include "server/http/options.h"

namespace yard::server {

/// Moves the connection to the loop of the response's socket handler, and answers the request there.
void open_websocket(boost::asio::ip::tcp::socket connection, const Request& request, const Response& response,
                    const SocketLimits& limits);

}  // namespace yard::server
