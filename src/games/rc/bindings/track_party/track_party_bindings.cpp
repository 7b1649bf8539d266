// A party's race on a track. Its modules are its own, so that it has no rivals or cups, and a lone player no netcode.
#include "games/rc/bindings/online/online.h"
#include "games/rc/bindings/tracks/own_venue.h"
#include "games/rc/racing/track_game.h"
#include "games/rc/track/track_file.h"
#include "games/rc/track_view/track_scene.h"

namespace yard::rc {
namespace {

struct OnlineRace {
    OnlineRound round;
    std::shared_ptr<TrackGame> race;
};

OnlineRace round_on(RaceTrack raced) {
    const OnlineRound round = open_online({raced.venue, track_scene(raced, own_art())}, Mode::Versus,
                                          entrant_in(raced.track.car), &Navigator::aim_along_circuit);
    return {round, std::make_shared<TrackGame>(std::move(raced), round.game)};
}

Result<OnlineRace> open_level(const std::string& source) {
    return read_track(source)
        .and_then([](Track track) { return set_up(std::move(track), own_art().plan()); })
        .transform(round_on);
}

}  // namespace

EMSCRIPTEN_BINDINGS(track_party) { emscripten::function("openLevel(source)", js::adapt<open_level>); }

}  // namespace yard::rc
