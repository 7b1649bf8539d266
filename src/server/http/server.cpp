#include "server/http/server.h"

#include <csignal>
#include <format>
#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/common/log.h"
#include "server/common/machine.h"
#include "server/http/connection.h"

namespace yard::server {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;

/// Without this pause, a lack of file descriptors would have accept() fail as fast as it can be called.
constexpr std::chrono::milliseconds accept_retry_delay{100};

IpAddress to_ip_address(const asio::ip::address& address) {
    return {(address.is_v4() ? make_address_v6(asio::ip::v4_mapped, address.to_v4()) : address.to_v6()).to_bytes()};
}

/// A fault in one connection ends that connection only.
void log_fault(const std::exception_ptr& fault) {
    try {
        if (fault) std::rethrow_exception(fault);
    } catch (const std::exception& error) {
        log(LogLevel::Error, "A connection failed: {}", error.what());
    }
}

void rethrow_fault(const std::exception_ptr& fault) {
    if (fault) std::rethrow_exception(fault);
}

}  // namespace

class Server::Listener {
public:
    Listener(const Options& options, Handler handler, UploadTest is_upload)
        : service_(options, std::move(handler), std::move(is_upload)),
          acceptor_(io_, {asio::ip::make_address(options.host), options.port}),
          endpoint_(acceptor_.local_endpoint()) {}

    [[nodiscard]] std::uint16_t port() const { return endpoint_.port(); }

    [[nodiscard]] std::string url() const {
        if (const auto& public_url = service_.options.public_url)
            return public_url->origin + public_url->sub_path + '/';
        const asio::ip::address address = endpoint_.address();
        const bool is_localhost = address.is_unspecified() || address == asio::ip::address_v4::loopback();
        return is_localhost ? std::format("http://localhost:{}/", port())
                            : std::format("http://{}/", to_string(Endpoint{to_ip_address(address), port()}));
    }

    [[nodiscard]] std::string shared_url() const {
        if (service_.options.public_url || !endpoint_.address().is_unspecified()) return url();
        if (find_isolation() != Isolation::None) return url();
        return std::format("http://{}:{}/", lan_address().value_or("localhost"), port());
    }

    [[nodiscard]] Endpoint node_address() const {
        if (const auto& given = service_.options.node_address) return *given;
        if (!endpoint_.address().is_unspecified()) return {to_ip_address(endpoint_.address()), port()};
        return {to_ip_address(asio::ip::make_address(lan_address().value_or("127.0.0.1"))), port()};
    }

    void stop_on_signals() {
        signals_.add(SIGINT);
        signals_.add(SIGTERM);
        signals_.async_wait([this](boost::system::error_code error, int /*signal*/) {
            if (!error) stop();
        });
    }

    void run() {
        co_spawn(io_, accept_connections(), rethrow_fault);
        while (!service_.is_stopping) io_.run_one();
        io_.run_for(service_.options.limits.shutdown_timeout);
    }

    void stop() {
        post(io_, [this] {
            acceptor_.close();
            signals_.cancel();
            service_.stop();
        });
    }

private:
    asio::awaitable<void> accept_connections() {
        asio::steady_timer pause(io_);
        bool is_failing = false;
        while (acceptor_.is_open()) {
            tcp::endpoint peer;
            auto [error, socket] = co_await acceptor_.async_accept(peer, asio::as_tuple);
            const bool was_failing = std::exchange(is_failing, error.failed());
            if (!error) {
                const Addresses addresses{to_ip_address(peer.address()),
                                          to_ip_address(socket.local_endpoint(error).address())};
                co_spawn(io_, serve_connection(std::move(socket), addresses, service_), log_fault);
            } else if (acceptor_.is_open()) {
                if (!was_failing) log(LogLevel::Warning, "Cannot accept connections for now: {}", error.message());
                pause.expires_after(accept_retry_delay);
                co_await pause.async_wait();
            }
        }
    }

    Service service_;  // Outlives io_, whose destruction ends the connections that refer to it.
    asio::io_context io_{1};
    asio::signal_set signals_{io_};
    tcp::acceptor acceptor_;
    tcp::endpoint endpoint_;
};

Result<Server> Server::listen(const Options& options, Handler handler, UploadTest is_upload) try {
    return Server(std::make_unique<Listener>(options, std::move(handler), std::move(is_upload)));
} catch (const boost::system::system_error& error) {
    return failure(std::format("cannot listen on {}, port {}: {}", options.host, options.port, error.code().message()));
}

Server::Server(std::unique_ptr<Listener> listener) : listener_(std::move(listener)) {}
Server::Server(Server&& other) noexcept = default;
Server& Server::operator=(Server&& other) noexcept = default;
Server::~Server() = default;

std::uint16_t Server::port() const { return listener_->port(); }
std::string Server::url() const { return listener_->url(); }
std::string Server::shared_url() const { return listener_->shared_url(); }
Endpoint Server::node_address() const { return listener_->node_address(); }
void Server::stop_on_signals() { listener_->stop_on_signals(); }
void Server::run() { listener_->run(); }
void Server::stop() { listener_->stop(); }

}  // namespace yard::server
