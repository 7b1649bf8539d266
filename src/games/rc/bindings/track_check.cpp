// For the site's build, which refuses a track that is not fit to race. No page downloads it.
#include "engine/bindings/js.h"
#include "games/rc/career/medals.h"
#include "games/rc/track/faults.h"
#include "games/rc/track/race_track.h"
#include "games/rc/track/track_file.h"
#include "games/rc/track/track_link.h"
#include "games/rc/venues/venues.h"

namespace yard::rc {
namespace {

struct TrackFacts {
    js::Text name, about;
    VenueId venue;
    js::Text fingerprint;
    std::optional<MedalTimes> medals;
    js::Bytes packed;  ///< As in a link.
};

Result<TrackFacts> facts_of(const RaceTrack& raced) {
    const Track& track = raced.track;
    const std::vector<TrackFault> faults = faults_in(track, plan_of(track.venue));
    if (!faults.empty()) return failure(faults.front().field() + ": " + std::string(faults.front().advice()));
    return TrackFacts{track.name,   track.about,
                      track.venue,  lap_fingerprint(raced.venue),
                      track.medals, js::copy_of(pack_track(track))};
}

Result<TrackFacts> check_track(const std::string& text) {
    return read_track(text)
        .and_then([](const Track& track) { return set_up(track, plan_of(track.venue)); })
        .and_then(facts_of);
}

}  // namespace

EMSCRIPTEN_BINDINGS(track_check) { emscripten::function("checkTrack(text)", js::adapt<check_track>); }

}  // namespace yard::rc
