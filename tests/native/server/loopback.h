// loopback.h: a real server on a free local port, and a client that controls every byte it sends.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <thread>

#include "server/server.h"

namespace yard::server {

/// More than the kernel buffers, so this response stays in flight until the client reads it.
inline constexpr std::size_t large_body_bytes = std::size_t{32} << 20U;

/// Serves the sample site, and also /large, and /throw whose handler fails.
class RunningServer {
public:
    explicit RunningServer(Options options = {});
    RunningServer(const RunningServer&) = delete;
    RunningServer& operator=(const RunningServer&) = delete;
    ~RunningServer() { stop(); }

    [[nodiscard]] std::uint16_t port() const { return server_.port(); }
    void stop() { server_.stop(); }
    void wait_until_stopped() { thread_.join(); }

private:
    Server server_;
    std::jthread thread_;
};

struct Reply {
    int status = 0;  ///< 0 if the connection closed instead.
    Headers headers;
    std::string body;
};

/// Blocks on every call. A test that waits for something that never comes is ended by CTest's timeout.
class Client {
public:
    /// Throws if the connection is refused.
    explicit Client(const RunningServer& server);
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client();

    /// False once the server has closed the connection.
    [[nodiscard]] bool try_send(std::string_view bytes) const;
    void send(std::string_view bytes) const;
    /// `headers` are whole lines.
    void send_get(const std::string& target, const std::string& headers = "") const;

    Reply read_head();
    Reply read_reply();
    std::string read_until_closed();
    Reply get(const std::string& target, const std::string& headers = "");

private:
    bool receive();
    std::string take(std::size_t count);

    int socket_;
    std::string received_;
};

}  // namespace yard::server
