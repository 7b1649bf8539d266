#include "apps/serve/guest.h"

#include <format>

#include "engine/core/bytes.h"

namespace yard::serve {

Invitation start_party(Browser browser) {
    const Json reply = Json::parse(browser.post("/api/party/start", {{"name", "Host"}}).body);
    return {reply.at("code"), reply.at("pass")};
}

test::Reply enter_code(Browser browser, const std::string& code, const std::string& name) {
    return browser.post("/api/party/join", {{"code", code}, {"name", name}});
}

Guest::Guest(const Browser& browser, const std::string& pass, const std::string& name, const std::string& key_seed,
             int version)
    : Socket(browser, std::format("/api/party/socket?version={}&name={}", version, server::percent_encoded(name)),
             std::format("Sec-WebSocket-Protocol: party, {}, {:022}\r\n", pass, hash_bytes(name + key_seed))) {}

void Guest::say(const Json& command) const { send_bytes(framed(parties::Channel::Party, command.dump())); }

void Guest::upload_level(std::string_view bytes) const {
    constexpr std::size_t part_bytes = 8000;
    for (std::size_t sent = 0; sent < bytes.size(); sent += part_bytes)
        send_bytes(framed(parties::Channel::Level, bytes.substr(sent, part_bytes)));
}

std::string Guest::next_on(parties::Channel channel) {
    while (const std::optional<std::string> bytes = next_bytes()) {
        if (bytes->starts_with(static_cast<char>(channel))) return bytes->substr(1);
    }
    throw_closed();
}

Json Guest::report(const std::string& type) {
    for (;;) {
        Json found = Json::parse(next_on(parties::Channel::Party));
        if (found["type"] == type) return found;
    }
}

Json Guest::state(const std::function<bool(const Json&)>& is_wanted) {
    for (;;) {
        Json found = report("state");
        if (!is_wanted || is_wanted(found)) return found;
    }
}

Json Guest::state_with_members(std::size_t count) {
    return state([&](const Json& party) { return party["members"].size() == count; });
}

Json Guest::state_in_phase(const std::string& phase) {
    return state([&](const Json& party) { return party.contains("round") && party["round"]["phase"] == phase; });
}

Json Guest::state_in_lobby() {
    return state([](const Json& party) { return !party.contains("round"); });
}

}  // namespace yard::serve
