#include "server/http/uplink.h"

#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>

#include "engine/core/scanning.h"
#include "server/http/link.h"
#include "server/http/send_queue.h"
#include "server/http/websocket_stream.h"

namespace yard::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using beast::error_code;
using Clock = std::chrono::steady_clock;

constexpr const char* forged_text = "a message was altered on its way, or is not from that node";

class WebUplink final : public Uplink, public Chained<WebUplink> {
public:
    WebUplink(EventLoop& loop, UplinkOptions options)
        : loop_(loop), stream_(loop.context()), watchdog_(loop.context()), options_(std::move(options)) {}

    void connect() {
        stream_.binary(true);
        stream_.auto_fragment(false);
        stream_.control_callback([this](websocket::frame_type type, beast::string_view) {
            // Beast is in the middle of a read, and may not be called back into.
            if (type == websocket::frame_type::ping)
                loop_.post([self = shared_from_this()] { self->send(make_body({})); });
        });
        watch(options_.answer_timeout);
        const tcp::endpoint callee(asio::ip::make_address(to_string(options_.callee.address)), options_.callee.port);
        stream_.next_layer().async_connect(callee, then(&WebUplink::on_connect));
    }

    void send(Body message) override {
        if (has_ended_) return;
        if (!queue_.push(std::move(message), Delivery::Certain)) {
            loop_.post([self = shared_from_this()] { self->end(failure("it fell too far behind")); });
        } else if (is_open_ && !outgoing_) {
            write();
        }
    }

    void hang_up() override {
        has_ended_ = true;
        watchdog_.cancel();
        beast::close_socket(stream_.next_layer());
    }

private:
    void on_connect(error_code error) {
        if (!error) error = stream_.next_layer().set_option(tcp::no_delay(true), error);
        if (!goes_on(error)) return;
        stream_.async_handshake(response_, to_string(options_.callee), options_.path, then(&WebUplink::on_challenge));
    }

    void on_challenge(error_code error) {
        if (!goes_on(error == websocket::error::upgrade_declined ? error_code() : error)) return;
        std::optional<cipher::Answered> answered =
            cipher::answer_challenge(options_.secret, std::exchange(response_, {})[challenge_header], options_.note);
        if (!error || !answered) return end(failure("it is not a node of this release"));
        channel_ = std::make_unique<cipher::Channel>(std::move(answered->channel));
        stream_.set_option(websocket::stream_base::decorator(
            [answer = answered->answer](websocket::request_type& request) { request.set(answer_header, answer); }));
        stream_.async_handshake(to_string(options_.callee), options_.path, then(&WebUplink::on_handshake));
    }

    void on_handshake(error_code error) {
        if (!goes_on(error)) return;
        is_open_ = true;
        last_heard_ = Clock::now();
        watch(options_.silence_timeout);
        read();
        write();
    }

    void read() { stream_.async_read(incoming_, then(&WebUplink::on_read)); }

    void on_read(error_code error, std::size_t /*size*/) {
        if (error && stream_.reason()) return end(close_code());
        if (!goes_on(error)) return;
        const std::optional<std::string> message =
            channel_->open({static_cast<const char*>(incoming_.cdata().data()), incoming_.size()});
        if (!message) return end(failure(forged_text));
        last_heard_ = Clock::now();
        options_.on_message(*message);
        incoming_.clear();
        read();
    }

    Result<std::uint16_t> close_code() {
        const auto& sealed = stream_.reason().reason;
        const std::optional<std::uint16_t> code =
            channel_->open_last({sealed.data(), sealed.size()}).and_then(parse_number<std::uint16_t>);
        if (!code) return failure(forged_text);
        return *code;
    }

    void write() {
        const Body message = queue_.pop();
        outgoing_ = message ? make_body(channel_->seal(*message)) : nullptr;
        if (outgoing_) stream_.async_write(asio::buffer(*outgoing_), then(&WebUplink::on_write));
    }

    /// A failure is left to the read, which may yet find the callee's close code.
    void on_write(error_code error, std::size_t /*size*/) {
        if (!error && !has_ended_) write();
    }

    void watch(Clock::duration timeout) {
        watchdog_.expires_after(timeout);
        watchdog_.async_wait(then(&WebUplink::on_watchdog));
    }

    void on_watchdog(error_code error) {
        if (error || has_ended_) return;
        if (!is_open_) return end(failure("it did not answer"));
        const Clock::duration left = last_heard_ + options_.silence_timeout - Clock::now();
        if (left <= Clock::duration::zero()) return end(failure("it fell silent"));
        watch(left);
    }

    bool goes_on(error_code error) {
        if (error) end(failure(error.message()));
        return !has_ended_;
    }

    void end(const Result<std::uint16_t>& ending) {
        if (has_ended_) return;
        hang_up();
        options_.on_end(ending);
    }

    EventLoop& loop_;
    WebSocketStream stream_;
    asio::steady_timer watchdog_;
    UplinkOptions options_;
    websocket::response_type response_;
    std::unique_ptr<cipher::Channel> channel_;  ///< Once the challenge has come.
    beast::flat_buffer incoming_;
    SendQueue queue_;
    Body outgoing_;  ///< Null unless a write is pending or has failed.
    Clock::time_point last_heard_;
    bool is_open_ = false;
    bool has_ended_ = false;
};

}  // namespace

std::shared_ptr<Uplink> open_uplink(EventLoop& loop, UplinkOptions options) {
    auto uplink = std::make_shared<WebUplink>(loop, std::move(options));
    uplink->connect();
    return uplink;
}

}  // namespace yard::server
