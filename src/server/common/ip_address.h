// ip_address.h: addresses and networks, and which client a request comes from.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace yard::server {

/// IPv4 is held in its IPv6 form, ::ffff:a.b.c.d, so a client is the same on either kind of socket.
struct IpAddress {
    std::array<std::uint8_t, 16> bytes{};

    auto operator<=>(const IpAddress&) const = default;
};

struct IpNetwork {
    IpAddress address;
    int prefix_bits = 128;  ///< Of the IPv6 form.
};

struct Endpoint {
    IpAddress address;
    std::uint16_t port = 0;
};

[[nodiscard]] Result<IpAddress> parse_address(std::string_view text);
/// One address, or a range such as 10.0.0.0/8.
[[nodiscard]] Result<IpNetwork> parse_network(std::string_view text);
/// Such as 10.0.0.5:8080 or [fd00::5]:8080.
[[nodiscard]] Result<Endpoint> parse_endpoint(std::string_view text);
[[nodiscard]] std::string to_string(const IpAddress& address);
[[nodiscard]] std::string to_string(const Endpoint& endpoint);

[[nodiscard]] bool is_within(const IpAddress& address, std::span<const IpNetwork> networks);

/// Whether traffic from it stays off the public internet, or crosses it inside a VPN.
[[nodiscard]] bool is_private(const IpAddress& address);

/// What limits count as one client: an IPv4 address, or the /64 that an IPv6 subscriber picks addresses from.
[[nodiscard]] IpAddress subscriber_of(const IpAddress& address);
/// The most that one customer is commonly given: an IPv4 address, or an IPv6 /48.
[[nodiscard]] IpAddress site_of(const IpAddress& address);

/// Follows X-Forwarded-For from the right for as long as a trusted proxy wrote it. The rest is the client's claim.
[[nodiscard]] IpAddress find_client(const IpAddress& peer, std::string_view forwarded_for,
                                    std::span<const IpNetwork> trusted_proxies);

}  // namespace yard::server
