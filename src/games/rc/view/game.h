// game.h: all that a page needs for one venue: its menu, the session in play, records and ghosts.
#pragma once

#include "engine/play/ghosts.h"
#include "games/rc/sim/local_session.h"
#include "games/rc/view/hud.h"
#include "games/rc/view/round_result.h"

namespace yard::rc {

/// An event for a sound or a rumble.
struct Cue {
    Event::Kind kind;
    std::size_t player;
    float force;  ///< 0 to 1, of an impact.
    bool is_overturned;
};

class Game {
public:
    struct Updates {
        std::vector<Cue> cues;
        std::vector<std::string> notes;  ///< Of who has joined or left, for the console.
        std::optional<Replay> won_run;
        Mode mode = Mode::Free;  ///< Of that run.
    };

    /// Games that follow one another share a registry, so that the same people play.
    Game(Venue venue, VenueScene venue_scene,
         std::shared_ptr<ControllerRegistry> controllers = std::make_shared<ControllerRegistry>(),
         Navigator::Method aim = &Navigator::aim);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Offers football. The pitch is made when it is first played on.
    void add_pitch(Setting (*make_pitch)()) { make_pitch_ = make_pitch; }
    /// Who races on its track, from the next round on. Call it at the menu.
    void set_field(std::shared_ptr<Field> field) { field_ = std::move(field); }
    /// Whether the venue has what the mode needs.
    [[nodiscard]] bool offers(Mode mode) const;
    /// From the menu. In play, a contest or the same challenge starts afresh with those who are there.
    [[nodiscard]] Result<void> start(Mode mode);
    void return_to_menu();
    /// Shows a round that a server runs, in this venue, from now on.
    void play_online(std::shared_ptr<Session> session) { online_ = std::move(session); }

    void set_pads(std::vector<Controller> pads);
    /// Call when a pad gives input.
    void on_pad_input(int pad);
    /// Call before removing a pad that was a duplicate of another, so that no seat is held for it.
    void mark_duplicate(int pad);
    /// Returns how many steps were taken.
    int advance(double elapsed_s, std::span<const Command> commands, const Display& display);
    [[nodiscard]] Updates take_updates() { return std::exchange(updates_, {}); }

    /// Takes a stored run as the mode's ghost, if it outranks the present one. Returns whether it did.
    bool offer_ghost(Mode mode, std::string_view run_bytes);
    /// The rival in the mode being played, until the menu.
    [[nodiscard]] Result<void> set_rival(std::string_view ghost_bytes);
    void set_car_model(std::optional<ImportedCar> imported) { home_.view.set_car_model(std::move(imported)); }
    void set_waiting_model(std::uint8_t model) { home_.view.set_waiting_model(model); }
    /// The run that is being raced, or null.
    [[nodiscard]] const Replay* ghost() const;
    [[nodiscard]] Records& records() { return records_; }
    [[nodiscard]] const Records& records() const { return records_; }

    [[nodiscard]] const Venue& venue() const { return home_.venue; }
    /// Null at the menu.
    [[nodiscard]] Session* session() { return online_ ? online_.get() : local_.get(); }
    [[nodiscard]] const Session* session() const { return online_ ? online_.get() : local_.get(); }
    [[nodiscard]] ControllerRegistry& controllers() const { return *controllers_; }
    [[nodiscard]] const PlayView& view() const { return place_->view; }
    /// Of one of the view's panels, straight after `advance`.
    [[nodiscard]] PanelHud hud(std::size_t panel) const;
    [[nodiscard]] const std::optional<RoundResult>& result() const { return result_; }
    [[nodiscard]] std::string_view message(std::size_t player) const;

private:
    struct Message {
        std::string text;
        int steps_left = 0;
    };

    struct Place {
        explicit Place(Setting setting);

        Venue venue;
        PlayView view;
        Navigator navigator{venue};
    };

    void announce(const Event& event);
    void handle_updates(const Display& display);
    void show_message(std::size_t player, std::string text);
    void finish_round(std::optional<Replay> run);
    void aim_arrows();
    void clear_round();
    [[nodiscard]] Ghosts& ghosts_of(Mode mode) { return ghosts_[std::to_underlying(mode)]; }

    Place home_;
    Setting (*make_pitch_)() = nullptr;
    std::unique_ptr<Place> pitch_;
    Place* place_ = &home_;
    Navigator::Method aim_;
    std::array<std::optional<Aim>, max_seats> aims_;
    Records records_;
    std::array<Ghosts, mode_count> ghosts_;
    std::shared_ptr<ControllerRegistry> controllers_;
    std::shared_ptr<Field> field_;
    std::unique_ptr<LocalSession> local_;
    std::shared_ptr<Session> online_;
    std::optional<RoundResult> result_;
    std::array<Message, max_seats> messages_;
    Updates updates_;
};

}  // namespace yard::rc
