// session.h: a visit to a venue in real time, from a mode's card until the menu: who is playing, pauses, and the
// cameras. Destroying it leaves nothing behind.
#pragma once

#include <utility>

#include "core/fixed_step.h"
#include "games/rc/sim/chase_camera.h"
#include "games/rc/sim/runs.h"
#include "games/rc/sim/seats.h"

namespace yard::rc {

enum class Phase : std::uint8_t { Briefing, Playing, Paused, Over };

/// What one controller asks for.
struct Command {
    int controller = Controller::keyboard;
    Input input;
};

class Session {
public:
    static constexpr int result_steps = 6 * steps_per_second;

    /// The venue must outlive it. A single-player mode waits at its briefing.
    Session(const Venue& venue, Mode mode, std::vector<Controller> pads);

    void play();
    void pause();
    /// A fresh round of a mode of the same kind, single-player or not, with the same players.
    void begin(Mode mode);

    /// All the pads that can be read.
    void set_pads(std::vector<Controller> pads);
    /// In multiplayer, whether the keyboard has a car of its own.
    void seat_keyboard(bool is_wanted);

    /// Runs the steps that this much real time asks for, and returns how many.
    int advance(double elapsed_s, std::span<const Command> commands);

    /// What has happened since it was last called.
    struct News {
        std::vector<Event> events;
        std::vector<SeatChange> seat_changes;
        bool became_multiplayer = false;
        std::optional<Replay> finished_run;  ///< Of a challenge.
    };
    [[nodiscard]] News take_news() { return std::exchange(news_, {}); }

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] const Round& round() const { return *round_; }
    [[nodiscard]] const Seats& seats() const { return seats_; }
    [[nodiscard]] bool is_keyboard_wanted() const { return is_keyboard_wanted_; }

    [[nodiscard]] bool drives(int controller, std::size_t player) const;

    // Where to draw things now: between the last two steps.
    [[nodiscard]] float steps_played() const;
    [[nodiscard]] Pose car_pose(std::size_t player) const;
    [[nodiscard]] Pose loose_pose(std::size_t thing) const;
    [[nodiscard]] Shot shot(std::size_t player) const;

private:
    struct Watch {
        ChaseCamera camera;
        Shot last_shot;
        Pose last_pose;
    };

    void reseat();
    void give_car(std::size_t player);
    void watch_afresh(std::size_t player);
    [[nodiscard]] Inputs inputs_from(std::span<const Command> commands) const;
    void step(const Inputs& inputs);
    void move_cameras();
    void wait_out_result();
    void remember_poses();

    const Venue* venue_;
    std::unique_ptr<Round> round_;
    std::unique_ptr<Recorder> recorder_;
    std::array<std::unique_ptr<Watch>, max_players> watches_;
    std::vector<Pose> last_loose_;
    std::vector<Controller> pads_;
    Seats seats_;
    bool is_keyboard_wanted_ = false;
    Phase phase_ = Phase::Briefing;
    FixedStep clock_{steps_per_second};
    int steps_since_end_ = 0;
    News news_;
};

}  // namespace yard::rc
