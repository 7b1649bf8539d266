#include "server/http/websocket.h"

#include <utility>

#include <boost/asio/bind_immediate_executor.hpp>
#include <boost/asio/inline_executor.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <netinet/tcp.h>

#include "server/cipher/channel.h"
#include "server/common/log.h"
#include "server/common/rate_limit.h"
#include "server/common/refusal_log.h"
#include "server/http/send_queue.h"
#include "server/http/socket.h"
#include "server/http/websocket_stream.h"

namespace yard::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using namespace std::chrono_literals;
using beast::error_code;
using Handshake = http::request<http::empty_body>;

/// What the kernel may hold unsent. The rest waits in our queue, where something newer can still replace it.
constexpr int max_unsent_bytes = 2048;
/// Lets through the backlog that arrives at once when a stalled network recovers.
constexpr auto burst_memory = 15s;
/// For the client to acknowledge a close.
constexpr auto close_timeout = 2s;

Handshake to_handshake(const Request& request) {
    Handshake handshake;
    handshake.method_string(request.method);
    for (const Header& header : request.headers) handshake.insert(header.name, header.value);
    return handshake;
}

bool has_hung_up(TcpSocket& socket) {
    char byte = 0;
    return recv(socket.native_handle(), &byte, 1, MSG_PEEK | MSG_DONTWAIT) == 0;
}

class WebSocket final : public Socket, public Chained<WebSocket> {
public:
    WebSocket(TcpSocket socket, IpAddress client, std::shared_ptr<SocketHandler> handler, const SocketLimits& limits)
        : stream_(std::move(socket)),
          watchdog_(stream_.get_executor()),
          client_(client),
          handler_(std::move(handler)),
          channel_(handler_->channel()),
          max_incoming_bytes_(max_message_bytes + (channel_ ? cipher::max_overhead_bytes : 0)),
          timeout_(limits.timeout),
          message_rate_(RateLimit::Clock::duration(1s) / limits.max_message_rate, burst_memory) {}

    void accept(const Handshake& handshake, const Headers& headers) {
        // After a stall the server finds requests that were abandoned long ago, and must not act on them.
        if (has_hung_up(stream_.next_layer())) return disconnect();
        stream_.binary(true);
        stream_.auto_fragment(false);
        stream_.read_message_max(0);  // Checked in on_read(), which can close with the handler's code.
        stream_.set_option(websocket::stream_base::decorator([headers](websocket::response_type& response) {
            response.set(http::field::server, "tinkeryard");
            for (const Header& header : headers) response.insert(header.name, header.value);
        }));
        stream_.control_callback([this](websocket::frame_type type, beast::string_view) { on_control(type); });
        watch(timeout_);
        stream_.async_accept(handshake, then(&WebSocket::on_accept));
    }

    void send(Body message) override { enqueue(std::move(message), Delivery::Certain); }
    void send_latest(Body message) override { enqueue(std::move(message), Delivery::Latest); }

    void close(std::uint16_t code) override {
        if (!leave_open_state()) return;
        watch(close_timeout);
        websocket::close_reason reason(code);
        if (channel_) reason = {websocket::normal, channel_->seal_last(std::to_string(code))};
        stream_.async_close(reason, [self = shared_from_this()](error_code) { self->disconnect(); });
    }

private:
    void on_accept(error_code error) {
        if (error) return disconnect();
        is_open_ = true;
        has_answered_ = true;
        handler_->on_open(*this);
        read();
    }

    void read() {
        if (is_open_) stream_.async_read_some(incoming_, max_incoming_bytes_ + 1, then(&WebSocket::on_read));
    }

    void on_read(error_code error, std::size_t /*size*/) {
        if (!is_open_) return;
        if (error) return disconnect();
        const bool is_too_large = incoming_.size() > max_incoming_bytes_;
        // A relay passes on neither, so they cannot have come from the player.
        if (channel_ && (stream_.got_text() || is_too_large)) return drop_as_forged();
        if (stream_.got_text()) return close_for_abuse("text");
        if (is_too_large) return close_for_abuse("too large a message");
        if (stream_.is_message_done()) {
            receive({static_cast<const char*>(incoming_.cdata().data()), incoming_.size()});
            incoming_.clear();
        }
        read();
    }

    void receive(std::string_view bytes) {
        if (!channel_) return deliver(bytes);
        const std::optional<std::string> message = channel_->open(bytes);
        if (!message) return drop_as_forged();
        has_answered_ = true;
        if (!message->empty()) deliver(*message);
    }

    void deliver(std::string_view message) {
        if (message_rate_.allows(RateLimit::Clock::now())) return handler_->on_message(message);
        log_refusal("a socket's messages, which came too fast", "--max-message-rate", to_string(client_));
        close_for_abuse("too many messages");
    }

    void on_control(websocket::frame_type type) {
        if (type == websocket::frame_type::pong && !channel_) has_answered_ = true;
        // Beast is in the middle of a read, and may not be called back into.
        if (!message_rate_.allows(RateLimit::Clock::now())) drop(Drop::Abusive, "sent too many control frames");
    }

    void enqueue(Body message, Delivery delivery) {
        if (!is_open_) return;
        if (!outgoing_) return write(std::move(message));
        if (!queue_.push(std::move(message), delivery)) drop(Drop::FellBehind, "fell too far behind");
    }

    /// Only as it is written, since the other end opens nothing after a message that was skipped.
    Body sealed(Body message) { return channel_ && message ? make_body(channel_->seal(*message)) : std::move(message); }

    /// Nearly every write ends within this call, and it is much cheaper to finish it there than on the next turn.
    void write(Body message) {
        outgoing_ = sealed(std::move(message));
        stream_.async_write(asio::buffer(*outgoing_),
                            asio::bind_immediate_executor(asio::inline_executor(), then(&WebSocket::on_write)));
    }

    void on_write(error_code error, std::size_t /*size*/) {
        if (!is_open_) return;
        if (error) return disconnect();
        // A backlog goes through the loop, or each of its messages would deepen the stack.
        outgoing_ = sealed(queue_.pop());
        if (outgoing_) stream_.async_write(asio::buffer(*outgoing_), then(&WebSocket::on_write));
    }

    void watch(std::chrono::milliseconds timeout) {
        watchdog_.expires_after(timeout);
        watchdog_.async_wait(then(&WebSocket::on_watchdog));
    }

    /// A browser answers pings even for a tab that sleeps. A peer that is dead, or has stopped reading, cannot.
    void on_watchdog(error_code error) {
        if (error) return;
        if (!is_open_) return disconnect();
        if (is_pinging_ || !has_answered_) return drop(Drop::Silent, "did not answer a ping");
        is_pinging_ = true;
        has_answered_ = false;
        stream_.async_ping({}, [self = shared_from_this()](error_code) { self->is_pinging_ = false; });
        watch(timeout_);
    }

    void close_for_abuse(std::string_view what) {
        log(LogLevel::Info, "{} lost its socket: it sent {}", to_string(client_), what);
        handler_->on_drop(Drop::Abusive);
        close(handler_->abuse_code());
    }

    void drop(Drop reason, std::string_view cause) {
        if (is_open_) {
            log(LogLevel::Info, "{} lost its socket: it {}", to_string(client_), cause);
            handler_->on_drop(reason);
        }
        disconnect();
    }

    void drop_as_forged() {
        log(LogLevel::Warning, "A message on the link from {} was altered on its way", to_string(client_));
        disconnect();
    }

    void disconnect() {
        leave_open_state();
        watchdog_.cancel();
        beast::close_socket(stream_.next_layer());
    }

    /// Whether it was open. The handler hears later, since it may be the caller.
    bool leave_open_state() {
        if (!std::exchange(is_open_, false)) return false;
        handler_->loop().post([self = shared_from_this()] { self->handler_->on_close(); });
        return true;
    }

    WebSocketStream stream_;
    asio::steady_timer watchdog_;
    IpAddress client_;
    std::shared_ptr<SocketHandler> handler_;
    cipher::Channel* channel_;  ///< Null for a browser.
    std::size_t max_incoming_bytes_;
    std::chrono::milliseconds timeout_;
    RateLimit message_rate_;
    beast::flat_buffer incoming_;
    SendQueue queue_;
    Body outgoing_;  ///< Null unless a write is pending.
    bool is_open_ = false;
    bool is_pinging_ = false;
    bool has_answered_ = false;
};

}  // namespace

void open_websocket(asio::ip::tcp::socket connection, const Request& request, const Response& response,
                    const SocketLimits& limits) {
    // Without this option, a slow client merely gets more that is out of date.
    setsockopt(connection.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &max_unsent_bytes, sizeof max_unsent_bytes);
    EventLoop& loop = response.socket_handler->loop();
    const asio::ip::tcp protocol = connection.local_endpoint().protocol();
    auto socket = std::make_shared<WebSocket>(TcpSocket(loop.context(), protocol, connection.release()), request.client,
                                              response.socket_handler, limits);
    loop.post([socket = std::move(socket), handshake = to_handshake(request), headers = response.headers] {
        socket->accept(handshake, headers);
    });
}

}  // namespace yard::server
