#include <format>

#include <gmock/gmock.h>

#include "apps/serve/guest.h"

namespace yard::serve {
namespace {

const std::string screen_key(22, 's');
const std::string phone_key(22, 'p');

Socket pad_socket(const Browser& browser, const std::string& subprotocols, int version = 1) {
    return {browser, std::format("/api/pads/socket?version={}", version),
            std::format("Sec-WebSocket-Protocol: {}\r\n", subprotocols)};
}

Json pad_invitation(Browser browser) {
    return Json::parse(browser.post("/api/pads/invitation", {{"key", screen_key}}).body);
}

std::string as_phone(const Browser& browser) {
    return std::format("phone, {}, {}", phone_key, pad_invitation(browser).at("code").get<std::string>());
}

/// Skips messages until one starts so, and gives the rest of it.
std::string next_starting(Socket& socket, const std::string& start) {
    while (const std::optional<std::string> bytes = socket.next_bytes()) {
        if (bytes->starts_with(start)) return bytes->substr(start.size());
    }
    throw std::runtime_error("The socket closed.");
}

/// Gives the phone's id.
std::string pass_a_press_and_a_note(const TestServer& host, const std::string& phone_protocols) {
    const Browser browser(host);
    Socket phone = pad_socket(browser, phone_protocols);
    Socket screen = pad_socket(browser, "screen, " + screen_key);
    next_starting(phone, {'\0', '\1'});  // Its screen is there.
    phone.send_bytes("xy");
    const std::string press = next_starting(screen, "\1");
    EXPECT_THAT(press, testing::EndsWith("xy"));
    std::string id = press.substr(0, press.size() - 2);
    screen.send_bytes(id + "P1");
    EXPECT_EQ(next_starting(phone, "\1"), "P1");
    return id;
}

TEST(PhonePads, NeedNoSignInAndFindTheirScreenAgainAfterARestart) {
    TestServer host;
    const std::string phone = as_phone(Browser(host));
    const std::string id = pass_a_press_and_a_note(host, phone);
    host.stop();
    host.start();
    EXPECT_EQ(pass_a_press_and_a_note(host, phone), id);
}

TEST(PhonePads, TheLinkHasTheCodeAfterAHashAndSaysIfItIsOnlyLocal) {
    const TestServer host;
    for (const auto& [site, is_local] :
         {std::pair{"http://localhost:8080/games/", true}, {"http://10.0.0.2/", false}}) {
        host.store().set_site_url(site);
        const Json invitation = pad_invitation(Browser(host));
        EXPECT_EQ(invitation["link"], std::format("{}pad#{}", site, invitation["code"].get<std::string>()));
        EXPECT_EQ(invitation["isLocal"], is_local);
    }
}

TEST(PhonePads, AQuietSocketIsStillSpokenToAndHearsWhenTheServerStops) {
    TestServer host;
    Socket screen = pad_socket(Browser(host), "screen, " + screen_key);
    for (int report = 0; report < 2; ++report) EXPECT_EQ(screen.next_bytes(), std::string(1, '\0'));
    const std::jthread stopping([&] { host.stop(); });
    EXPECT_EQ(screen.close_code(), server::going_away);
}

TEST(PhonePads, BadRequestsAreRefusedWithAReason) {
    const TestServer host;
    Browser browser(host);
    EXPECT_EQ(browser.post("/api/pads/invitation", {{"key", "short"}}).status, 400);
    for (const std::string& offered : {std::string("screen, short"), "phone, " + phone_key,
                                       "phone, " + phone_key + ", nonsense", "party, " + screen_key})
        EXPECT_EQ(pad_socket(browser, offered).handshake().status, 400) << offered;
    EXPECT_EQ(pad_socket(browser, as_phone(browser), 0).close_code(), code(net::CloseReason::Reload));

    Socket phone = pad_socket(browser, as_phone(browser));
    phone.send_bytes("garbage");
    EXPECT_EQ(phone.close_code(), code(net::CloseReason::Misbehaved));

    browser.extra_headers = "Origin: https://elsewhere.example\r\n";
    EXPECT_EQ(pad_socket(browser, "screen, " + screen_key).handshake().status, 403);
}

}  // namespace
}  // namespace yard::serve
