// server.h: listens for HTTP/1.1 connections and hands their requests to a handler. TLS is a reverse proxy's job.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "engine/core/result.h"
#include "server/http/message.h"
#include "server/http/options.h"

namespace yard::server {

/// Everything runs on the thread that calls run(), but for deferred work and WebSockets. The workers that
/// do that work must be stopped before it is destroyed.
class Server {
public:
    /// Clients can connect from now on, and are answered once run() is called.
    [[nodiscard]] static Result<Server> listen(const Options& options, Handler handler, UploadTest is_upload = {});

    Server(Server&& other) noexcept;
    Server& operator=(Server&& other) noexcept;
    ~Server();

    [[nodiscard]] std::uint16_t port() const;
    /// The hub's address: the public URL if there is one.
    [[nodiscard]] std::string url() const;
    /// The same, but as other machines would reach it if it listens on every interface, and they can.
    [[nodiscard]] std::string shared_url() const;
    /// Where other nodes reach it: the node address if there is one.
    [[nodiscard]] Endpoint node_address() const;

    /// Makes SIGINT and SIGTERM call stop().
    void stop_on_signals();
    /// Returns once stopped, when the responses in flight have been sent or the shutdown timeout has passed.
    void run();
    /// May be called from any thread.
    void stop();

private:
    class Listener;
    explicit Server(std::unique_ptr<Listener> listener);

    std::unique_ptr<Listener> listener_;
};

}  // namespace yard::server
