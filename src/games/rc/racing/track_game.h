// track_game.h: what a game on a track has besides: who is entered, lap times, a map and the finishing order.
#pragma once

#include "games/rc/racing/race_hud.h"
#include "games/rc/racing/race_result.h"
#include "games/rc/racing/track_map.h"
#include "games/rc/rivals/race_field.h"
#include "games/rc/view/game.h"

namespace yard::rc {

class TrackGame {
public:
    /// The game must be in that track's venue. It may be an online one.
    TrackGame(RaceTrack track, std::shared_ptr<Game> game);

    /// Returns to the menu. Every round from then on has this field.
    void enter(RaceSetup setup);
    /// Call after each of the game's `advance`, before reading anything.
    void follow();

    [[nodiscard]] const RaceTrack& track() const { return track_; }
    [[nodiscard]] const std::shared_ptr<Game>& game() const { return game_; }
    [[nodiscard]] const TrackMap& map() const { return map_; }

    /// The time so far. Nothing while roaming.
    [[nodiscard]] std::string clock() const;
    /// One for each of the view's.
    [[nodiscard]] std::vector<RacePanel> panels() const;
    /// On the map, for each car in the order of their numbers.
    [[nodiscard]] std::vector<Vec2> dots() const;
    /// As they stood when the round ended, since cars roll on. Empty until then.
    [[nodiscard]] std::span<const Finisher> finishers() const { return finishers_; }

private:
    [[nodiscard]] const TrackLayout& layout() const { return track_.circuit->layout(); }

    RaceTrack track_;
    std::shared_ptr<Game> game_;
    TrackMap map_{layout()};
    std::vector<LapTimer> timers_;
    std::vector<Finisher> finishers_;
};

}  // namespace yard::rc
