// Starting a party, finding it by its code, and its end.
#include <gmock/gmock.h>

#include "apps/serve/guest.h"

namespace yard::serve {
namespace {

using namespace std::chrono_literals;
using net::CloseReason;
using testing::HasSubstr;

test::Reply try_to_start(Browser browser) { return browser.post("/api/party/start", {{"name", "Host"}}); }

std::string pass_for(const TestServer& host, const std::string& typed) {
    return Json::parse(enter_code(Browser(host), typed).body).value("pass", "refused");
}

std::string other_code(const std::string& code, int number) {
    return std::format("{:09}", (std::stoi(code) + 1 + number) % 1'000'000'000);
}

TEST(PartyStart, NeedsASignInUnlessAnyoneMay) {
    const TestServer host;
    EXPECT_THAT(try_to_start(Browser(host)), testing::FieldsAre(401, testing::_, HasSubstr("only signed-in players")));
    EXPECT_EQ(try_to_start(Browser(host, "ada")).status, 200);
    const TestServer open(open_to_anyone);
    EXPECT_THAT(start_party(Browser(open)).code, testing::MatchesRegex("[0-9]{9}"));
}

TEST(PartyStart, EachLimitHasItsMessage) {
    const TestServer host(
        {.party_starters = server::PartyStarters::Anyone, .parties = {.max_parties = 2, .max_parties_per_player = 1}});
    const Browser ada(host, "ada");
    for (const Browser& starter : {Browser(host), ada}) {
        EXPECT_EQ(try_to_start(starter).status, 200);
        EXPECT_THAT(try_to_start(starter), testing::FieldsAre(409, testing::_, HasSubstr("You have started too many")));
    }
    EXPECT_THAT(try_to_start(Browser(host, "bob")).body, HasSubstr("as many parties as it can take"));
}

TEST(PartyStart, TheServersOwnNeedsNoAccountAndLastsUntilItIsClosed) {
    TestServer host({.parties = {.max_parties = 0}});
    const std::string own = host.parties().open_own();
    host.stop();
    host.start();
    EXPECT_EQ(host.parties().open_own(), own);
    host.advance(24h);
    host.parties().expire();
    Guest sam(Browser(host), pass_for(host, own), "Sam");
    sam.state();
    host.parties().close_own();
    EXPECT_EQ(sam.close_code(), code(CloseReason::NoSuchRoom));
    EXPECT_EQ(enter_code(Browser(host), own).status, 404);
}

TEST(PartyCode, IsTakenHoweverItIsTyped) {
    const TestServer host(open_to_anyone);
    const auto [digits, pass] = start_party(Browser(host));
    std::string dashed = parties::spoken(digits);
    std::ranges::replace(dashed, ' ', '-');
    std::string wide;
    for (const char digit : digits) wide.append("\xef\xbc").push_back(static_cast<char>(0x90 + digit - '0'));
    for (const std::string& typed : {digits, parties::spoken(digits), dashed, wide, " " + digits + "\n",
                                     parties::link_to("http://192.168.1.20:8080/", digits) + '.'})
        EXPECT_EQ(pass_for(host, typed), pass) << typed;
    for (const std::string& typed : {std::string(), digits.substr(1), digits + '0', std::string("\xff#\xc3")})
        EXPECT_THAT(enter_code(Browser(host), typed), testing::FieldsAre(400, testing::_, HasSubstr("nine digits")));
}

TEST(PartyCode, WrongOnesAreLimitedAndARightOneBuysNoMore) {
    TestServer host({.trusted_proxies = {server::parse_network("127.0.0.1").value()},
                     .party_starters = server::PartyStarters::Anyone});
    const Browser typist(host);
    const std::string right = start_party(typist).code;
    for (int wrong = 0; wrong < parties::Directory::max_wrong_codes_per_minute; ++wrong) {
        EXPECT_EQ(enter_code(typist, right).status, 200);
        EXPECT_EQ(enter_code(typist, other_code(right, wrong)).status, 404);
    }
    EXPECT_EQ(enter_code(typist, other_code(right, 99)).status, 429);
    EXPECT_EQ(enter_code(typist, right).status, 429);

    Browser elsewhere(host);
    elsewhere.extra_headers = "X-Forwarded-For: 192.0.2.7\r\n";
    EXPECT_EQ(enter_code(elsewhere, right).status, 200);
    host.advance(1min);
    EXPECT_EQ(enter_code(typist, right).status, 200);
}

TEST(PartyCode, WrongOnesFromAllOfAnIpv6SiteCountTogether) {
    const TestServer host({.trusted_proxies = {server::parse_network("127.0.0.1").value()}});
    const auto guess_from = [&](const std::string& address) {
        Browser guesser(host);
        guesser.extra_headers = "X-Forwarded-For: " + address + "\r\n";
        return enter_code(guesser, "123456789").status;
    };
    for (int subnet = 0; subnet < parties::Directory::max_wrong_codes_per_minute; ++subnet)
        EXPECT_EQ(guess_from("2001:db8:1:" + std::to_string(subnet) + "::1"), 404);
    EXPECT_EQ(guess_from("2001:db8:1:ffff::1"), 429);
    EXPECT_EQ(guess_from("2001:db8:2::1"), 404);
}

TEST(PartyCode, WrongOnesFromOneIpv6SiteAreCountedTogether) {
    const TestServer host({.trusted_proxies = {server::parse_network("127.0.0.1").value()}});
    const auto status_from = [&](const std::string& address) {
        Browser typist(host);
        typist.extra_headers = "X-Forwarded-For: " + address + "\r\n";
        return enter_code(typist, "123456789").status;
    };
    for (int subnet = 0; subnet < parties::Directory::max_wrong_codes_per_minute; ++subnet)
        EXPECT_EQ(status_from(std::format("2001:db8:1:{}::1", subnet)), 404);
    EXPECT_EQ(status_from("2001:db8:1:ffff::1"), 429);
    EXPECT_EQ(status_from("2001:db8:2::1"), 404);
}

TEST(PartyInvitation, LeadsToWhereFriendsCanReachTheSite) {
    const TestServer host(open_to_anyone);
    host.store().set_site_url("http://192.168.1.20:8080/");
    Browser sam(host);
    const auto [digits, pass] = start_party(sam);
    sam.extra_headers = "Origin: http://localhost\r\n";
    Json invitation = Json::parse(sam.post("/api/party/invitation", {{"pass", pass}}).body);
    EXPECT_EQ(invitation["link"], "http://192.168.1.20:8080/party#" + digits);
    EXPECT_EQ(invitation["code"], parties::spoken(digits));
    EXPECT_EQ(invitation["isLocal"], false);
    EXPECT_EQ(invitation["qr"].size(), invitation["qr"][0].get<std::string>().size());

    host.store().set_site_url("http://127.0.0.1:8080/");
    EXPECT_EQ(Json::parse(sam.post("/api/party/invitation", {{"pass", pass}}).body)["isLocal"], true);
    EXPECT_EQ(sam.post("/api/party/invitation", {{"pass", digits}}).status, 404);
}

TEST(Nickname, MustBeShortAndVisibleWhereverItIsGiven) {
    const TestServer host(open_to_anyone);
    const auto [digits, pass] = start_party(Browser(host));
    for (const std::string name :
         {"", "  ", "a\nb", "\x1b[2J", "Sam\u202e", "\u200b", "\xff", "twenty-one characters"}) {
        SCOPED_TRACE(name);
        EXPECT_THAT(enter_code(Browser(host), digits, name),
                    testing::FieldsAre(400, testing::_, HasSubstr("A nickname")));
        EXPECT_EQ(Browser(host).post("/api/party/start", {{"name", name}}).status, 400);
        EXPECT_EQ(Guest(Browser(host), pass, name).handshake().status, 400);
    }
    EXPECT_EQ(enter_code(Browser(host), digits, "ÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅÅ").status, 200);
}

TEST(Nickname, StaysTextAndIsToldFromOneLikeIt) {
    const TestServer host(open_to_anyone);
    const std::string pass = start_party(Browser(host)).pass;
    const std::string markup = R"(<b>"},\&amp;%00)";
    std::deque<Guest> guests;
    for (const std::string& name : {markup, std::string("Sam"), std::string("Sam"), std::string("SÁM")})
        guests.emplace_back(Browser(host), pass, name, std::to_string(guests.size())).report("welcome");
    const Json party = guests.back().state_with_members(4);
    std::vector<std::string> names;
    for (const Json& member : party["members"]) names.push_back(member["name"]);
    EXPECT_THAT(names, testing::ElementsAre(markup, "Sam", "Sam (2)", "SÁM (3)"));
}

TEST(PartySocket, SaysWhyItCannotJoin) {
    const TestServer host(open_to_anyone);
    const Browser browser(host);
    const std::string pass = start_party(browser).pass;
    EXPECT_EQ(Guest(browser, pass, "Sam", "", parties::protocol_version + 1).close_code(), code(CloseReason::Reload));
    EXPECT_EQ(Socket(browser, "/api/party/socket?version=1&name=Sam").handshake().status, 400);
    const std::string short_key = "Sec-WebSocket-Protocol: party, " + pass + ", 1234\r\n";
    EXPECT_EQ(Socket(browser, "/api/party/socket?version=1&name=Sam", short_key).handshake().status, 400);

    Guest first(browser, pass, "Sam");
    EXPECT_EQ(header_value(first.handshake().headers, "Sec-WebSocket-Protocol"), "party");
    first.state();
    Guest second(browser, pass, "Sam");
    EXPECT_EQ(first.close_code(), code(CloseReason::TakenOver));
    second.say({{"type", "chat"}});
    EXPECT_EQ(second.close_code(), code(CloseReason::Misbehaved));
}

TEST(PartyExpiry, ComesAnHourAfterItsLastUse) {
    TestServer host(open_to_anyone);
    const Browser browser(host);
    const Invitation unused = start_party(browser);
    const Invitation used = start_party(browser);
    host.advance(59min);
    Guest sam(browser, used.pass, "Sam");
    sam.state();
    host.parties().expire();
    EXPECT_EQ(enter_code(browser, unused.code).status, 200);

    host.advance(2min);
    host.parties().expire();
    EXPECT_EQ(enter_code(browser, unused.code).status, 404);
    EXPECT_EQ(Guest(browser, unused.pass, "Sam").close_code(), code(CloseReason::NoSuchRoom));
    EXPECT_EQ(enter_code(browser, used.code).status, 200);

    host.advance(1h);
    EXPECT_EQ(sam.close_code(), code(CloseReason::Idle));
    wait_until([&] {
        host.advance(61min);
        host.parties().expire();
        return !host.store().party_with_code(used.code);
    });
}

}  // namespace
}  // namespace yard::serve
