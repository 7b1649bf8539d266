#include "server/common/ip_address.h"

#include <algorithm>
#include <ranges>
#include <vector>

#include <arpa/inet.h>

#include "engine/core/scanning.h"
#include "engine/core/text.h"
#include "server/common/ascii.h"

namespace yard::server {
namespace {

constexpr int v4_offset = 12;  ///< Where the four bytes of an IPv4 address begin.
constexpr IpAddress v4_base{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff}};

IpAddress masked(IpAddress address, int prefix_bits) {
    for (std::uint8_t& byte : address.bytes) {
        byte &= 0xff00U >> std::clamp(prefix_bits, 0, 8);
        prefix_bits -= 8;
    }
    return address;
}

bool is_v4(const IpAddress& address) { return masked(address, v4_offset * 8) == v4_base; }

}  // namespace

Result<IpAddress> parse_address(std::string_view text) {
    const std::string terminated(text);
    IpAddress address = v4_base;
    if (inet_pton(AF_INET, terminated.c_str(), &address.bytes[v4_offset]) == 1) return address;
    if (inet_pton(AF_INET6, terminated.c_str(), address.bytes.data()) == 1) return address;
    return failure(in_quotes(text) + " is not an IP address");
}

Result<IpNetwork> parse_network(std::string_view text) {
    const std::size_t slash = text.find('/');
    const Result<IpAddress> address = parse_address(text.substr(0, slash));
    if (!address) return failure(address.error());
    if (slash == std::string_view::npos) return IpNetwork{.address = *address};

    const int max_bits = text.contains(':') ? 128 : 32;
    const std::optional<int> bits = parse_number<int>(text.substr(slash + 1));
    if (!bits || *bits < 0 || *bits > max_bits) {
        return failure(in_quotes(text) + printed(" needs a prefix length from 0 to %d", max_bits));
    }
    return IpNetwork{.address = *address, .prefix_bits = 128 - max_bits + *bits};
}

Result<Endpoint> parse_endpoint(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    const std::string_view host = text.substr(0, colon);
    const bool is_bracketed = host.starts_with('[') && host.ends_with(']');
    const Result<IpAddress> address = parse_address(is_bracketed ? host.substr(1, host.size() - 2) : host);
    const std::uint16_t port = parse_number<std::uint16_t>(text.substr(colon + 1)).value_or(0);
    if (address && port != 0 && is_bracketed == host.contains(':')) return Endpoint{*address, port};
    return failure(in_quotes(text) + " is not an IP address and a port, such as 10.0.0.5:8080");
}

std::string to_string(const IpAddress& address) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    return is_v4(address) ? inet_ntop(AF_INET, &address.bytes[v4_offset], text.data(), text.size())
                          : inet_ntop(AF_INET6, address.bytes.data(), text.data(), text.size());
}

std::string to_string(const Endpoint& endpoint) {
    const std::string host = to_string(endpoint.address);
    return printed(is_v4(endpoint.address) ? "%s:%d" : "[%s]:%d", host.c_str(), endpoint.port);
}

bool is_within(const IpAddress& address, std::span<const IpNetwork> networks) {
    return std::ranges::any_of(networks, [&](const IpNetwork& network) {
        return masked(address, network.prefix_bits) == masked(network.address, network.prefix_bits);
    });
}

bool is_private(const IpAddress& address) {
    static const std::vector<IpNetwork> networks = [] {
        std::vector<IpNetwork> all;
        // After those reserved for local use come the ones that VPNs use: Tailscale and its like, proxy clients,
        // Hamachi and Radmin.
        for (const char* text :
             {"127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16", "::1", "fc00::/7",
              "fe80::/10", "100.64.0.0/10", "198.18.0.0/15", "25.0.0.0/8", "26.0.0.0/8"})
            all.push_back(parse_network(text).value());
        return all;
    }();
    return is_within(address, networks);
}

IpAddress subscriber_of(const IpAddress& address) { return is_v4(address) ? address : masked(address, 64); }
IpAddress site_of(const IpAddress& address) { return is_v4(address) ? address : masked(address, 48); }

IpAddress find_client(const IpAddress& peer, std::string_view forwarded_for,
                      std::span<const IpNetwork> trusted_proxies) {
    IpAddress client = peer;
    for (const std::string_view hop : split_list(forwarded_for) | std::views::reverse) {
        if (!is_within(client, trusted_proxies)) break;
        const Result<IpAddress> address = parse_address(hop);
        if (!address) break;
        client = *address;
    }
    return client;
}

}  // namespace yard::server
