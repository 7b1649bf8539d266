// race_client.h: one player's end of a race, with no socket. It follows the player's own car and never steers it.
#pragma once

#include <span>
#include <utility>

#include "engine/net/race_messages.h"
#include "engine/net/timeline.h"
#include "engine/play/replay.h"

namespace yard::net {

/// Another player's car, where it is to be drawn.
struct Rival {
    Racer racer;
    Pose pose;
};

class RaceClient {
public:
    explicit RaceClient(std::string vehicle = {}) : vehicle_(std::move(vehicle)) {}

    /// Returns false for what is no message.
    bool receive(std::string_view bytes);
    /// Once a frame.
    void advance(double elapsed_s, const Pose& own_car);
    /// Sends the run that is to count, and again after any reconnection until the server has it.
    void finish(Replay run);
    [[nodiscard]] std::vector<std::string> take_outgoing() { return std::exchange(outgoing_, {}); }

    [[nodiscard]] std::span<const Rival> rivals() const { return rivals_; }
    [[nodiscard]] bool is_watching() const { return welcome_ && welcome_->is_watching; }
    [[nodiscard]] bool has_finished() const { return !run_.empty(); }
    /// The car that the camera follows, for someone who is watching or has finished. Null for their own.
    [[nodiscard]] const Rival* watched() const;
    void watch_next() { ++watched_turn_; }

private:
    struct Sample {
        double tick;
        Pose pose;

        /// A car that has been put back at the start is not seen to fly there.
        friend Sample interpolate(const Sample& earlier, const Sample& later, float share) {
            const auto most_m = static_cast<float>(later.tick - earlier.tick + 1);
            const bool has_jumped = glm::distance(earlier.pose.position, later.pose.position) > most_m;
            return has_jumped ? later : Sample{later.tick, yard::interpolate(earlier.pose, later.pose, share)};
        }
    };

    struct Track {
        Racer racer;
        /// A pose crosses the network twice, so it has twice a snapshot's jitter. Nobody acts on it, so it can wait.
        Timeline<Sample> timeline{/*max_lag_ticks=*/20, /*margin_ticks=*/2.5};
    };

    void handle(const RaceWelcome& welcome);
    void handle(const Field& field);
    void handle(const Poses& poses);
    void send_run();

    std::string vehicle_;
    std::string run_;
    std::optional<RaceWelcome> welcome_;
    std::vector<Track> tracks_;
    std::vector<Rival> rivals_;
    std::size_t watched_turn_ = 0;
    double clock_s_ = 0;
    double pose_due_s_ = 0;
    std::vector<std::string> outgoing_;
};

}  // namespace yard::net
