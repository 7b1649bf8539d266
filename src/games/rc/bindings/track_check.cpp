// For the site's build, which refuses a track that is not fit to race, and for a test of determinism. No page downloads
// it.
#include "engine/bindings/js.h"
#include "engine/core/bytes.h"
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

Result<TrackFacts> check_track(const std::string& text) { return load_track(text).and_then(facts_of); }

struct LapEnd {
    js::Text hash;
};

Result<LapEnd> check_lap(const std::string& text, const std::string& replay) {
    return load_track(text)
        .and_then([&](const RaceTrack& track) {
            return decode_replay(replay).and_then([&](const Replay& lap) { return track.run_again(lap); });
        })
        .transform([](const Replay& lap) { return LapEnd{to_hex(lap.outcome.state_hash)}; });
}

}  // namespace

EMSCRIPTEN_BINDINGS(track_check) {
    emscripten::function("checkTrack(text)", js::adapt<check_track>);
    emscripten::function("checkLap(text, replay)", js::adapt<check_lap>);
}

}  // namespace yard::rc
