// The timeout under test is short and the others are an hour, so a missing one hangs rather than passes.
#include <gtest/gtest.h>

#include "server/http/connection_slots.h"
#include "server/http/loopback.h"

namespace yard::server {
namespace {

using namespace std::chrono_literals;

std::string padding(std::size_t bytes) { return "X-Padding: " + std::string(bytes, 'x') + "\r\n"; }

/// The server notices a closed connection in its own time.
void wait_until_admitted(const RunningServer& server) {
    while (Client(server).get("/").status != 200) std::this_thread::sleep_for(5ms);
}

TEST(Limits, OversizedHeadersAreRefusedWithAReason) {
    const RunningServer server({.limits = {.max_header_bytes = 2000}});
    EXPECT_EQ(Client(server).get("/", padding(1900)).status, 200);
    EXPECT_EQ(Client(server).get("/", padding(2000)).status, 431);
    EXPECT_EQ(Client(server).get("/", padding(50'000)).status, 431);
    EXPECT_EQ(Client(server).get("/?" + std::string(2000, 'x')).status, 431);
    EXPECT_EQ(Client(server).get("/?" + std::string(1100, 'x'), padding(1100)).status, 431);
}

TEST(Limits, AnOversizedBodyIsRefusedBeforeItIsSent) {
    const RunningServer server({.limits = {.max_body_bytes = 4}});
    const auto status_after = [&](const std::string& ending) {
        Client client(server);
        client.send("GET / HTTP/1.1\r\nHost: a\r\n" + ending);
        return client.read_reply().status;
    };
    EXPECT_EQ(status_after("Content-Length: 4\r\n\r\nfour"), 200);
    EXPECT_EQ(status_after("Content-Length: 5\r\n\r\n"), 413);
    EXPECT_EQ(status_after("Transfer-Encoding: chunked\r\n\r\n3\r\nabc\r\n2\r\nde\r\n"), 413);
    EXPECT_EQ(status_after("Transfer-Encoding: chunked\r\n\r\n0\r\n" + padding(50'000)), 431);
}

TEST(Limits, AClientThatSaysNothingIsDropped) {
    const RunningServer server({.limits = {.request_timeout = 20ms, .idle_timeout = 1h}});
    EXPECT_EQ(Client(server).read_until_closed(), "");
}

TEST(Limits, TricklingBytesDoesNotBuyMoreTime) {
    const RunningServer server({.limits = {.request_timeout = 100ms, .idle_timeout = 1h}});
    Client client(server);
    std::string_view next = "GET / HTTP/1.1\r\nX-Slow: ";
    while (client.try_send(std::exchange(next, "x"))) std::this_thread::sleep_for(10ms);
    EXPECT_EQ(client.read_until_closed(), "");
}

TEST(Limits, AnIdleConnectionIsClosed) {
    const RunningServer server({.limits = {.request_timeout = 1h, .idle_timeout = 20ms}});
    Client client(server);
    EXPECT_EQ(client.get("/").status, 200);
    EXPECT_EQ(client.read_until_closed(), "");
}

TEST(Limits, AClientThatStopsReadingLosesItsPlace) {
    const RunningServer server({.limits = {.max_connections = 1, .idle_timeout = 1h, .write_timeout = 200ms}});
    Client stalled(server);
    stalled.send_get("/large");
    wait_until_admitted(server);
    EXPECT_LT(stalled.read_until_closed().size(), large_body_bytes);
}

TEST(Limits, SlowClientsDoNotDelayOthers) {
    const RunningServer server({.limits = {.request_timeout = 1h, .write_timeout = 1h}});
    const Client slow_sender(server);
    Client slow_reader(server);
    slow_sender.send("GET / HT");
    slow_reader.send_get("/large");
    ASSERT_EQ(slow_reader.read_head().status, 200);
    EXPECT_EQ(Client(server).get("/").body, "hub");
}

TEST(Limits, AFullServerSaysSoUntilAPlaceIsFree) {
    const RunningServer server({.limits = {.max_connections = 1, .idle_timeout = 1h}});
    {
        Client busy(server);
        busy.send_get("/large");
        ASSERT_EQ(busy.read_head().status, 200);
        EXPECT_EQ(Client(server).get("/").status, 503);
    }
    wait_until_admitted(server);
}

TEST(Limits, AClientCannotEvadeItsLimitByClaimingAnotherAddress) {
    const RunningServer server({.limits = {.max_connections_per_client = 1, .idle_timeout = 1h}});
    {
        Client busy(server);
        busy.send_get("/large");
        ASSERT_EQ(busy.read_head().status, 200);
        EXPECT_EQ(Client(server).get("/", "X-Forwarded-For: 192.0.2.1\r\n").status, 429);
    }
    wait_until_admitted(server);
}

TEST(Limits, TheLongestIdleConnectionIsClosedBeforeAnyIsRefused) {
    for (const Limits limits : {Limits{.max_connections = 2, .idle_timeout = 1h},
                                Limits{.max_connections_per_client = 2, .idle_timeout = 1h}}) {
        const RunningServer server({.limits = limits});
        Client first(server);
        Client second(server);
        for (Client* client : {&first, &second, &first}) ASSERT_EQ(client->get("/").status, 200);
        Client third(server);
        EXPECT_EQ(third.get("/").status, 200);
        EXPECT_EQ(second.read_until_closed(), "");
        EXPECT_EQ(first.get("/").status, 200);
    }
}

TEST(Limits, AFullClientClosesNobodyElsesConnection) {
    using enum ConnectionSlots::Admission;
    ConnectionSlots slots({.max_connections_per_client = 1});
    ConnectionSlots::Slot bystander(slots, [] { ADD_FAILURE(); });
    ConnectionSlots::Slot busy(slots, [] { ADD_FAILURE(); });
    ConnectionSlots::Slot extra(slots, {});
    ASSERT_EQ(bystander.take(parse_address("192.0.2.2").value()), Admitted);
    bystander.mark_idle();
    ASSERT_EQ(busy.take(parse_address("192.0.2.1").value()), Admitted);
    EXPECT_EQ(extra.take(parse_address("192.0.2.1").value()), ClientFull);
}

TEST(Limits, BehindATrustedProxyEachClientHasItsOwnLimit) {
    const RunningServer server(
        {.trusted_proxies = {parse_network("127.0.0.0/8").value()}, .limits = {.max_connections_per_client = 1}});
    Client busy(server);
    busy.send_get("/large", "X-Forwarded-For: 192.0.2.1\r\n");
    ASSERT_EQ(busy.read_head().status, 200);

    Client proxy(server);
    EXPECT_EQ(proxy.get("/", "X-Forwarded-For: 192.0.2.1\r\n").status, 429);
    EXPECT_EQ(proxy.get("/", "X-Forwarded-For: 192.0.2.2\r\n").status, 200);

    // A proxy passes trailers on as the client wrote them.
    proxy.send_get("/", "X-Forwarded-For: 192.0.2.1\r\nTransfer-Encoding: chunked\r\nTrailer: X-Forwarded-For\r\n");
    proxy.send("0\r\nX-Forwarded-For: 192.0.2.3\r\n\r\n");
    EXPECT_EQ(proxy.read_reply().status, 429);
}

}  // namespace
}  // namespace yard::server
