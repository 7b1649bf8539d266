// websocket_stream.h: what both ends of a WebSocket are built on. Private to the server, since it includes Beast.
#pragma once

#include <functional>
#include <memory>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace yard::server {

/// Naming the executor's type saves a type-erased copy of it in every operation.
using TcpSocket = boost::asio::ip::tcp::socket::rebind_executor<boost::asio::io_context::executor_type>::other;
using WebSocketStream = boost::beast::websocket::stream<TcpSocket, /*deflateSupported=*/false>;

/// Keeps itself alive while one of its operations is pending.
template <class Self>
class Chained : public std::enable_shared_from_this<Self> {
    friend Self;
    Chained() = default;

    /// A completion handler that goes on with `step`.
    template <class... Results>
    auto then(void (Self::*step)(Results...)) {
        return std::bind_front(step, this->shared_from_this());
    }
};

}  // namespace yard::server
