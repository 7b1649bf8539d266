// local_session.h: a mode that is played at one screen, from its briefing until the menu. Each player is the racer of
// the same number.
#pragma once

#include "games/rc/sim/field.h"
#include "games/rc/sim/runs.h"
#include "games/rc/sim/session.h"

namespace yard::rc {

class LocalSession final : public Session {
public:
    /// The venue, the registry and the field must outlive it. Without a field, all drive the buggy and nobody else
    /// races. A single-player mode waits at its briefing.
    LocalSession(const Venue& venue, Mode mode, ControllerRegistry& controllers, Field* field = nullptr);

    /// A fresh round of a mode of the same kind, single-player or not, with the same players.
    void begin(const Venue& venue, Mode mode);

    void play() override;
    void pause() override;
    int advance(double elapsed_s, std::span<const Command> commands) override;

    [[nodiscard]] PlayState state() const override { return clock_.state(); }
    [[nodiscard]] bool is_frozen() const override { return state() == PlayState::Paused; }
    [[nodiscard]] const Round& round() const override { return *round_; }
    [[nodiscard]] int steps_to_start() const override { return steps_to_start_; }
    [[nodiscard]] std::optional<std::size_t> racer_of(std::size_t player) const override;

private:
    [[nodiscard]] float blend() const override { return clock_.blend(); }
    [[nodiscard]] bool wants_split() const override;
    void on_split() override { round_->roam_together(); }
    void on_seat_change(const SeatChange& change) override;
    void on_deserted() override { pause(); }
    void on_alone(std::size_t player) override { round_->roam_alone(player); }

    void give_car(std::size_t player);
    void give_car_to_rival(std::size_t racer);
    [[nodiscard]] bool has_rival_for(std::size_t racer) const { return field_ != nullptr && racer < field_->size(); }
    void step(std::span<const Command> commands);
    void count_down();

    Field* field_;
    std::unique_ptr<Round> round_;
    std::unique_ptr<Recorder> recorder_;
    SessionClock clock_{steps_per_second};
    int steps_to_start_ = 0;
};

}  // namespace yard::rc
