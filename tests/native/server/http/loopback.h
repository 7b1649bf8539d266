// loopback.h: a real server on a free local port.
#pragma once

#include <cstdint>
#include <thread>

#include "server/http/server.h"
#include "support/client.h"

namespace yard::server {

using test::Client;
using test::Reply;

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

}  // namespace yard::server
