// session.h: one mode in real time, from its briefing until the menu: the players, the countdown, pauses and cameras.
#pragma once

#include <utility>

#include "engine/play/session_clock.h"
#include "games/rc/sim/chase_camera.h"
#include "games/rc/sim/runs.h"
#include "games/rc/sim/seats.h"

namespace yard::rc {

/// What one controller asks for.
struct Command {
    int controller = Controller::keyboard;
    Input input;
};

class Session {
public:
    static constexpr int countdown_steps = 3 * steps_per_second;

    /// The venue and the registry must outlive it. A single-player mode waits at its briefing.
    Session(const Venue& venue, Mode mode, ControllerRegistry& controllers);

    void play();
    void pause();
    void toggle_pause() { state() == PlayState::Playing ? pause() : play(); }
    /// A fresh round of a mode of the same kind, single-player or not, with the same players.
    void begin(Mode mode);

    /// Call whenever the controllers have changed.
    void reseat();
    /// Call when a pad gives input.
    void on_pad_input(int pad);
    /// Frees a seat in multiplayer. Its controller stays out until it is admitted.
    void drop(std::size_t player);
    void admit(int controller);

    /// Runs the steps that this much real time asks for, and returns how many.
    int advance(double elapsed_s, std::span<const Command> commands);

    /// What has happened since it was last taken.
    struct Updates {
        std::vector<Event> events;
        std::vector<SeatChange> seat_changes;
        bool became_multiplayer = false;
        bool became_single_player = false;
        std::optional<Replay> finished_run;  ///< Of a challenge.
    };
    [[nodiscard]] Updates take_updates() { return std::exchange(updates_, {}); }

    [[nodiscard]] PlayState state() const { return clock_.state(); }
    [[nodiscard]] const Round& round() const { return *round_; }
    [[nodiscard]] const Seats& seats() const { return seats_; }
    /// The round stands still until then, so a countdown is no part of a run.
    [[nodiscard]] int steps_to_start() const { return steps_to_start_; }

    // Where to draw things now: between the last two steps.
    [[nodiscard]] float steps_played() const;
    [[nodiscard]] Pose car_pose(std::size_t player) const;
    [[nodiscard]] Pose loose_pose(std::size_t thing) const;
    [[nodiscard]] Shot shot(std::size_t player) const;

private:
    struct PlayerView {
        ChaseCamera camera;
        Shot last_shot;
        Pose last_pose;
    };

    void split();
    void apply(const SeatChange& change);
    void drive_alone();
    void give_car(std::size_t player);
    void reset_view(std::size_t player);
    [[nodiscard]] Inputs inputs_from(std::span<const Command> commands) const;
    void step(Inputs inputs);
    void count_down();
    void move_cameras();
    void remember_poses();

    const Venue* venue_;
    std::unique_ptr<Round> round_;
    std::unique_ptr<Recorder> recorder_;
    std::array<std::unique_ptr<PlayerView>, max_players> views_;
    std::vector<Pose> last_loose_;
    ControllerRegistry* controllers_;
    Seats seats_;
    bool has_split_by_itself_ = false;  ///< A second pad turned Free Driving into multiplayer, unasked.
    SessionClock clock_{steps_per_second};
    int steps_to_start_ = 0;
    Updates updates_;
};

}  // namespace yard::rc
