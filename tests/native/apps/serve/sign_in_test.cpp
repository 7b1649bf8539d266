#include <gmock/gmock.h>

#include "apps/serve/test_server.h"
#include "server/auth/return_address.h"
#include "server/auth/secrets.h"
#include "server/auth/transport.h"
#include "server/storage/sqlite.h"

namespace yard::serve {
namespace {

using namespace std::chrono_literals;
using auth::return_address;
using test::Reply;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

const Fields ada{{"username", "ada"}, {"password", password}};
const server::Options behind_proxy{.trusted_proxies = {server::parse_network("127.0.0.1").value()}};

std::string location_of(const Reply& reply) { return header_value(reply.headers, "Location"); }
std::string cookie_of(const Reply& reply) {
    const auto first = std::ranges::find(reply.headers, "Set-Cookie", &server::Header::name);
    return first == reply.headers.end() ? "" : first->value;
}
void add_ada(const TestServer& host) { ASSERT_TRUE(host.accounts().add({.name = "Ada", .password = password})); }

TEST(ReturnAddress, ALocalPathIsFollowed) {
    for (const char* path : {"/", "/a", "/a/b?x=1", "/a/b:c?to=me@example.test", "/a%20b"})
        EXPECT_EQ(return_address(path, "", "/cursors"), path);
    EXPECT_EQ(return_address("/é b\\", "", "/cursors"), "/%C3%A9%20b%5C");
}

TEST(ReturnAddress, AnythingElseLeadsToTheLobby) {
    for (const char* address : {"", "a", "//example.test", "/\\example.test", "/a@example.test", "javascript:x", "/a:b",
                                "https://example.test", "/%2fexample.test", "/%5Cexample.test", "/\t/example.test",
                                "/a\r\nSet-Cookie: x", "/a%0a"}) {
        EXPECT_EQ(return_address(address, "", "/cursors"), "/cursors") << address;
    }
}

TEST(ReturnAddress, StaysUnderTheSubPath) {
    EXPECT_EQ(return_address("/games/cursors/den?a", "/games", "/cursors"), "/games/cursors/den?a");
    EXPECT_EQ(return_address("/cursors/den", "/games", "/cursors"), "/games/cursors/den");
    EXPECT_EQ(return_address("//example.test", "/games", "/cursors"), "/games/cursors");
}

TEST(SignedOut, OnlyPracticeIsOpen) {
    const TestServer host;
    Browser browser(host);
    EXPECT_EQ(browser.get("/cursors/practice").body, "practice");
    EXPECT_EQ(location_of(browser.get("/cursors")), "/login?return=%2Fcursors");
    EXPECT_EQ(location_of(browser.get("/cursors/nope?a=1")), "/login?return=%2Fcursors%2Fnope%3Fa%3D1");
    EXPECT_EQ(location_of(browser.get("/cursors/index.html")), "/cursors");
    EXPECT_EQ(browser.get("/_login").status, 404);
    for (const Reply& reply : {browser.get("/api/me"), browser.get("/api/cursors/rooms"),
                               browser.post("/api/cursors/rooms", {}), Player(browser).handshake()}) {
        EXPECT_EQ(reply.status, 401);
        EXPECT_EQ(reply.body, R"({"error":"You are signed out."})");
        EXPECT_EQ(header_value(reply.headers, "Cache-Control"), "no-store");
    }
}

TEST(SignIn, ThePageSaysWhenThereAreNoAccounts) {
    const TestServer host;
    EXPECT_THAT(Browser(host).get("/login").body, HasSubstr("no accounts"));
    add_ada(host);
    EXPECT_THAT(Browser(host).get("/login").body, Not(HasSubstr("no accounts")));
}

TEST(SignIn, LeadsBackWithACookieThatSurvivesARestart) {
    TestServer host;
    add_ada(host);
    Browser browser(host);
    const Reply reply =
        browser.submit("/login", {{"username", "ADA"}, {"password", password}, {"return", "/cursors/main"}});
    EXPECT_EQ(location_of(reply), "/cursors/main");
    EXPECT_THAT(cookie_of(reply), EndsWith("; Path=/; Max-Age=2592000; HttpOnly; SameSite=Lax"));
    host.stop();
    host.start();
    EXPECT_EQ(browser.get("/cursors/main").body, "room");
    EXPECT_THAT(browser.get("/api/me").body, HasSubstr(R"("colour":"#ff6b6b","name":"Ada")"));
}

TEST(SignIn, UseRenewsTheCookieAndDisuseEndsIt) {
    TestServer host;
    Browser browser(host, "ada");
    host.advance(std::chrono::days(29));
    EXPECT_THAT(cookie_of(browser.get("/cursors")), HasSubstr("Max-Age=2592000"));
    host.advance(std::chrono::days(30));
    EXPECT_EQ(browser.get("/api/me").status, 401);
}

TEST(SignIn, AWrongPasswordAnUnknownNameAndALockLookAlike) {
    TestServer host(behind_proxy);
    add_ada(host);
    Browser guesser(host);
    for (int tries = 0; tries < 10; ++tries) {
        EXPECT_EQ(location_of(guesser.submit("/login", {{"username", "ada"}, {"password", "wrong"}})),
                  "/login?error=invalid");
    }
    Browser elsewhere(host);
    elsewhere.extra_headers = "X-Forwarded-For: 10.0.0.2\r\n";
    EXPECT_EQ(location_of(elsewhere.submit("/login", {{"username", "bob"}, {"return", "/a"}})),
              "/login?error=invalid&return=%2Fa");
    EXPECT_EQ(location_of(elsewhere.submit("/login", ada)), "/login?error=invalid");
    host.advance(5min);
    EXPECT_EQ(location_of(elsewhere.submit("/login", ada)), "/cursors");
}

TEST(SignIn, AnAddressGetsTenFailuresInAFixedMinuteWhateverItClaimsToBe) {
    TestServer host;
    Browser browser(host);
    host.advance(59s);
    for (int tries = 0; tries < 10; ++tries) EXPECT_EQ(browser.submit("/login", {}).status, 303);
    browser.extra_headers = "X-Forwarded-For: 192.0.2.1\r\n";
    EXPECT_EQ(browser.submit("/login", {}).status, 429);
    host.advance(1s);
    EXPECT_EQ(browser.submit("/login", {}).status, 303);
}

TEST(SignIn, ABrowserThatHasSignedInBeforeIsNotLockedOutByStrangers) {
    TestServer host;
    Browser renewed(host, "ada");
    Browser signed_out = renewed;
    host.advance(1h);
    ASSERT_EQ(renewed.get("/api/me").status, 200);
    ASSERT_EQ(signed_out.act("/logout").status, 303);
    Browser fresh(host);
    ASSERT_EQ(location_of(fresh.submit("/login", ada)), "/cursors");

    Browser guesser(host);
    for (int tries = 0; tries < 10; ++tries) guesser.submit("/login", {{"username", "ada"}, {"password", "wrong"}});
    for (Browser* known : {&renewed, &signed_out, &fresh})
        EXPECT_EQ(location_of(known->submit("/login", ada)), "/cursors");
    host.advance(1min);
    EXPECT_EQ(location_of(guesser.submit("/login", ada)), "/login?error=invalid");
}

TEST(SignIn, AWrongPasswordKeepsTheNameButNotInTheAddress) {
    const TestServer host;
    Browser browser(host);
    const std::string next = location_of(browser.submit("/login", {{"username", "Ada_L"}, {"password", "wrong"}}));
    EXPECT_EQ(next, "/login?error=invalid");
    EXPECT_THAT(browser.get(next).body, HasSubstr(R"(name="Ada_L")"));
    browser.submit("/login", {{"username", "a; Domain=b\r\nX: y"}});
    EXPECT_THAT(browser.get(next).body, HasSubstr(R"(name="")"));
}

TEST(SignIn, TwoServersOnOneHostLeaveEachOthersSignInsAlone) {
    const TestServer first;
    const TestServer second;
    add_ada(first);
    add_ada(second);
    Browser at_first(first);
    Browser at_second(second);
    ASSERT_EQ(location_of(at_first.submit("/login", ada)), "/cursors");
    at_second.cookies = at_first.cookies;
    ASSERT_EQ(location_of(at_second.submit("/login", ada)), "/cursors");
    at_first.cookies = at_second.cookies;
    EXPECT_EQ(at_first.act("/api/cursors/rooms", {{"name", "den"}}).status, 201);
    EXPECT_EQ(at_second.act("/api/cursors/rooms", {{"name", "den"}}).status, 201);

    ASSERT_EQ(location_of(at_second.act("/logout")), "/login");
    at_first.cookies = at_second.cookies;
    EXPECT_EQ(at_second.get("/api/me").status, 401);
    EXPECT_EQ(at_first.get("/api/me").status, 200);
}

TEST(SignIn, NoSecretIsTakenOverPlainHttpFromAPublicAddress) {
    const TestServer host(behind_proxy);
    Browser browser(host, "ada");
    const std::string invitation = "/invite?code=" + host.accounts().invite();
    for (const std::string address : {"203.0.113.9", "172.32.0.1", "2001:db8::1"}) {
        browser.extra_headers = "X-Forwarded-For: " + address + "\r\nX-Forwarded-Proto: http\r\n";
        for (const Reply& reply : {browser.get("/login"), browser.get(invitation), browser.post("/login", ada),
                                   browser.post("/invite", ada)}) {
            EXPECT_EQ(reply.status, 403) << address;
            EXPECT_THAT(reply.body, testing::AllOf(HasSubstr("unencrypted"), HasSubstr(R"(token="")")));
        }
        EXPECT_THAT(browser.get("/api/me").body, HasSubstr("unencrypted"));
        EXPECT_EQ(Player(browser).handshake().status, 403);
        EXPECT_EQ(browser.get("/").body, "hub");
    }
    for (const std::string way : {"192.168.1.9", "172.31.0.1", "100.101.102.103", "25.1.2.3", "fd7a:115c::1",
                                  "203.0.113.9\r\nX-Forwarded-Proto: https"}) {
        browser.extra_headers = "X-Forwarded-For: " + way + "\r\n";
        EXPECT_EQ(location_of(browser.submit("/login", ada)), "/cursors") << way;
        EXPECT_EQ(browser.get("/api/me").status, 200);
    }
}

TEST(SignIn, AnHttpsSiteTakesSecretsThroughItsProxyButNotRoundIt) {
    const server::PublicUrl site{"https://example.org", ""};
    EXPECT_TRUE(auth::may_carry_secrets({.headers = {{"X-Forwarded-Proto", "https"}}}, site));
    EXPECT_TRUE(auth::may_carry_secrets({.headers = {{"X-Forwarded-For", "203.0.113.9"}}}, site));
    EXPECT_FALSE(auth::may_carry_secrets(
        {.headers = {{"X-Forwarded-For", "203.0.113.9"}, {"X-Forwarded-Proto", "http"}}}, site));
    EXPECT_FALSE(auth::may_carry_secrets({}, site));
    EXPECT_FALSE(auth::may_carry_secrets({.headers = {{"X-Forwarded-Proto", "https"}}}, {}));
}

TEST(SignIn, TheCookieIsSecureOnlyOnATrustedProxysWord) {
    for (const bool is_trusted : {false, true}) {
        const TestServer host(is_trusted ? behind_proxy : server::Options{});
        add_ada(host);
        Browser browser(host);
        browser.extra_headers = "X-Forwarded-Proto: https\r\n";
        EXPECT_EQ(cookie_of(browser.submit("/login", ada)).ends_with("; Secure"), is_trusted);
    }
}

TEST(SignIn, WorksUnderASubPathWhetherOrNotTheProxyStripsIt) {
    const TestServer host({.public_url = server::PublicUrl{"https://example.org", "/games"}});
    add_ada(host);
    for (const std::string prefix : {"/games", ""}) {
        Browser browser(host);
        EXPECT_EQ(location_of(browser.get(prefix + "/cursors/main")), "/games/login?return=%2Fgames%2Fcursors%2Fmain");
        const Reply reply = browser.submit(prefix + "/login", ada);
        EXPECT_EQ(location_of(reply), "/games/cursors");
        EXPECT_THAT(cookie_of(reply), EndsWith("; Path=/games; Max-Age=2592000; HttpOnly; SameSite=Lax; Secure"));
        EXPECT_EQ(location_of(browser.act(prefix + "/logout")), "/games/login");
    }
}

TEST(Forms, AMissingOrWrongTokenChangesNothing) {
    const TestServer host;
    Browser browser(host, "ada");
    const std::string code = host.accounts().invite();
    browser.get("/login");
    for (const char* target : {"/login", "/logout", "/invite", "/api/cursors/rooms", "/api/cursors/rooms/delete"}) {
        for (const char* token : {"", "wrong"}) {
            const Fields fields{
                {"token", token}, {"code", code}, {"username", "bob"}, {"password", password}, {"name", "den"}};
            EXPECT_EQ(browser.post(target, fields).status, 400) << target;
        }
    }
    EXPECT_EQ(browser.get("/logout").status, 405);
    EXPECT_EQ(browser.get("/api/me").status, 200);
    EXPECT_TRUE(host.accounts().is_invited(code));
    EXPECT_EQ(host.store().rooms().size(), 1);
}

TEST(Forms, WhatWasTypedComesBackAsText) {
    const TestServer host;
    const std::string page = Browser(host).post("/login", {{"username", "\"><b>{{ token }}\xff"}}).body;
    EXPECT_THAT(page, HasSubstr("name=\"&quot;&gt;&lt;b&gt;{{ token }}\xff\""));
}

TEST(SignOut, EndsTheSignInOnTheServerToo) {
    const TestServer host;
    Browser browser(host, "ada");
    Browser copy = browser;
    const Reply reply = browser.act("/logout");
    EXPECT_EQ(location_of(reply), "/login");
    EXPECT_THAT(cookie_of(reply), HasSubstr("Max-Age=0"));
    EXPECT_EQ(copy.get("/api/me").status, 401);
}

TEST(SignOut, FromAnOlderTabGivesAPageThatFinishesTheJob) {
    const TestServer host;
    Browser browser(host, "ada");
    const Reply reply = browser.post("/logout", {{"token", "of an earlier sign-in"}});
    EXPECT_EQ(reply.status, 400);
    EXPECT_THAT(reply.body, HasSubstr("signed in as ada"));
    EXPECT_EQ(location_of(browser.post("/logout", {{"token", token_in(reply.body)}})), "/login");
    EXPECT_EQ(browser.get("/api/me").status, 401);
    EXPECT_EQ(location_of(browser.post("/logout", {{"token", "of an earlier sign-in"}})), "/login");
}

TEST(Invite, SurvivesAMistakeThenSignsInOnce) {
    const TestServer host;
    const std::string code = host.accounts().invite();
    const std::string link = "/invite?code=" + code;
    Browser browser(host);
    Fields fields{{"code", code}, {"username", "bob"}, {"display_name", "Bob <3"}, {"password", "lowercaseonly"}};
    EXPECT_THAT(browser.submit(link, fields).body,
                testing::AllOf(HasSubstr("upper-case"), Not(HasSubstr("lowercaseonly"))));
    fields["password"] = password;
    EXPECT_EQ(location_of(browser.submit(link, fields)), "/cursors");
    EXPECT_THAT(browser.get("/api/me").body, HasSubstr("Bob <3"));
    EXPECT_EQ(location_of(browser.get(link)), "/cursors");

    Browser phone(host);
    const std::string page = phone.get(link).body;
    EXPECT_THAT(page, testing::AllOf(testing::StartsWith("login"), HasSubstr("has been used")));
    fields["token"] = token_in(page);
    EXPECT_EQ(location_of(phone.post("/login", fields)), "/cursors");
}

TEST(Links, ToAnInvitationOrARoomSurviveAChatMessage) {
    const TestServer host;
    for (int count = 0; count < 200; ++count) ASSERT_THAT(auth::new_token(), testing::ContainsRegex("[A-Za-z0-9]$"));
    const std::string invitation = "/invite?code=" + host.accounts().invite();
    Browser player(host, "ada");
    for (const std::string mark : {".", "),", "%22", "%E3%80%82"}) {
        EXPECT_EQ(location_of(Browser(host).get(invitation + mark)), invitation);
        EXPECT_EQ(location_of(player.get("/cursors/main" + mark)), "/cursors/main");
        EXPECT_EQ(location_of(player.get("/cursors/practice" + mark)), "/cursors/practice");
    }
    EXPECT_THAT(player.act("/api/cursors/rooms", {{"name", "den-"}}).body, HasSubstr("cannot end in -"));
}

TEST(Database, WhenItFailsPlayersAreToldAndTheSiteStaysUp) {
    const TestServer host;
    Browser browser(host, "ada");
    storage::sqlite::Connection(host.data() / "tinkeryard.db").execute("DROP TABLE sign_ins");
    for (const char* target : {"/api/me", "/cursors"}) {
        const Reply reply = browser.get(target);
        EXPECT_EQ(reply.status, 503);
        EXPECT_THAT(reply.body, HasSubstr("unavailable"));
    }
    EXPECT_EQ(browser.get("/").body, "hub");
}

}  // namespace
}  // namespace yard::serve
