// Opening a track in the module's venue. It comes as a link's bytes: a reader of JSON would add 17 kB to the download.
#include "engine/bindings/js.h"
#include "games/rc/bindings/tracks/own_venue.h"
#include "games/rc/racing/track_game.h"
#include "games/rc/track/track_link.h"
#include "games/rc/track_view/track_scene.h"
#include "kits/town/maps/package.h"

namespace yard::rc {
namespace {

struct OpenedTrack {
    VenueId venue;
    std::optional<std::shared_ptr<TrackGame>> race;  ///< Nothing if that is another module's venue.
};

Result<OpenedTrack> open_here(Track track) {
    const VenueId venue = track.venue;
    if (venue != own_art().plan().id) return OpenedTrack{venue};
    return set_up(std::move(track), own_art().plan()).transform([&](RaceTrack raced) {
        static const auto controllers = std::make_shared<ControllerRegistry>();
        auto game = std::make_shared<Game>(raced.venue, track_scene(raced, own_art()), controllers,
                                           &Navigator::aim_along_circuit);
        return OpenedTrack{venue, std::make_shared<TrackGame>(std::move(raced), std::move(game))};
    });
}

Result<OpenedTrack> open_link(const std::string& bytes) { return unpack_track(bytes).and_then(open_here); }

js::Bytes packed(const TrackGame& race) { return js::copy_of(pack_track(race.track().track)); }

/// As the library takes it.
js::Bytes packed_with_lap(const TrackGame& race, const std::string& lap) {
    return js::copy_of(maps::pack({pack_track(race.track().track), lap}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(open_tracks) {
    emscripten::function("openLink(bytes)", js::adapt<open_link>);
    emscripten::function("packTrack(race)", js::adapt<packed>);
    emscripten::function("packTrackWithLap(race, lap)", js::adapt<packed_with_lap>);
}

}  // namespace yard::rc
