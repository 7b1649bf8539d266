// online_session.h: one screen's end of a round that a server runs. It has no socket: bytes come in and go out. Each
// seat that is taken asks for a car, and a player who has none, or has finished, watches another's.
#pragma once

#include "engine/net/correction.h"
#include "engine/net/lead_clock.h"
#include "games/rc/net/prediction.h"
#include "games/rc/sim/session.h"

namespace yard::rc {

class OnlineSession final : public Session {
public:
    /// The venue and the registry must outlive it. Everyone has the same car.
    OnlineSession(const Venue& venue, Mode mode, ControllerRegistry& controllers, const Entrant& car = {});

    /// Returns false for what is no message.
    bool receive(std::string_view bytes);
    [[nodiscard]] std::vector<std::string> take_outgoing() { return std::exchange(outgoing_, {}); }

    void play() override { state_ = PlayState::Playing; }
    /// The round goes on, and this screen's cars brake.
    void pause() override { state_ = PlayState::Paused; }
    int advance(double elapsed_s, std::span<const Command> commands) override;

    /// Whether a snapshot waits for the next frame.
    [[nodiscard]] bool has_news() const { return prediction_.has_news(); }
    /// Whether anyone at the screen has a view and nothing to drive.
    [[nodiscard]] bool can_watch() const;
    /// Takes them on to the next car.
    void watch_next();

    [[nodiscard]] PlayState state() const override { return state_; }
    [[nodiscard]] bool is_frozen() const override { return false; }
    [[nodiscard]] const Round& round() const override { return prediction_.round(); }
    [[nodiscard]] int steps_to_start() const override;
    [[nodiscard]] std::optional<std::size_t> racer_of(std::size_t player) const override;
    [[nodiscard]] bool is_own(std::size_t racer) const;
    /// The round trip of that car's driver. None if they are away.
    [[nodiscard]] std::optional<int> delay_ms(std::size_t racer) const;

private:
    [[nodiscard]] Pose drawn_pose(std::size_t body) const override;
    [[nodiscard]] float blend() const override { return blend_; }
    [[nodiscard]] bool wants_split() const override;
    void on_split() override { keep_split(); }

    bool handle(const Welcome& welcome);
    bool handle(const Delays& delays);
    bool handle(Snapshot snapshot);
    bool handle(const ToyChanges& changes) { return prediction_.receive(changes); }
    bool handle(auto message) { return prediction_.receive(std::move(message)); }

    void cut_to_present();
    void step(std::span<const Command> commands, double present);
    void send_controls(double present);
    void correct();
    void assign_views();
    [[nodiscard]] bool is_seated(std::size_t player) const;
    [[nodiscard]] bool is_racing(std::size_t player) const;
    /// The first car from that number on, going round.
    [[nodiscard]] std::optional<std::size_t> car_from(std::size_t racer) const;

    Prediction prediction_;
    net::LeadClock clock_;
    std::optional<std::uint32_t> member_;
    std::optional<std::uint32_t> newest_step_;  ///< Of the snapshots on this connection.
    PlayState state_ = PlayState::Playing;
    bool is_in_step_ = false;
    float blend_ = 0;
    std::vector<net::Correction> corrections_;  ///< By body.
    std::array<TickInputs, max_seats> tick_inputs_;
    std::array<std::optional<std::size_t>, max_seats> watched_;
    Delays delays_;
    std::vector<std::string> outgoing_;
};

}  // namespace yard::rc
