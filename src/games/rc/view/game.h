// game.h: all that a page needs for one venue: its menu, the session in play, records and ghosts.
#pragma once

#include "engine/play/ghosts.h"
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
         std::shared_ptr<ControllerRegistry> controllers = std::make_shared<ControllerRegistry>());
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Whether the venue has what the mode needs.
    [[nodiscard]] bool offers(Mode mode) const;
    /// From the menu. In play, a contest or the same challenge starts afresh with those who are there.
    [[nodiscard]] Result<void> start(Mode mode);
    void return_to_menu();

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
    void set_car_model(std::optional<ImportedCar> imported) { view_.set_car_model(std::move(imported)); }
    [[nodiscard]] Records& records() { return records_; }
    [[nodiscard]] const Records& records() const { return records_; }

    [[nodiscard]] const Venue& venue() const { return venue_; }
    /// Null at the menu.
    [[nodiscard]] Session* session() { return session_.get(); }
    [[nodiscard]] const Session* session() const { return session_.get(); }
    [[nodiscard]] const ControllerRegistry& controllers() const { return *controllers_; }
    [[nodiscard]] const PlayView& view() const { return view_; }
    /// Of one of the view's panels, straight after `advance`.
    [[nodiscard]] PanelHud hud(std::size_t panel) const;
    [[nodiscard]] const std::optional<RoundResult>& result() const { return result_; }
    [[nodiscard]] std::string_view message(std::size_t player) const;

private:
    struct Message {
        std::string text;
        int steps_left = 0;
    };

    void handle_updates(const Display& display);
    void show_message(std::size_t player, std::string text);
    void finish_round(std::optional<Replay> run);
    void aim_arrows();
    void clear_round();
    [[nodiscard]] Ghosts& ghosts_of(Mode mode) { return ghosts_[std::to_underlying(mode)]; }

    Venue venue_;
    PlayView view_;
    Navigator navigator_{venue_};
    std::array<std::optional<Aim>, max_players> aims_;
    Records records_;
    std::array<Ghosts, mode_count> ghosts_;
    std::shared_ptr<ControllerRegistry> controllers_;
    std::unique_ptr<Session> session_;
    std::optional<RoundResult> result_;
    std::array<Message, max_players> messages_;
    Updates updates_;
};

}  // namespace yard::rc
