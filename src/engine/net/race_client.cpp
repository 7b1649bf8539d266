#include "engine/net/race_client.h"

#include "engine/core/portable.h"
#include "engine/net/room_game.h"

namespace yard::net {
namespace {

constexpr double pose_interval_s = 1.0 / 20;

}  // namespace

bool RaceClient::receive(std::string_view bytes) {
    const std::optional<RaceMessage> message = decode_race_message(bytes);
    if (message) std::visit([this](const auto& content) { handle(content); }, *message);
    return message.has_value();
}

void RaceClient::advance(double elapsed_s, const Pose& own_car) {
    rivals_.clear();
    for (Track& track : tracks_) {
        track.timeline.advance(elapsed_s);
        if (!track.timeline.is_empty()) rivals_.push_back({track.racer, track.timeline.present().pose});
    }

    clock_s_ += elapsed_s;
    if (!welcome_ || is_watching() || clock_s_ < pose_due_s_) return;
    pose_due_s_ = std::max(pose_due_s_ + pose_interval_s, clock_s_ + pose_interval_s / 2);
    const Vec3 ahead = own_car.rotation * z_axis;
    outgoing_.push_back(encode(
        CarPose{static_cast<std::uint32_t>(clock_s_ * 1000), own_car.position, portable::atan2(ahead.x, ahead.z)}));
}

void RaceClient::finish(Replay run) {
    run.track.clear();
    run_ = encode(run);
    send_run();
}

const Rival* RaceClient::watched() const {
    if (is_watching()) return rivals_.empty() ? nullptr : &rivals_[watched_turn_ % rivals_.size()];
    const std::size_t turn = has_finished() ? watched_turn_ % (rivals_.size() + 1) : 0;
    return turn == 0 ? nullptr : &rivals_[turn - 1];
}

void RaceClient::handle(const RaceWelcome& welcome) {
    welcome_ = welcome;
    outgoing_.clear();
    if (!is_watching()) outgoing_.push_back(encode(VehicleChoice{vehicle_}));
    send_run();
}

void RaceClient::handle(const Field& field) {
    if (!welcome_) return;
    std::vector<Track> before = std::exchange(tracks_, {});
    for (const Racer& racer : field.racers) {
        if (racer.id == welcome_->you) continue;
        const auto known = std::ranges::find(before, racer.id, [](const Track& track) { return track.racer.id; });
        tracks_.push_back(known == before.end() ? Track{} : *known);
        tracks_.back().racer = racer;
    }
}

void RaceClient::handle(const Poses& poses) {
    for (const auto& [racer, pose] : poses.entries) {
        for (Track& track : tracks_) {
            if (track.racer.id != racer) continue;
            track.timeline.add(
                {pose.time_ms / 1000.0 * ticks_per_second, {pose.position, rotation_about(y_axis, pose.heading)}});
        }
    }
}

void RaceClient::send_run() {
    if (!welcome_ || is_watching() || welcome_->has_run) return;
    for (RunPart& part : parts_of(run_)) outgoing_.push_back(encode(std::move(part)));
}

}  // namespace yard::net
