#include <vector>

#include <gtest/gtest.h>

#include "server/common/ip_address.h"
#include "server/http/quota.h"

namespace yard::server {
namespace {

IpAddress address(const char* text) { return parse_address(text).value(); }

std::string client_of(const char* peer, const char* forwarded_for) {
    const std::vector trusted{parse_network("10.0.0.0/9").value(), parse_network("::1").value()};
    return to_string(find_client(address(peer), forwarded_for, trusted));
}

TEST(Endpoints, AreAnAddressAndAPort) {
    for (const char* text : {"10.0.0.5:8080", "[fd00::5]:1"}) EXPECT_EQ(to_string(parse_endpoint(text).value()), text);
    for (const char* text : {"", "80", "10.0.0.5", "10.0.0.5:0", "10.0.0.5:65536", "fd00::5:80", "[:80", "node:80"})
        EXPECT_FALSE(parse_endpoint(text)) << text;
}

TEST(Clients, OnlyATrustedProxyIsBelieved) {
    EXPECT_EQ(client_of("10.127.0.1", "192.0.2.1"), "192.0.2.1");
    EXPECT_EQ(client_of("::ffff:10.0.0.1", "2001:db8::1"), "2001:db8::1");
    EXPECT_EQ(client_of("10.128.0.1", "192.0.2.1"), "10.128.0.1");
}

TEST(Clients, WhatAClientClaimsAboutItselfIsIgnored) {
    EXPECT_EQ(client_of("::1", "192.0.2.99, 192.0.2.1, 10.0.0.2"), "192.0.2.1");
}

TEST(Clients, WithNoUsableAddressTheProxyIsTheClient) {
    EXPECT_EQ(client_of("::1", ""), "::1");
    EXPECT_EQ(client_of("::1", "192.0.2.99, unknown"), "::1");
}

TEST(Quota, AShareComesBackWithItsTicket) {
    Quota quota(1);
    Quota::Ticket held = quota.take(address("192.0.2.1"));
    EXPECT_TRUE(held);
    EXPECT_FALSE(quota.take(address("192.0.2.1")));
    EXPECT_TRUE(quota.take(address("192.0.2.2")));
    held.reset();
    EXPECT_TRUE(quota.take(address("192.0.2.1")));
}

TEST(Quota, OneIpv6SubnetIsOneClient) {
    Quota quota(1);
    const Quota::Ticket held = quota.take(address("2001:db8::1"));
    EXPECT_FALSE(quota.take(address("2001:db8::ffff:0:0:2")));
    EXPECT_TRUE(quota.take(address("2001:db8:0:1::1")));
}

}  // namespace
}  // namespace yard::server
