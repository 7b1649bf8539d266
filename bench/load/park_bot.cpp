#include "park_bot.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "engine/net/race_messages.h"
#include "games/park/sim/attempt.h"

namespace yard::bench {
namespace {

/// All bots share one clock, so a pose tells how long it has been on its way.
std::int64_t clock_ms(WallTime time) {
    static const WallTime start = time;
    return std::chrono::round<std::chrono::milliseconds>(time - start).count();
}

std::vector<net::RunPart> upload_of(Replay run) {
    run.track.clear();
    return net::parts_of(encode(run));
}

}  // namespace

void ParkBot::follow_round(const nlohmann::json& round) {
    if (!playing_since_ && round.at("phase") == "playing") playing_since_ = Clock::now();
    for (const nlohmann::json& entrant : round.at("entrants")) {
        if (run_sent_ && entrant.at("id") == id() && entrant.at("hasFinished") && !std::exchange(is_run_counted_, true))
            ++guest().tally->runs[(Clock::now() - *run_sent_) / std::chrono::milliseconds(1)];
    }
}

void ParkBot::leave_round() {
    if (!is_run_counted_) ++guest().tally->runs_not_counted;
}

void ParkBot::hear_match(std::string_view bytes, WallTime time) {
    const std::optional<net::RaceMessage> message = net::decode_race_message(bytes);
    if (!message) throw std::runtime_error("the server sent what is no message");
    if (std::holds_alternative<net::RaceWelcome>(*message)) {
        is_in_race_ = true;
        send(to_match(net::encode(net::VehicleChoice{})));
    } else if (const auto* poses = std::get_if<net::Poses>(&*message)) {
        for (const auto& [racer, pose] : poses->entries) {
            if (racer != id()) ++guest().tally->poses[clock_ms(time) - pose.time_ms];
        }
    }
}

std::string ParkBot::drive() {
    if (!is_in_race_) return "";
    const Replay& run = *guest().run;
    const Clock::time_point now = Clock::now();
    const Seconds driven = now - playing_since_.value_or(now) - guest().hesitation;
    const auto step = static_cast<float>(std::max(driven.count(), 0.0) * park::steps_per_second);
    const Pose car = run.pose_at(step);
    const Vec3 ahead = car.rotation * z_axis;
    const auto time_ms = static_cast<std::uint32_t>(clock_ms(std::chrono::system_clock::now()));
    std::string frames = to_match(net::encode(net::CarPose{time_ms, car.position, std::atan2(ahead.x, ahead.z)}));
    if (!run_sent_ && step >= static_cast<float>(run.outcome.steps)) {
        run_sent_ = now;
        for (net::RunPart& part : upload_of(run)) frames += to_match(net::encode(std::move(part)));
    }
    return frames;
}

}  // namespace yard::bench
