// A guest reaches their own party and nothing else.
#include <set>

#include <gmock/gmock.h>

#include "apps/serve/guest.h"
#include "server/auth/cookies.h"

namespace yard::serve {
namespace {

using net::CloseReason;

class AGuest : public testing::Test {
protected:
    AGuest() { sam.state(); }

    TestServer host{{}, TestServer::Node{}};
    Browser ada{host, "ada"};
    Invitation party = start_party(ada);
    Browser browser{host};
    Guest sam{browser, party.pass, "Sam"};
};

TEST_F(AGuest, IsGivenNoCookie) {
    EXPECT_EQ(browser.post("/api/party/join", {{"code", party.code}, {"name", "Sam"}}).status, 200);
    EXPECT_THAT(browser.cookies, testing::IsEmpty());
    EXPECT_EQ(header_value(sam.handshake().headers, "Set-Cookie"), "");
}

TEST_F(AGuest, IsRefusedEveryRouteThatIsNotOpenToAllVisitors) {
    // A new route is taken to need a sign-in until it is listed here.
    const std::set<std::string> open_to_all{"GET /login",
                                            "POST /login",
                                            "POST /logout",
                                            "GET /invite",
                                            "POST /invite",
                                            "GET /readyz",
                                            "GET /api/boards",
                                            "GET /api/boards/ghost",
                                            "GET /api/library",
                                            "GET /api/library/map",
                                            "GET /api/library/listing",
                                            "GET /api/library/link",
                                            "GET /api/library/preview",
                                            "POST /api/pads/invitation",
                                            "GET /api/pads/socket",
                                            "POST /api/party/join",
                                            "POST /api/party/invitation",
                                            "GET /api/party/socket"};
    browser.cookies[auth::sign_in_cookie.name] = party.pass;
    browser.extra_headers = "Sec-WebSocket-Protocol: party, " + party.pass + ", 0123456789012345678901\r\n";
    const std::string query = "?room=main&name=den&version=1&pass=" + party.pass + "&token=" + party.pass;
    std::set<std::string> refused;
    for (const server::Route& route : host.routes()) {
        const std::string name = std::format("{} {}", route.method, route.path);
        if (open_to_all.contains(name)) continue;
        SCOPED_TRACE(name);
        const std::string target = (route.path == "/cursors/*" ? "/cursors/main" : std::string(route.path)) + query;
        const test::Reply reply = route.method == "POST" ? browser.post(target, {{"name", "den"}, {"pass", party.pass}})
                                                         : Socket(browser, target).handshake();
        if (route.path.starts_with("/api/")) {
            EXPECT_EQ(reply.status, 401);
        } else {
            EXPECT_THAT(header_value(reply.headers, "Location"), testing::StartsWith("/login?"));
        }
        refused.insert(name);
    }
    EXPECT_THAT(refused, testing::IsSupersetOf({"GET /cursors", "GET /api/cursors/socket", "GET /api/cursors/relay",
                                                "POST /api/library", "POST /api/boards/runs", "GET /api/saves",
                                                "POST /api/party/start"}));
}

TEST_F(AGuest, CannotReachANamedRoomOrAnotherPartyThroughThePartysSocket) {
    const Invitation other = start_party(ada);
    for (const std::string& pass : {std::string("main"), std::string("../main"), other.code, other.pass.substr(1)})
        EXPECT_EQ(Guest(browser, pass, "Sam").close_code(), code(CloseReason::NoSuchRoom)) << pass;
}

TEST_F(AGuest, HearsNothingOfAnotherParty) {
    Guest tom(browser, start_party(ada).pass, "Tom");
    tom.say({{"type", "emote"}, {"index", 1}});
    tom.report("emote");
    sam.say({{"type", "emote"}, {"index", 2}});
    EXPECT_EQ(sam.report("emote")["emote"], parties::emotes[2]);
}

TEST_F(AGuest, IsOutOfSightAndReachOfCursorsLobby) {
    const std::string room = std::string(parties::room_prefix) + party.pass;
    EXPECT_EQ(Json::parse(ada.get("/api/cursors/rooms").body)["rooms"].size(), 1);
    EXPECT_EQ(Player(ada, server::percent_encoded(room)).close_code(), code(CloseReason::NoSuchRoom));
    EXPECT_EQ(ada.get("/cursors/" + room).status, 404);
    EXPECT_EQ(ada.act("/api/cursors/rooms/delete", {{"name", room}}).status, 404);
    EXPECT_EQ(ada.act("/api/cursors/rooms", {{"name", "party:mine"}}).status, 400);
}

TEST_F(AGuest, IsNotServedOnAnotherSitesPage) {
    browser.extra_headers = "Origin: https://example.test\r\n";
    for (const char* path : {"/api/party/start", "/api/party/join", "/api/party/invitation"})
        EXPECT_EQ(browser.post(path, {{"name", "Sam"}, {"code", party.code}, {"pass", party.pass}}).status, 403);
    EXPECT_EQ(Guest(browser, party.pass, "Sam").handshake().status, 403);
}

TEST_F(AGuest, WhoIsRemovedStaysOutEvenAfterARestart) {
    Guest tom(browser, party.pass, "Tom");
    sam.say({{"type", "remove"}, {"member", tom.report("welcome")["you"]}});
    EXPECT_EQ(tom.close_code(), code(CloseReason::Removed));
    EXPECT_EQ(Guest(browser, party.pass, "Tim").close_code(), code(CloseReason::Locked));
    sam.state([](const Json& state) { return state["isLocked"]; });
    sam.say({{"type", "lock"}, {"isLocked", false}});
    sam.state([](const Json& state) { return !state["isLocked"]; });
    sam.wire().hang_up();

    host.stop();
    host.start();
    EXPECT_EQ(Guest(browser, party.pass, "Tom").close_code(), code(CloseReason::Removed));
    EXPECT_EQ(Guest(browser, party.pass, "Tim").state()["members"].size(), 2);
}

}  // namespace
}  // namespace yard::serve
