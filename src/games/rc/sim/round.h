// round.h: one round of a mode, for up to four cars. A venue and one input for each car and step decide all of it; it
// has no clock of its own and knows nothing of devices.
#pragma once

#include <memory>

#include "games/rc/sim/jump.h"
#include "games/rc/sim/modes.h"
#include "games/rc/sim/recovery.h"

namespace yard::rc {

struct Event {
    enum class Kind : std::uint8_t {
        Crash,
        Knock,
        Landing,
        Bounce,  // As Impact's kinds; the amount is a speed.
        Checkpoint,
        Lap,
        Prize,
        Stunt,
        Recovered,
        Alarm,
        Count,
        Go,
        Won,
        Lost,
        Bay
    };
    Kind kind;
    std::size_t player = 0;
    float amount = 0;
    Vec3 point{0};
    const char* name = "";
};

struct Racer {
    Racer(VenueWorld& world, const Pose& start) : car(world, start), recovery(start) {}

    Car car;
    Recovery recovery;
    Jump jump;
    bool was_recovered = false;  ///< And has not touched down since.
    bool has_found_bay = false;
    int score = 0;
    int checkpoints = 0;
};

using Inputs = std::array<Input, max_players>;

/// The input that stops the car.
[[nodiscard]] Input braking(const Car& car);

class Round {
public:
    static constexpr int prize_points = 100;

    /// The venue must outlive it.
    Round(const Venue& venue, Mode mode);

    /// A fresh car at a clear start place, in place of any that the player had.
    void add_car(std::size_t player);
    void remove_car(std::size_t player) { racers_[player].reset(); }
    // From Free Driving to multiplayer and back. Everything stays where it is.
    void roam_together() { rules_ = &rules_of(Mode::Together); }
    /// This player becomes the first, and the only one.
    void roam_alone(std::size_t player);

    /// Valid until the next step.
    std::span<const Event> step(const Inputs& inputs);

    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] const VenueWorld& world() const { return world_; }
    /// Null if the player has no car.
    [[nodiscard]] const Racer* racer(std::size_t player) const { return racers_[player].get(); }
    [[nodiscard]] Racer* racer(std::size_t player) { return racers_[player].get(); }
    [[nodiscard]] bool is_prize_left(std::size_t prize) const { return rules_->has_prizes && !taken_[prize]; }
    [[nodiscard]] std::optional<Vec3> next_checkpoint(const Racer& racer) const;
    [[nodiscard]] int laps_done(const Racer& racer) const;
    /// From 1; those who are level share a place.
    [[nodiscard]] int place_of(const Racer& racer) const;

    [[nodiscard]] int steps_left() const { return steps_left_; }
    [[nodiscard]] bool is_short_of_time() const { return rules_->clock_s > 0 && steps_left_ < 10 * steps_per_second; }
    [[nodiscard]] int steps_played() const { return steps_played_; }
    [[nodiscard]] bool has_ended() const { return has_ended_; }
    /// None if time ran out, or in a draw.
    [[nodiscard]] std::optional<std::size_t> winner() const { return winner_; }

private:
    [[nodiscard]] Pose clear_start(std::size_t player) const;
    [[nodiscard]] bool is_live() const { return !has_ended_; }
    [[nodiscard]] float progress_of(const Racer& racer) const;
    void follow_car(std::size_t player, Input input);
    void pass_checkpoint(std::size_t player);
    void find_bay(std::size_t player);
    void collect_prizes();
    void run_clock();
    void judge();
    void end(std::optional<std::size_t> winner);

    const Rules* rules_;
    VenueWorld world_;
    std::array<std::unique_ptr<Racer>, max_players> racers_;
    std::vector<bool> taken_;
    std::vector<Event> events_;
    int steps_left_;
    int steps_played_ = 0;
    bool has_ended_ = false;
    std::optional<std::size_t> winner_;
};

}  // namespace yard::rc
