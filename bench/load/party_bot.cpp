#include "party_bot.h"

#include <format>

#include <nlohmann/json.hpp>

#include "server/parties/protocol.h"

namespace yard::bench {
namespace {

using nlohmann::json;
using parties::Channel;

JoinRequest join_request_for(const Guest& guest) {
    return {.port = guest.port,
            .target = std::format("/api/party/socket?name=Guest{}&version={}", guest.number, parties::protocol_version),
            .headers = std::format("Sec-WebSocket-Protocol: party, {}, {:024}\r\n", guest.pass, guest.number)};
}

std::string frame_on(Channel channel, std::string_view bytes) {
    return bytes_of(test::Frame{.payload = parties::framed(channel, bytes)});
}

}  // namespace

PartyBot::PartyBot(Guest guest) : Bot(join_request_for(guest)), guest_(std::move(guest)) {
    ++guest_.tally->pages_opened;
}

std::string PartyBot::command(const json& content) { return frame_on(Channel::Party, content.dump()); }
std::string PartyBot::to_match(std::string_view bytes) { return frame_on(Channel::Match, bytes); }

std::string PartyBot::take_turn(float /*seconds*/) {
    if (!is_to_start_ || Clock::now() < opened_ + guest_.rest) return drive();
    is_to_start_ = false;
    return command({{"type", "start"}, {"game", guest_.game}, {"level", guest_.level}});
}

void PartyBot::hear(std::string_view bytes, WallTime time) {
    if (has_party_moved_on_) return;
    const auto channel = static_cast<Channel>(bytes.at(0));
    bytes.remove_prefix(1);
    if (channel == Channel::Level) return send(command({{"type", "ready"}, {"round", guest_.round}}));
    if (channel != Channel::Party) return hear_match(bytes, time);
    const json report = json::parse(bytes);
    if (report.at("type") == "welcome") id_ = report.at("you");
    if (report.at("type") == "state") follow(report);
    if (report.at("type") == "refusal") throw std::runtime_error("a leader was refused: " + report.dump());
}

void PartyBot::follow(const json& state) {
    is_leader_ = state.at("leader") == id_;
    const std::uint32_t number = state.contains("round") ? state["round"].at("number").get<std::uint32_t>() : 0;
    if (const std::uint32_t before = std::exchange(guest_.round, number); before != number) {
        has_party_moved_on_ = true;
        if (before != 0 && is_leader_) ++guest_.tally->rounds_ended;
        if (before != 0) leave_round();
        return;
    }
    if (number == 0) {
        // Once the rest is over it may have asked already.
        is_to_start_ |= is_leader_ && Clock::now() < opened_ + guest_.rest;
        return;
    }
    if (!std::exchange(has_asked_for_level_, true)) send(command({{"type", "fetchLevel"}}));
    follow_round(state["round"]);
}

}  // namespace yard::bench
