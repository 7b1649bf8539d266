#include "party_bot.h"

#include <algorithm>
#include <format>

#include <nlohmann/json.hpp>

#include "engine/net/race_messages.h"
#include "games/park/sim/attempt.h"
#include "server/parties/protocol.h"

namespace yard::bench {
namespace {

using nlohmann::json;
using parties::Channel;

/// All bots share one clock, so a pose tells how long it has been on its way.
std::int64_t clock_ms(WallTime time) {
    static const WallTime start = time;
    return std::chrono::round<std::chrono::milliseconds>(time - start).count();
}

JoinRequest join_request_for(const Guest& guest) {
    return {.port = guest.port,
            .target = std::format("/api/party/socket?name=Guest{}&version={}", guest.number, parties::protocol_version),
            .headers = std::format("Sec-WebSocket-Protocol: party, {}, {:024}\r\n", guest.pass, guest.number)};
}

std::string frame_on(Channel channel, std::string_view bytes) {
    return bytes_of(test::Frame{.payload = parties::framed(channel, bytes)});
}

std::string command(const json& content) { return frame_on(Channel::Party, content.dump()); }
std::string to_race(net::RacerMessage message) { return frame_on(Channel::Match, net::encode(std::move(message))); }

std::string upload_of(Replay run) {
    run.track.clear();
    std::string frames;
    for (net::RunPart& part : net::parts_of(encode(run))) frames += to_race(std::move(part));
    return frames;
}

}  // namespace

PartyBot::PartyBot(Guest guest) : Bot(join_request_for(guest)), guest_(std::move(guest)) {
    ++guest_.tally->pages_opened;
}

std::string PartyBot::take_turn(float /*seconds*/) {
    if (is_in_race_) return drive();
    if (!is_to_start_ || Clock::now() < opened_ + guest_.rest) return "";
    is_to_start_ = false;
    return command({{"type", "start"}, {"game", "park"}, {"level", guest_.level}});
}

void PartyBot::hear(std::string_view bytes, WallTime time) {
    if (has_party_moved_on_) return;
    const auto channel = static_cast<Channel>(bytes.at(0));
    bytes.remove_prefix(1);
    if (channel == Channel::Level) return send(command({{"type", "ready"}, {"round", guest_.round}}));
    if (channel != Channel::Party) return hear_race(bytes, time);
    const json report = json::parse(bytes);
    if (report.at("type") == "welcome") id_ = report.at("you");
    if (report.at("type") == "state") follow(report);
    if (report.at("type") == "refusal") throw std::runtime_error("a leader was refused: " + report.dump());
}

void PartyBot::follow(const json& state) {
    const bool is_leader = state.at("leader") == id_;
    const std::uint32_t number = state.contains("round") ? state["round"].at("number").get<std::uint32_t>() : 0;
    if (std::exchange(guest_.round, number) != number) {
        has_party_moved_on_ = true;
        if (number == 0 && is_leader) ++guest_.tally->rounds_ended;
        if (number == 0 && !is_run_counted_) ++guest_.tally->runs_not_counted;
        return;
    }
    if (number == 0) {
        // Once the rest is over it may have asked already.
        is_to_start_ |= is_leader && Clock::now() < opened_ + guest_.rest;
        return;
    }
    if (!std::exchange(has_asked_for_level_, true)) send(command({{"type", "fetchLevel"}}));
    if (!playing_since_ && state["round"].at("phase") == "playing") playing_since_ = Clock::now();
    for (const json& entrant : state["round"].at("entrants")) {
        if (run_sent_ && entrant.at("id") == id_ && entrant.at("hasFinished") && !std::exchange(is_run_counted_, true))
            ++guest_.tally->runs[(Clock::now() - *run_sent_) / std::chrono::milliseconds(1)];
    }
}

void PartyBot::hear_race(std::string_view bytes, WallTime time) {
    const std::optional<net::RaceMessage> message = net::decode_race_message(bytes);
    if (!message) throw std::runtime_error("the server sent what is no message");
    if (std::holds_alternative<net::RaceWelcome>(*message)) {
        is_in_race_ = true;
        send(to_race(net::VehicleChoice{}));
    } else if (const auto* poses = std::get_if<net::Poses>(&*message)) {
        for (const auto& [racer, pose] : poses->entries) {
            if (racer != id_) ++guest_.tally->poses[clock_ms(time) - pose.time_ms];
        }
    }
}

std::string PartyBot::drive() {
    const Clock::time_point now = Clock::now();
    const Seconds driven = now - playing_since_.value_or(now) - guest_.hesitation;
    const auto step = static_cast<float>(std::max(driven.count(), 0.0) * park::steps_per_second);
    const Pose car = guest_.run->pose_at(step);
    const Vec3 ahead = car.rotation * z_axis;
    const auto time_ms = static_cast<std::uint32_t>(clock_ms(std::chrono::system_clock::now()));
    std::string frames = to_race(net::CarPose{time_ms, car.position, std::atan2(ahead.x, ahead.z)});
    if (!run_sent_ && step >= static_cast<float>(guest_.run->outcome.steps)) {
        run_sent_ = now;
        frames += upload_of(*guest_.run);
    }
    return frames;
}

}  // namespace yard::bench
