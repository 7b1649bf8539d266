// prediction.h: a client's copy of the server's round, run ahead of it. Other cars are expected to keep their last
// inputs. At each snapshot the cars and the moving toys go back to its step, and the steps since are run again.
#pragma once

#include <deque>
#include <utility>

#include "games/rc/net/messages.h"

namespace yard::rc {

/// For the cars that this client drives.
using OwnInputs = std::array<std::optional<Input>, max_racers>;

class Prediction {
public:
    /// The venue must outlive it. Everyone has the same car.
    Prediction(const Venue& venue, Mode mode, const Entrant& car = {});

    /// For a new connection, on which the server tells everything again and may count its steps afresh.
    void restart();

    // Each returns whether the message fits the venue. None changes the round until `reconcile`.
    bool receive(Lineup lineup);
    bool receive(Tally tally);
    bool receive(const ToyChanges& changes);
    bool receive(Snapshot snapshot);

    /// Runs one new step.
    void predict(const OwnInputs& own);
    [[nodiscard]] bool has_news() const { return !snapshots_.empty(); }
    /// Takes in the snapshots that have come, and returns to the present, or to the newest if that is later.
    void reconcile();

    /// Each is given once, however often its step is run.
    [[nodiscard]] std::vector<Event> take_events() { return std::exchange(events_, {}); }

    [[nodiscard]] const Round& round() const { return round_; }
    [[nodiscard]] const Lineup& lineup() const { return lineup_; }
    /// The next to be run.
    [[nodiscard]] std::uint32_t step() const { return step_; }

private:
    struct RacerState {
        CarState car;
        Recovery recovery;
        CircuitPlace place;
    };

    /// What was predicted for a snapshot's step, which stands in for whatever that snapshot has no room for.
    struct Frame {
        std::uint32_t step;
        std::array<std::optional<RacerState>, max_racers> racers;
        std::vector<physics::BodyState> toys;
    };

    struct Announcement {
        std::uint32_t step;
        Event event;
    };

    void run_step();
    void remember();
    void rewind(std::uint32_t step);
    void apply(const Snapshot& snapshot);
    void restore_toy(std::size_t toy, const physics::BodyState& state);
    void announce(const Event& event);

    Round round_;
    Entrant car_;
    std::uint32_t step_ = 0;
    std::deque<Frame> frames_;
    std::deque<OwnInputs> own_inputs_;
    std::uint32_t own_inputs_from_ = 0;
    std::deque<Announcement> announced_;
    std::vector<Event> events_;

    // From the server.
    Lineup lineup_;
    std::optional<Tally> tally_;
    std::vector<std::optional<Pose>> rests_;  ///< By toy. None while it moves.
    Inputs expected_inputs_;
    std::deque<Snapshot> snapshots_;
};

}  // namespace yard::rc
