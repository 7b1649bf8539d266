// session.h: a round in real time, as one screen has it: who sits where, and what each of them sees. A player is one of
// the screen's seats, and a racer is one of the round's cars. LocalSession and OnlineSession run the round.
#pragma once

#include <utility>

#include "engine/play/replay.h"
#include "engine/play/session_clock.h"
#include "games/rc/sim/chase_camera.h"
#include "games/rc/sim/livery.h"
#include "games/rc/sim/round.h"
#include "games/rc/sim/seats.h"

namespace yard::rc {

/// What one controller asks for.
struct Command {
    int controller = Controller::keyboard;
    Input input;
};

using SeatInputs = std::array<Input, max_seats>;

class Session {
public:
    static constexpr int countdown_steps = 3 * steps_per_second;

    virtual ~Session() = default;
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    virtual void play() = 0;
    virtual void pause() = 0;
    void toggle_pause() { state() == PlayState::Playing ? pause() : play(); }

    /// Call whenever the controllers have changed.
    void reseat();
    /// Call when a pad gives input.
    void on_pad_input(int pad);
    /// Frees a seat of a shared screen. Its controller stays out until it is admitted.
    void drop(std::size_t player);
    void admit(int controller);

    /// Runs the steps that this much real time asks for, and returns how many.
    virtual int advance(double elapsed_s, std::span<const Command> commands) = 0;

    /// What has happened since it was last taken.
    struct Updates {
        std::vector<Event> events;
        std::vector<SeatChange> seat_changes;
        bool became_multiplayer = false;
        bool became_single_player = false;
        std::optional<Replay> finished_run;  ///< Of a challenge.
    };
    [[nodiscard]] Updates take_updates() { return std::exchange(updates_, {}); }

    [[nodiscard]] virtual PlayState state() const = 0;
    /// Whether time stands still in it.
    [[nodiscard]] virtual bool is_frozen() const = 0;
    [[nodiscard]] virtual const Round& round() const = 0;
    /// The round stands still until then, so a countdown is no part of a run.
    [[nodiscard]] virtual int steps_to_start() const = 0;
    [[nodiscard]] const Seats& seats() const { return seats_; }
    /// The car that the player drives, if any.
    [[nodiscard]] virtual std::optional<std::size_t> racer_of(std::size_t player) const = 0;
    /// The car that the player's camera follows. Without one they have no view.
    [[nodiscard]] std::optional<std::size_t> racer_seen_by(std::size_t player) const;
    [[nodiscard]] const Liveries& liveries() const { return liveries_; }
    /// Its livery's, or its team's.
    [[nodiscard]] Colour colour_of(std::size_t racer) const;

    // Where to draw things now: between the last two steps.
    [[nodiscard]] float steps_played() const;
    [[nodiscard]] Pose car_pose(std::size_t racer) const { return drawn_pose(racer); }
    [[nodiscard]] Pose loose_pose(std::size_t thing) const { return drawn_pose(max_racers + thing); }
    [[nodiscard]] Shot shot(std::size_t player) const;

protected:
    /// The registry must outlive it.
    Session(ControllerRegistry& controllers, bool is_shared);

    [[nodiscard]] const ControllerRegistry& controllers() const { return *controllers_; }
    [[nodiscard]] Updates& updates() { return updates_; }
    void set_livery(std::size_t racer, Livery livery) { liveries_[racer] = std::move(livery); }
    /// A held seat's car brakes.
    [[nodiscard]] SeatInputs inputs_from(std::span<const Command> commands) const;
    /// Call in each step.
    void count_down_holds();
    /// The screen then stays shared, whoever leaves.
    void keep_split() { has_split_by_itself_ = false; }

    /// Cuts to that car, or takes the view away.
    void point_camera(std::size_t player, std::optional<std::size_t> racer);
    /// Call after each step.
    void move_cameras();

    // A body is a racer, or from max_racers on, a loose thing.
    /// Call before the last step of a frame, and whenever the round is new.
    void remember_poses();
    [[nodiscard]] Pose pose_of(std::size_t body) const;
    [[nodiscard]] std::span<Pose> last_poses() { return last_poses_; }
    [[nodiscard]] virtual Pose drawn_pose(std::size_t body) const;

private:
    /// Its shots are from the car's place, so they go wherever the car is drawn.
    struct PlayerView {
        std::size_t racer;
        ChaseCamera camera;
        Shot shot, last_shot;
    };

    /// How far real time is into the next step, from 0 to 1.
    [[nodiscard]] virtual float blend() const = 0;
    /// Whether a screen that one player has should now be shared.
    [[nodiscard]] virtual bool wants_split() const = 0;
    virtual void on_split() = 0;
    virtual void on_seat_change(const SeatChange& /*change*/) {}
    /// Every pad that was driving has dropped out.
    virtual void on_deserted() {}
    /// The screen is no longer shared, and this player has become the first.
    virtual void on_alone(std::size_t /*player*/) {}

    void split();
    void apply(const SeatChange& change);
    void drive_alone();

    ControllerRegistry* controllers_;
    Seats seats_;
    bool has_split_by_itself_ = false;  ///< A second pad split the screen, unasked.
    std::array<std::unique_ptr<PlayerView>, max_seats> views_;
    Liveries liveries_ = numbered_liveries();
    std::vector<Pose> last_poses_;
    Updates updates_;
};

}  // namespace yard::rc
