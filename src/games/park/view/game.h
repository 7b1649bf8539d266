// game.h: all that a page needs to play one course: the player's session, a run being watched, and their view.
#pragma once

#include "engine/play/ghosts.h"
#include "games/park/sim/campaign.h"
#include "games/park/view/dashboard.h"
#include "games/park/view/play_view.h"

namespace yard::park {

class Game {
public:
    /// A test drive from the builder keeps no records.
    explicit Game(std::shared_ptr<const Course> course, bool is_test_drive = false);

    void play() { player_.play(); }
    void pause() { player_.pause(); }
    void restart();
    /// The player has left the page.
    void interrupt() { watched_ ? stop_watching() : pause(); }
    /// Escape: leaves a run that is being watched, or else pauses or resumes.
    void cancel() { !watched_&& player_.phase() == Phase::Paused ? play() : interrupt(); }

    /// Takes a replay or a ghost as the player's best, if it outranks the present one. Returns whether it did.
    [[nodiscard]] Result<bool> offer_ghost(std::string_view run_bytes);
    [[nodiscard]] Result<void> set_rival(std::string_view ghost_bytes);
    [[nodiscard]] std::optional<int> score_to_beat() const;

    /// Call one of these when the dashboard has a win to record, once other tabs' records have been read. A campaign
    /// win is compared with the level's record, and any other with the ghost that was raced.
    void record_win() { compare_with(score_to_beat()); }
    void record_campaign_win(Campaign& campaign, std::size_t level);

    /// From now on the first run that parks is sent to the race, and cannot be driven again.
    net::RaceClient& join_race() { return race_.emplace(); }
    [[nodiscard]] const std::optional<net::RaceClient>& race() const { return race_; }

    void set_car_model(ImportedCar imported) { view_.set_car_model(std::move(imported)); }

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
    void compare_with(std::optional<int> best);

    std::shared_ptr<const Course> course_;
    Session player_;
    std::optional<Session> watched_;
    float seconds_since_watched_ended_ = 0;
    Ghosts ghosts_;
    std::optional<net::RaceClient> race_;
    bool is_test_drive_;
    std::optional<RecordChange> record_change_;  ///< Set once this attempt's win is recorded.
    std::optional<int> previous_best_;
    PlayView view_{player_};
    ParkingSensor sensor_;
};

}  // namespace yard::park
