// game.h: all that a page needs to play one course: the player's session, a run being watched, and their view.
#pragma once

#include "games/park/view/dashboard.h"
#include "games/park/view/play_view.h"

namespace yard::park {

class Game {
public:
    explicit Game(std::shared_ptr<const Course> course);

    void play() { player_.play(); }
    void pause() { player_.pause(); }
    void restart();

    /// Races the player against a replay or a ghost, if it outranks the present one.
    /// Returns whether it was taken.
    [[nodiscard]] Result<bool> race(std::string_view run_bytes);
    /// Races this one from now on, whatever it scored.
    [[nodiscard]] Result<void> take_on(std::string_view ghost_bytes);
    [[nodiscard]] std::optional<int> score_to_beat() const;

    void wear(ImportedCar guest) { view_.wear(std::move(guest)); }

    /// Plays a run while the player's own attempt waits, untouched. It stops by itself soon after the end.
    [[nodiscard]] Result<void> watch(std::string_view replay_bytes);
    void stop_watching();

    /// Returns how many steps the player's attempt took.
    int advance(double elapsed_s, Input input, const Display& display);

    [[nodiscard]] const Session& player() const { return player_; }
    /// The run that is being watched, or else the player's.
    [[nodiscard]] const Session& shown() const { return watched_ ? *watched_ : player_; }
    [[nodiscard]] const PlayView& view() const { return view_; }
    [[nodiscard]] Dashboard dashboard() const;

private:
    [[nodiscard]] const std::optional<Replay>& raced() const { return rival_ ? rival_ : ghost_; }

    std::shared_ptr<const Course> course_;
    Session player_;
    std::optional<Session> watched_;
    float seconds_since_watched_ended_ = 0;
    std::optional<Replay> ghost_;
    std::optional<Replay> rival_;  ///< Raced in place of the ghost.
    PlayView view_{player_};
    ParkingSensor sensor_;
};

}  // namespace yard::park
