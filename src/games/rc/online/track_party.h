// track_party.h: a party's race on a track, with rivals in the empty seats.
#pragma once

#include "games/rc/online/match.h"
#include "games/rc/track/race_track.h"
#include "server/checker/verifier.h"

namespace yard::rc {

/// A level's source is a track file, and its option the rivals' skill.
[[nodiscard]] parties::Game party_game_on_tracks(const checker::SiteFiles& site);

/// Everyone drives the track's car.
[[nodiscard]] std::unique_ptr<Match> track_match(const RaceTrack& race, const parties::MatchSetup& setup);

}  // namespace yard::rc
