// client.h: one player's end of a room, with no socket or screen. The room's bytes and the pointer go in; bytes for
// the room, cues and the scene come out. The player's own cursor is worked out here, so it never waits for the room.
#pragma once

#include <span>
#include <string_view>
#include <utility>

#include "engine/net/timeline.h"
#include "games/cursors/view/cues.h"
#include "games/cursors/view/gestures.h"
#include "games/cursors/view/status.h"

namespace yard::cursors {

class Client {
public:
    Client() = default;
    /// A sandbox is listed as the last level, but cannot be completed.
    explicit Client(bool has_sandbox) : has_sandbox_(has_sandbox) {}

    /// Returns false for what is no message of this version.
    bool receive(std::string_view bytes);
    /// The connection has gone. What was last seen stays on show, but for a vote, which cannot be answered now.
    void lose_room();

    void send(const ClientMessage& message);
    /// The present level's number proposes a restart.
    void propose_level(std::uint32_t level);
    [[nodiscard]] std::vector<std::string> take_outgoing() { return std::exchange(outgoing_, {}); }
    [[nodiscard]] std::vector<Cue> take_cues() { return std::exchange(cues_, {}); }
    /// A level that the player has seen completed since the last call, or 0.
    [[nodiscard]] std::uint32_t take_completed_level() { return std::exchange(completed_level_, 0); }
    /// How many levels there are to complete.
    [[nodiscard]] std::uint32_t puzzle_count() const { return geometry_.level_titles.size() - (has_sandbox_ ? 1 : 0); }

    void press(const Contact& contact);
    void move(const Contact& contact);
    void lift(const Contact& contact);
    /// For a cancelled touch, a window that lost focus or a menu that opened: lets go, and whistles nothing.
    void let_go();
    /// The mouse has left the view.
    void leave();
    /// Takes up a hold that the room already has for this player, as if the contact had just made it.
    void resume_hold(const Contact& contact, const CursorState& cursor);
    [[nodiscard]] bool is_idle() const { return gestures_.is_idle(); }
    [[nodiscard]] bool leads(const Contact& contact) const { return gestures_.leads(contact); }
    [[nodiscard]] bool is_tap(const Contact& contact) const { return gestures_.is_tap(contact); }

    /// Once a frame.
    void advance(double elapsed_s);

    [[nodiscard]] Camera& camera() { return camera_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    void frame_puzzle();

    /// Until then there is nothing to show.
    [[nodiscard]] bool has_scene() const { return has_scene_; }
    /// With the bodies where they are shown.
    [[nodiscard]] const Geometry& geometry() const { return geometry_; }
    /// Goes up with each geometry that arrives.
    [[nodiscard]] unsigned geometry_serial() const { return geometry_serial_; }
    /// As it is to be drawn: smoothed, and with the player's own cursor and wire end at the pointer.
    [[nodiscard]] const Snapshot& shown() const { return shown_; }
    /// How fast each body's outline is moving, in px a second.
    [[nodiscard]] std::span<const float> speeds() const { return speeds_; }
    [[nodiscard]] const Status& status() const { return status_; }
    [[nodiscard]] const std::vector<Member>& members() const { return members_; }
    /// Goes up when either of those changes.
    [[nodiscard]] unsigned status_serial() const { return status_serial_; }

    [[nodiscard]] PlayerId you() const { return own_.player; }
    [[nodiscard]] bool is_watching() const { return you() == Welcome::watcher; }
    [[nodiscard]] const std::optional<Target>& held() const { return own_.held; }
    [[nodiscard]] std::optional<Vec2> pointer() const { return pointer_; }
    [[nodiscard]] bool shows_own_cursor() const { return is_pointer_in_view_ || own_.held; }
    /// What a press would take.
    [[nodiscard]] std::optional<Target> hovered() const;

private:
    /// A wire end just let go, which is shown where it will be until the room has caught up.
    struct DroppedEnd {
        std::uint32_t index;
        WireEnd end;
        std::uint32_t last_tick;
    };

    void handle(const Welcome& welcome);
    void handle(Roster& roster);
    void handle(Geometry& geometry);
    void handle(const LevelLoaded& loaded);
    void handle(Snapshot& snapshot);
    void handle(const VoteFailed& vote);

    void aim(const Contact& contact);
    void drop_hold();
    void release();
    void whistle(const Contact& contact);
    void check_hold(const Snapshot& snapshot);

    void show(float elapsed_s);
    void show_others(float elapsed_s);
    void show_own();

    bool has_sandbox_ = false;
    bool is_connected_ = false;
    std::vector<Member> members_;
    Geometry geometry_;
    unsigned geometry_serial_ = 0;
    net::Timeline<Snapshot> timeline_{/*max_lag_ticks=*/10};
    Status status_;
    unsigned status_serial_ = 0;
    std::uint32_t completed_level_ = 0;
    std::optional<VoteFailed> failed_vote_;
    int failed_vote_ticks_left_ = 0;  ///< For which it is still shown.
    CueFinder cue_finder_;

    Camera camera_;
    Gestures gestures_;
    std::optional<Vec2> pixel_;  ///< Of the mouse or finger that the cursor is under.
    std::optional<Vec2> pointer_;
    bool is_pointer_in_view_ = true;
    CursorState own_;
    int unconfirmed_ticks_ = 0;  ///< For which snapshots have lacked the hold that was predicted.
    std::optional<DroppedEnd> dropped_end_;
    std::deque<double> whistle_times_s_;
    double seconds_since_move_ = 0;

    bool has_scene_ = false;
    Snapshot shown_;
    std::vector<float> speeds_;
    std::vector<std::string> outgoing_;
    std::vector<Cue> cues_;
};

}  // namespace yard::cursors
