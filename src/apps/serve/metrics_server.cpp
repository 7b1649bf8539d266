#include "apps/serve/metrics_server.h"

#include <utility>

namespace yard::serve {
namespace {

constexpr int max_scrapers = 32;

}  // namespace

Result<std::unique_ptr<MetricsServer>> MetricsServer::start(const server::Endpoint& address, Measure measure) {
    const server::Options options{
        .host = to_string(address.address), .port = address.port, .limits = {.max_connections = max_scrapers}};
    const auto answer = [measure = std::move(measure)](const server::Request& request) {
        if (request.method != "GET" || request.target != "/metrics") {
            return plain_response(server::Status::NotFound, "There is only GET /metrics here.");
        }
        server::MetricsPage page;
        measure(page);
        return page.response();
    };
    return server::Server::listen(options, answer).transform([](server::Server&& listening) {
        return std::make_unique<MetricsServer>(std::move(listening));
    });
}

MetricsServer::MetricsServer(server::Server listening)
    : listening_(std::move(listening)), thread_([this] { listening_.run(); }) {}

}  // namespace yard::serve
