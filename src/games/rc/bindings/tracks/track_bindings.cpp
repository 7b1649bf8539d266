// What the page reads from the game on a track, whether it is played alone or in a party.
#include "engine/bindings/js.h"
#include "games/rc/career/medals.h"
#include "games/rc/racing/track_game.h"

namespace yard::rc {
namespace {

struct TrackFacts {
    js::Text name, about, car_name, fingerprint;
    CarId car;
    int laps, metres;
    bool is_closed;
    std::optional<MedalTimes> medals;
    js::Text lap_path, shortcut_paths, finish_path;
};

struct RaceHud {
    js::Text clock;
    js::Array<RacePanel> panels;
    js::Array<Vec2> dots;
};

TrackFacts facts_of(const TrackGame& race) {
    const auto& [track, venue, circuit] = race.track();
    return {track.name,
            track.about,
            spec_of(track.car).name,
            lap_fingerprint(venue),
            track.car,
            track.laps,
            static_cast<int>(circuit->layout().lap_m()),
            track.is_closed,
            track.medals,
            race.map().lap(),
            race.map().shortcuts(),
            race.map().finish_line()};
}

/// Call it straight after the game's advance().
RaceHud follow_race(TrackGame& race) {
    race.follow();
    return {race.clock(), race.panels(), race.dots()};
}

std::shared_ptr<Game> game_of(const TrackGame& race) { return race.game(); }

}  // namespace

EMSCRIPTEN_BINDINGS(tracks) {
    emscripten::class_<TrackGame>("TrackGame")
        .smart_ptr<std::shared_ptr<TrackGame>>("TrackGameHandle")
        .function("game", &game_of)
        .function("facts", js::adapt<facts_of>)
        .function("follow", js::adapt<follow_race>)
        .function("finishers", js::adapt<&TrackGame::finishers>);
}

}  // namespace yard::rc
