#include "party_node.h"

#include <format>
#include <sstream>

#include <netinet/in.h>
#include <nlohmann/json.hpp>
#include <sys/socket.h>
#include <unistd.h>

#include "support/client.h"

namespace yard::bench {
namespace {

/// The server does not say which port it has taken for its metrics.
std::uint16_t free_port() {
    const int probe = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* any_address = reinterpret_cast<sockaddr*>(&address);
    const bool is_found = bind(probe, any_address, size) == 0 && getsockname(probe, any_address, &size) == 0;
    close(probe);
    if (!is_found) throw std::runtime_error("no port is free");
    return ntohs(address.sin_port);
}

}  // namespace

PartyNode::PartyNode(const std::string& program, const std::string& store_option, const std::string& store)
    : metrics_port_(free_port()),
      server_({program, "serve", "--json", "--port", "0", store_option, store, "--parties", "anyone",
               "--max-parties-per-player", "10000", "--metrics-address", std::format("127.0.0.1:{}", metrics_port_)}) {}

std::string PartyNode::start_party() const {
    constexpr std::string_view form = "name=Leader";
    test::Client client(server_);
    client.send(std::format("POST /api/party/start HTTP/1.1\r\nHost: localhost\r\nContent-Length: {}\r\n\r\n{}",
                            form.size(), form));
    const test::Reply reply = client.read_reply();
    if (reply.status != 200) throw std::runtime_error("cannot start a party: " + reply.body);
    return nlohmann::json::parse(reply.body).at("pass");
}

Metrics PartyNode::metrics() const {
    constexpr std::string_view prefix = "tinkeryard_";
    std::istringstream page(test::Client(metrics_port_).get("/metrics").body);
    Metrics metrics;
    for (std::string line; std::getline(page, line);) {
        const std::size_t space = line.rfind(' ');
        if (line.starts_with(prefix))
            metrics[line.substr(prefix.size(), space - prefix.size())] = std::stod(line.substr(space));
    }
    return metrics;
}

Ticks PartyNode::ticks() const {
    const Metrics all = metrics();
    return {all.at("tick_lateness_seconds_count"), all.at(R"(tick_lateness_seconds_bucket{le="0.01"})")};
}

}  // namespace yard::bench
