// Opening a track in the module's venue, and what the page reads from the game on it.
#include "games/rc/bindings/online/online.h"
#include "games/rc/bindings/tracks/career.h"
#include "games/rc/bindings/tracks/own_venue.h"
#include "games/rc/career/medals.h"
#include "games/rc/track/track_file.h"
#include "games/rc/track/track_link.h"
#include "games/rc/track_view/track_scene.h"

namespace yard::rc {
namespace {

struct OpenedTrack {
    VenueId venue;
    std::optional<std::shared_ptr<TrackGame>> race;  ///< Nothing if that is another module's venue.
};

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

Result<OpenedTrack> open_here(Track track) {
    const VenueId venue = track.venue;
    if (venue != own_art().plan().id) return OpenedTrack{venue};
    return set_up(std::move(track), own_art().plan()).transform([&](RaceTrack raced) {
        static const auto controllers = std::make_shared<ControllerRegistry>();
        auto game = std::make_shared<Game>(raced.venue, track_scene(raced, own_art()), controllers);
        return OpenedTrack{venue, std::make_shared<TrackGame>(std::move(raced), std::move(game))};
    });
}

Result<OpenedTrack> open_file(const std::string& text) { return read_track(text).and_then(open_here); }
Result<OpenedTrack> open_link(const std::string& bytes) { return unpack_track(bytes).and_then(open_here); }

Result<OnlineRound> open_level(const std::string& source) {
    return read_track(source)
        .and_then([](Track track) { return set_up(std::move(track), own_art().plan()); })
        .transform([](const RaceTrack& raced) {
            return open_online({raced.venue, track_scene(raced, own_art())}, Mode::Versus, entrant_in(raced.track.car));
        });
}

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
js::Bytes packed(const TrackGame& race) { return js::copy_of(pack_track(race.track().track)); }

}  // namespace

EMSCRIPTEN_BINDINGS(tracks) {
    const emscripten::class_<TrackGame> race("TrackGame");
    race.smart_ptr<std::shared_ptr<TrackGame>>("TrackGameHandle")
        .function("game", &game_of)
        .function("facts", js::adapt<facts_of>)
        .function("follow", js::adapt<follow_race>)
        .function("finishers", js::adapt<&TrackGame::finishers>)
        .function("pack", js::adapt<packed>);
    bind_career(race);
    emscripten::function("openTrack(text)", js::adapt<open_file>);
    emscripten::function("openLink(bytes)", js::adapt<open_link>);
    emscripten::function("openLevel(source)", js::adapt<open_level>);
}

}  // namespace yard::rc
