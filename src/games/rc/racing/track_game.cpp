#include "games/rc/racing/track_game.h"

namespace yard::rc {

TrackGame::TrackGame(RaceTrack track, std::shared_ptr<Game> game)
    : track_(std::move(track)),
      game_(std::move(game)),
      timers_(max_racers, LapTimer(std::max<std::size_t>(layout().checkpoints.size(), 1))) {}

void TrackGame::enter(RaceSetup setup) {
    game_->return_to_menu();
    game_->set_field(std::make_shared<RaceField>(track_, std::move(setup)));
}

void TrackGame::follow() {
    const Session* session = game_->session();
    if (session == nullptr || !session->round().has_ended()) finishers_.clear();
    if (session == nullptr) return;
    for (std::size_t index = 0; index < max_racers; ++index) {
        if (const Racer* racer = session->round().racer(index)) timers_[index].follow(*racer);
    }
    if (session->round().has_ended() && finishers_.empty()) finishers_ = finishers_of(*session, layout(), timers_);
}

std::string TrackGame::clock() const {
    const Session* session = game_->session();
    // Once a player has finished, the others see the time that they have left instead.
    if (session == nullptr || !session->round().rules().can_end() || session->round().has_clock()) return "";
    return time_text(session->round().steps_played());
}

std::vector<RacePanel> TrackGame::panels() const {
    std::vector<RacePanel> all;
    for (const Panel& panel : game_->view().panels())
        all.push_back(race_panel(game_->session()->round(), panel, layout(), timers_[panel.racer], game_->ghost()));
    return all;
}

std::vector<Vec2> TrackGame::dots() const {
    const Session* session = game_->session();
    std::vector<Vec2> all;
    for (std::size_t index = 0; session != nullptr && index < max_racers; ++index) {
        if (session->round().racer(index) != nullptr) all.push_back(map_.point_of(session->car_pose(index).position));
    }
    return all;
}

}  // namespace yard::rc
