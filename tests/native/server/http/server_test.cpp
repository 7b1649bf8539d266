#include "server/http/server.h"

#include <system_error>

#include <gmock/gmock.h>

#include "server/http/loopback.h"

namespace yard::server {
namespace {

using namespace std::chrono_literals;
using testing::EndsWith;
using testing::HasSubstr;

TEST(Http, OneConnectionCarriesManyRequestsInOrder) {
    const RunningServer server;
    Client client(server);
    EXPECT_EQ(client.get("/").body, "hub");
    client.send("GET /park HTTP/1.1\r\nHost: a\r\n\r\nGET /park/free HTTP/1.1\r\nHost: a\r\n\r\n");
    EXPECT_EQ(client.read_reply().body, "title");
    EXPECT_EQ(client.read_reply().body, "free play");
}

TEST(Http, TheConnectionClosesWhenTheClientAsks) {
    const RunningServer server({.limits = {.idle_timeout = 1h}});
    for (const char* request : {"GET / HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n", "GET / HTTP/1.0\r\n\r\n"}) {
        Client client(server);
        client.send(request);
        EXPECT_THAT(client.read_until_closed(), EndsWith("\r\n\r\nhub"));
    }
}

TEST(Http, HeadAndNotModifiedHaveNoBody) {
    const RunningServer server;
    Client client(server);
    client.send("HEAD /park HTTP/1.1\r\nHost: a\r\n\r\n");
    EXPECT_EQ(header_value(client.read_head().headers, "Content-Length"), "5");

    client.send_get("/park", "If-None-Match: *\r\nConnection: close\r\n");
    const Reply unchanged = client.read_head();
    EXPECT_EQ(unchanged.status, 304);
    EXPECT_EQ(header_value(unchanged.headers, "Content-Length"), "");
    EXPECT_EQ(client.read_until_closed(), "");
}

TEST(Http, ABodyIsNotMistakenForTheNextRequest) {
    const RunningServer server;
    Client client(server);
    client.send("POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 22\r\n\r\nGET /park HTTP/1.1\r\n\r\n");
    EXPECT_EQ(client.read_reply().status, 405);
    EXPECT_EQ(client.get("/").body, "hub");
}

TEST(Http, EveryResponseCarriesTheSecurityHeaders) {
    const RunningServer server;
    for (const auto& [target, status] :
         {std::pair{"/", 200}, {"/park/", 301}, {"/nope", 404}, {"/throw", 500}, {"not http", 400}}) {
        const Reply reply = Client(server).get(target);
        EXPECT_EQ(reply.status, status);
        EXPECT_EQ(header_value(reply.headers, "X-Content-Type-Options"), "nosniff");
        EXPECT_EQ(header_value(reply.headers, "Referrer-Policy"), "same-origin");
        EXPECT_EQ(header_value(reply.headers, "Content-Security-Policy"),
                  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; "
                  "font-src 'self'; manifest-src 'self'; connect-src 'self'; base-uri 'self'; form-action 'self'; "
                  "frame-ancestors 'none'");
    }
}

TEST(Http, NamedOriginsMayFrameTheSite) {
    const RunningServer server({.frame_ancestors = {"'self'", "https://example.org"}});
    EXPECT_THAT(header_value(Client(server).get("/").headers, "Content-Security-Policy"),
                EndsWith("; frame-ancestors 'self' https://example.org"));
}

TEST(Log, NamesTheClientAndLeavesOutTheQuery) {
    set_log_level(LogLevel::Info);
    testing::internal::CaptureStderr();
    {
        const RunningServer server({.trusted_proxies = {parse_network("127.0.0.1").value()}});
        Client(server).get("/park?token=secret", "X-Forwarded-For: 192.0.2.1\r\n");
    }
    set_log_level(LogLevel::Warning);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), EndsWith(" info 192.0.2.1 GET /park 200\n"));
}

TEST(Log, TextCannotForgeALineOrSteerATerminal) {
    testing::internal::CaptureStderr();
    log(LogLevel::Error, "{}", "a\n\x1b[2J\x9b{}%v");
    EXPECT_THAT(testing::internal::GetCapturedStderr(), EndsWith(" error a\\x0a\\x1b[2J\\x9b{}%v\n"));
}

TEST(Listening, APortInUseIsAClearError) {
    const RunningServer first;
    EXPECT_THAT(Server::listen({.port = first.port()}, {}).error_or(""),
                HasSubstr("port " + std::to_string(first.port()) + ": Address already in use"));
}

TEST(Listening, TheUrlIsThePublicOneIfThereIsOne) {
    const Server local = Server::listen({.port = 0}, {}).value();
    EXPECT_EQ(local.url(), "http://localhost:" + std::to_string(local.port()) + "/");
    const Options proxied{.port = 0, .public_url = PublicUrl{"https://example.org", "/games"}};
    EXPECT_EQ(Server::listen(proxied, {}).value().url(), "https://example.org/games/");
}

TEST(Shutdown, AResponseInFlightFinishesWhileOthersAreTurnedAway) {
    RunningServer server({.limits = {.idle_timeout = 1h, .shutdown_timeout = 1h}});
    Client idle(server);
    Client downloading(server);
    ASSERT_EQ(idle.get("/").status, 200);
    downloading.send_get("/large");
    ASSERT_EQ(downloading.read_head().status, 200);

    server.stop();
    EXPECT_EQ(idle.read_until_closed(), "");
    EXPECT_THROW(Client{server}, std::system_error);
    EXPECT_EQ(downloading.read_until_closed().size(), large_body_bytes);
    server.wait_until_stopped();
}

TEST(Shutdown, AStalledClientDoesNotHoldItUp) {
    auto server = std::make_unique<RunningServer>(Options{.limits = {.write_timeout = 1h, .shutdown_timeout = 20ms}});
    Client stalled(*server);
    stalled.send_get("/large");
    ASSERT_EQ(stalled.read_head().status, 200);

    server.reset();
    EXPECT_LT(stalled.read_until_closed().size(), large_body_bytes);
}

}  // namespace
}  // namespace yard::server
