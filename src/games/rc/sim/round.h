// round.h: one round of a mode, for up to eight cars. A venue and one input for each car and step decide all of it; it
// has no clock of its own and knows nothing of devices.
#pragma once

#include <memory>

#include "games/rc/sim/circuit.h"
#include "games/rc/sim/jump.h"
#include "games/rc/sim/modes.h"
#include "games/rc/sim/recovery.h"
#include "games/rc/sim/scoreline.h"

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
        Bay,
        Goal  // The amount is the team that scored.
    };
    Kind kind;
    std::optional<std::size_t> racer;  ///< None if it is everyone's.
    float amount = 0;
    Vec3 point{0};
    const char* name = "";
};

struct Progress {
    int score = 0;
    int checkpoints = 0;
    std::optional<int> finished_at;  ///< The step of play in which it finished a race.

    bool operator==(const Progress&) const = default;
};

/// A car as it is entered for a round.
struct Entrant {
    Handling handling;
    std::uint8_t model = 0;            ///< Which car it is drawn as.
    std::optional<std::size_t> start;  ///< Its place on the grid, if that is not its own number.
    bool is_rival = false;             ///< A race does not wait for a rival to finish.
};

struct Racer : Progress {
    Racer(VenueWorld& world, const Pose& start, const Entrant& entrant)
        : car(world, start, entrant.handling), model(entrant.model), is_rival(entrant.is_rival), recovery(start) {}

    /// On a circuit. It only grows while the car goes the right way.
    [[nodiscard]] float progress_m() const {
        constexpr float beyond_any_sector_m = 2000;
        return static_cast<float>(checkpoints) * beyond_any_sector_m - place.to_checkpoint_m;
    }

    Car car;
    std::uint8_t model;
    bool is_rival;
    Recovery recovery;   ///< Unless it is on a circuit,
    CircuitPlace place;  ///< which has this instead.
    Jump jump;
    int checkpoint_at = 0;       ///< The step of play in which it passed its latest.
    bool was_recovered = false;  ///< And has not touched down since.
    bool has_found_bay = false;
};

/// How a round stands, apart from where things are.
struct Tally {
    std::array<Progress, max_racers> racers;
    std::vector<bool> taken;  ///< By prize.
    Scoreline scoreline;
    std::optional<int> ends_at;  ///< The step of play in which its clock runs out, if it has one.
    bool has_ended = false;
    std::optional<std::size_t> winner;

    bool operator==(const Tally&) const = default;
};

using Inputs = std::array<Input, max_racers>;

/// The input that stops the car.
[[nodiscard]] Input braking(const Car& car);

class Round {
public:
    enum class Role : std::uint8_t {
        Offline,
        Server,  ///< A race goes on after it is won, so that everyone gets a place.
        Client,  ///< It judges nothing: finishes, goals and the end come from the server's tally.
    };

    static constexpr int prize_points = 100;
    static constexpr int last_call_steps = 30 * steps_per_second;

    /// The venue must outlive it.
    Round(const Venue& venue, Mode mode, Role role = Role::Offline);

    /// A fresh car at a clear start place, in place of any that the racer had.
    void add_car(std::size_t index, const Entrant& entrant = {});
    /// The same, but once a race with rivals has begun, a player and a rival hand the car over where it is.
    void enter(std::size_t index, const Entrant& entrant);
    void remove_car(std::size_t index) { racers_[index].reset(); }
    // From Free Driving to multiplayer and back. Everything stays where it is.
    void roam_together() { rules_ = rules_of(Mode::Together); }
    /// This racer becomes the first, and the only one.
    void roam_alone(std::size_t index);

    /// Valid until the next step.
    std::span<const Event> step(const Inputs& inputs);

    [[nodiscard]] Tally tally() const;
    /// The tally must be of a round in the same venue.
    void restore(const Tally& tally, int steps_played);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const VenueWorld& world() const { return world_; }
    [[nodiscard]] VenueWorld& world() { return world_; }
    /// Null if there is no such car.
    [[nodiscard]] const Racer* racer(std::size_t index) const { return racers_[index].get(); }
    [[nodiscard]] Racer* racer(std::size_t index) { return racers_[index].get(); }
    [[nodiscard]] bool is_prize_left(std::size_t prize) const { return rules_.has_prizes && !taken_[prize]; }
    [[nodiscard]] std::optional<Vec3> next_checkpoint(const Racer& racer) const;
    [[nodiscard]] int laps_done(const Racer& racer) const;
    /// Whether it still takes its driver's input.
    [[nodiscard]] bool is_driving(const Racer& racer) const;
    /// From 1; those who are level share a place.
    [[nodiscard]] int place_of(std::size_t index) const;
    [[nodiscard]] const Scoreline& scoreline() const { return scoreline_; }

    [[nodiscard]] bool has_clock() const { return ends_at_.has_value(); }
    [[nodiscard]] int steps_left() const { return std::max(ends_at_.value_or(0) - steps_played_, 0); }
    [[nodiscard]] bool is_short_of_time() const { return has_clock() && steps_left() < 10 * steps_per_second; }
    [[nodiscard]] int steps_played() const { return steps_played_; }
    [[nodiscard]] bool has_ended() const { return has_ended_; }
    /// None if time ran out, or in a draw. In football, one of the winning team.
    [[nodiscard]] std::optional<std::size_t> winner() const { return winner_; }

private:
    [[nodiscard]] Pose clear_start(std::size_t index) const;
    [[nodiscard]] bool is_out_of_time() const { return has_clock() && steps_left() == 0; }
    [[nodiscard]] bool is_live() const { return !has_ended_ && !is_out_of_time(); }
    [[nodiscard]] bool has_met_target(const Racer& racer) const;
    [[nodiscard]] float progress_of(std::size_t index) const;
    void step_world();
    void follow_car(std::size_t index, Input input);
    [[nodiscard]] Circuit::Incident follow_course(std::size_t index, Input input);
    [[nodiscard]] bool has_reached_checkpoint(const Racer& racer, Circuit::Incident incident) const;
    void pass_checkpoint(std::size_t index);
    [[nodiscard]] bool waits_for_all() const { return role_ == Role::Server || rules_.has_rivals; }
    void find_bay(std::size_t index);
    void collect_prizes();
    void run_clock();
    void play_football();
    void line_up();
    void note_finishers();
    [[nodiscard]] bool is_over() const;
    [[nodiscard]] std::optional<std::size_t> leader() const;

    Rules rules_;
    Role role_;
    VenueWorld world_;
    std::array<std::unique_ptr<Racer>, max_racers> racers_;
    std::vector<bool> taken_;
    Scoreline scoreline_;
    std::vector<Event> events_;
    std::optional<int> ends_at_;
    int steps_played_ = 0;
    bool has_ended_ = false;
    std::optional<std::size_t> winner_;
};

}  // namespace yard::rc
