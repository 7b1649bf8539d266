#include "server/http/connection.h"

#include <array>
#include <ctime>
#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>

#include "server/common/log.h"
#include "server/common/refusal_log.h"
#include "server/common/worker.h"
#include "server/http/security_headers.h"
#include "server/http/websocket.h"

namespace yard::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::awaitable;
using asio::ip::tcp;
using std::chrono::milliseconds;
using Parser = http::request_parser<http::string_body>;

constexpr int max_refusals = 64;
constexpr std::size_t read_bytes = 1024;

/// What the wire format needs to know about the request that a response answers.
struct Framing {
    unsigned version = 11;
    bool keep_alive = false;
    bool has_body = true;
    milliseconds linger{1'000};  ///< How long the client may go on sending before the connection is closed on it.
};

std::string http_date() {
    const std::time_t now = std::time(nullptr);
    std::tm utc{};
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%a, %d %b %Y %T GMT", gmtime_r(&now, &utc))};
}

Request head_of(const http::request_header<>& message) {
    Request request{.method = message.method_string(), .target = message.target()};
    for (const auto& field : message) request.headers.emplace_back(field.name_string(), field.value());
    return request;
}

/// The message points into the response's body.
http::response<http::span_body<const char>> to_message(const Response& response, const Headers& common,
                                                       Framing framing) {
    http::response<http::span_body<const char>> message;
    message.version(framing.version);
    message.result(std::to_underlying(response.status));
    message.keep_alive(framing.keep_alive);
    message.set(http::field::date, http_date());
    for (const Header& header : response.headers) message.insert(header.name, header.value);
    for (const Header& header : common) {
        if (message.count(header.name) == 0) message.insert(header.name, header.value);
    }
    if (response.status != Status::NotModified) message.content_length(response.body->size());
    if (framing.has_body) message.body() = {response.body->data(), response.body->size()};
    return message;
}

Response unreadable_request(beast::error_code error, const IpAddress& client) {
    if (error == http::error::header_limit || error == http::error::buffer_overflow) {
        log_refusal("a request with too many bytes of headers", "--max-header-bytes", to_string(client));
        return plain_response(Status::HeadersTooLarge, "The request's headers are too large.");
    }
    if (error == http::error::body_limit) {
        log_refusal("a request with too large a body", "--max-body-bytes", to_string(client));
        return plain_response(Status::ContentTooLarge, "The request's body is too large.");
    }
    return plain_response(Status::BadRequest, "The request is not valid HTTP: " + error.message() + '.');
}

Response server_is_full(const IpAddress& client) {
    log_refusal("a connection, since the server has too many", "--max-connections", to_string(client));
    return plain_response(Status::Unavailable, "The server has too many connections.");
}

Response client_is_full(const IpAddress& client) {
    log_refusal("a connection, since its address has too many",
                "--max-connections-per-client, or --trusted-proxy if that is a proxy", to_string(client));
    return plain_response(Status::TooManyRequests, "Your address has too many connections.");
}

Answer guarded(const std::function<Answer()>& work) try { return work(); } catch (const std::exception& error) {
    log(LogLevel::Error, "A handler failed: {}", error.what());
    return plain_response(Status::InternalError, "The server failed to answer.");
}

awaitable<Answer> run_deferred(Deferred deferred) {
    struct PendingAnswer {
        asio::steady_timer done;  ///< Never expires: it is cancelled when the answer is there.
        Answer answer;
    };
    const asio::any_io_executor executor = co_await asio::this_coro::executor;
    const auto pending =
        std::make_shared<PendingAnswer>(asio::steady_timer(executor, asio::steady_timer::time_point::max()));
    const bool is_taken = deferred.worker->try_post([executor, pending, work = std::move(deferred.work)] {
        pending->answer = guarded(work);
        asio::post(executor, [pending] { pending->done.cancel(); });
    });
    if (!is_taken) co_return deferred.if_busy();
    co_await pending->done.async_wait(asio::as_tuple);
    co_return std::move(pending->answer);
}

class Connection {
public:
    Connection(tcp::socket socket, Addresses addresses, Service& service)
        : service_(service),
          limits_(service.options.limits),
          peer_(addresses.peer),
          link_(subscriber_of(addresses.local)),
          is_from_proxy_(is_within(peer_, service.options.trusted_proxies)),
          stream_(std::move(socket)),
          buffer_(limits_.max_header_bytes + read_bytes),
          slot_(service.slots, [this] { stream_.cancel(); }) {
        beast::error_code error;
        // Otherwise the tail of a response waits for the client to acknowledge the rest.
        if (stream_.socket().set_option(tcp::no_delay(true), error)) stream_.close();
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() { service_.waiting_sockets.erase(&stream_.socket()); }

    awaitable<void> run() {
        using enum ConnectionSlots::Admission;
        // A proxy's connection carries many clients, so there each request is counted instead.
        const ConnectionSlots::Admission admission = slot_.take(is_from_proxy_ ? std::nullopt : std::optional(peer_));
        if (admission != Admitted)
            co_return co_await refuse(admission == ServerFull ? server_is_full(peer_) : client_is_full(peer_));

        // It is not idle until it has had an answer: a browser repeats a request only if a reused connection fails.
        milliseconds timeout = limits_.request_timeout;
        while (co_await wait_for_request(timeout) && co_await answer_request()) {
            timeout = limits_.idle_timeout;
            slot_.mark_idle();
        }
    }

private:
    /// Whether a request has begun to arrive.
    awaitable<bool> wait_for_request(milliseconds timeout) {
        if (service_.is_stopping) co_return false;
        if (buffer_.size() == 0) {
            stream_.expires_after(timeout);
            service_.waiting_sockets.insert(&stream_.socket());
            buffer_.commit(std::get<1>(co_await stream_.async_read_some(buffer_.prepare(read_bytes), asio::as_tuple)));
            service_.waiting_sockets.erase(&stream_.socket());
        }
        slot_.mark_busy();
        // One that arrived just as the connection was evicted is still answered.
        beast::error_code error;
        co_return buffer_.size() > 0 || (!slot_.is_held() && stream_.socket().available(error) > 0);
    }

    /// Whether the connection is fit for another.
    awaitable<bool> answer_request() {
        Parser parser;
        parser.header_limit(limits_.max_header_bytes);
        parser.body_limit(UINT64_MAX);  // Until the head shows which limit applies.
        stream_.expires_after(limits_.request_timeout);
        beast::error_code error =
            std::get<0>(co_await http::async_read_header(stream_, buffer_, parser, asio::as_tuple));
        Request request = head_of(parser.get());
        if (!error && !parser.is_done() && !(service_.is_upload && service_.is_upload(request))) {
            error = co_await read_body(parser, limits_.max_body_bytes);
            request.body = std::move(parser.get().body());
        }
        if (error) {
            log(LogLevel::Info, "{} sent no usable request: {}", to_string(peer_), error.message());
            if (error == beast::error::timeout) {
                log_refusal("a request that took too long to arrive", "--request-timeout", to_string(peer_));
            } else {
                co_await send(unreadable_request(error, peer_), {});
            }
            co_return false;
        }

        request.is_https = is_from_proxy_ && says_https(header_value(request.headers, "X-Forwarded-Proto"));
        request.client =
            find_client(peer_, header_value(request.headers, "X-Forwarded-For"), service_.options.trusted_proxies);
        // Homes and schools give their machines global IPv6 addresses, all in one /64.
        request.is_from_private_network = is_private(request.client) || subscriber_of(request.client) == link_;
        const Quota::Ticket client_place = is_from_proxy_ ? service_.slots.take_for_request(request.client) : nullptr;
        Response response =
            is_from_proxy_ && !client_place ? client_is_full(request.client) : co_await call_handler(request, parser);
        Framing framing{
            .version = parser.get().version(),
            .keep_alive = parser.is_done() && parser.keep_alive() && slot_.is_held() && !service_.is_stopping,
            .has_body = parser.get().method() != http::verb::head};
        // A browser reads no refusal until it has sent the whole upload.
        if (!parser.is_done()) framing.linger = limits_.upload_timeout;

        // The query is left out because links may carry secrets there.
        log(LogLevel::Info, "{} {} {} {}", to_string(request.client), request.method,
            request.target.substr(0, request.target.find('?')), std::to_underlying(response.status));
        if (!response.socket_handler) co_return co_await send(std::move(response), framing);
        open_websocket(std::move(stream_.socket()), request, response, service_.options.sockets);
        co_return false;
    }

    awaitable<beast::error_code> read_body(Parser& parser, std::size_t max_bytes) {
        if (parser.content_length().value_or(0) > max_bytes) co_return http::error::body_limit;
        parser.body_limit(max_bytes);
        co_return std::get<0>(co_await http::async_read(stream_, buffer_, parser, asio::as_tuple));
    }

    awaitable<Answer> receive(Upload upload, Parser& parser) {
        stream_.expires_after(limits_.upload_timeout);
        buffer_.reserve(buffer_.max_size());  // No read is larger than the buffer already is.
        const beast::error_code error = co_await read_body(parser, upload.max_bytes);
        if (error == http::error::body_limit) co_return std::move(upload.if_too_large);
        if (error == beast::error::timeout)
            log_refusal("a run or a map that took too long to arrive", "--upload-timeout", to_string(peer_));
        if (error) co_return unreadable_request(error, peer_);
        co_return guarded([&] { return upload.then(std::move(parser.get().body())); });
    }

    awaitable<Response> call_handler(const Request& request, Parser& parser) {
        Answer answer = guarded([&] { return service_.handler(request); });
        while (!std::holds_alternative<Response>(answer)) {
            if (Deferred* deferred = std::get_if<Deferred>(&answer)) {
                answer = co_await run_deferred(std::move(*deferred));
            } else {
                answer = co_await receive(std::get<Upload>(std::move(answer)), parser);
            }
        }
        co_return std::get<Response>(std::move(answer));
    }

    /// Whether the connection is fit for another request.
    awaitable<bool> send(Response response, Framing framing) {
        auto message = to_message(response, service_.common_headers, framing);
        stream_.expires_after(limits_.write_timeout);
        const auto [error, size] = co_await http::async_write(stream_, message, asio::as_tuple);
        if (error) {
            log(LogLevel::Info, "{} did not take its response: {}", to_string(peer_), error.message());
            if (error == beast::error::timeout)
                log_refusal("to wait longer for a response to be read", "--write-timeout", to_string(peer_));
            co_return false;
        }
        if (!framing.keep_alive) co_await linger(framing.linger);
        co_return framing.keep_alive;
    }

    awaitable<void> refuse(Response response) {
        if (const Quota::Ticket place = service_.refusals.take()) co_await send(std::move(response), {});
    }

    /// Closing with bytes unread resets the connection, which can destroy the response before the client reads it.
    awaitable<void> linger(milliseconds timeout) {
        beast::error_code error;
        error = stream_.socket().shutdown(tcp::socket::shutdown_send, error);
        stream_.expires_after(timeout);
        buffer_.clear();
        while (!error) {
            error = std::get<0>(co_await stream_.async_read_some(buffer_.prepare(buffer_.max_size()), asio::as_tuple));
        }
    }

    Service& service_;
    const Limits& limits_;
    IpAddress peer_;
    IpAddress link_;  ///< The server's own address, or its /64.
    bool is_from_proxy_;
    beast::tcp_stream stream_;
    beast::flat_buffer buffer_;
    ConnectionSlots::Slot slot_;
};

}  // namespace

Service::Service(Options given_options, Handler given_handler, UploadTest given_test)
    : options(std::move(given_options)),
      handler(std::move(given_handler)),
      is_upload(std::move(given_test)),
      common_headers(security_headers(options.frame_ancestors)),
      slots(options.limits),
      refusals(max_refusals) {}

void Service::stop() {
    is_stopping = true;
    for (tcp::socket* socket : waiting_sockets) {
        if (socket->is_open()) socket->cancel();
    }
}

awaitable<void> serve_connection(tcp::socket socket, Addresses addresses, Service& service) {
    Connection connection(std::move(socket), addresses, service);
    co_await connection.run();
}

}  // namespace yard::server
