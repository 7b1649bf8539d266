#include "server/http/loopback.h"

#include <stdexcept>
#include <utility>

#include "server/http/router.h"
#include "server/http/sample_site.h"

namespace yard::server {
namespace {

Server listen_on_free_port(Options options) {
    options.port = 0;
    const auto handler = [site = sample_site()](const Request& request) -> Response {
        if (request.target == "/throw") throw std::runtime_error("broken");
        if (request.target == "/large") return {.body = make_body(std::string(large_body_bytes, 'x'))};
        return route(site, request);
    };
    return Server::listen(options, handler).value();
}

}  // namespace

RunningServer::RunningServer(Options options)
    : server_(listen_on_free_port(std::move(options))), thread_([this] { server_.run(); }) {}

}  // namespace yard::server
