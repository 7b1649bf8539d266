// metrics_server.h: serves /metrics at an address of its own, so that no mistake in a proxy can make it public.
#pragma once

#include <thread>

#include "server/http/metrics.h"
#include "server/http/server.h"

namespace yard::serve {

/// Serves on a thread of its own, from construction to destruction.
class MetricsServer {
public:
    /// Runs on that thread, and must not block.
    using Measure = std::function<void(server::MetricsPage&)>;

    [[nodiscard]] static Result<std::unique_ptr<MetricsServer>> start(const server::Endpoint& address, Measure measure);

    explicit MetricsServer(server::Server listening);
    ~MetricsServer() { listening_.stop(); }

private:
    server::Server listening_;
    std::jthread thread_;
};

}  // namespace yard::serve
