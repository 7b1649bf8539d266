// track_verifier.h: the boards of RC's tracks and their library, as the server sees them. A level's source is a track
// file.
#pragma once

#include "server/checker/verifier.h"

namespace yard::rc {

/// It ranks time trials. Par is the best rival's lap.
extern const checker::Verifier track_verifier;

/// For a track that a party's leader brings, which it holds to all that a published one is.
extern const checker::Verifier party_track_verifier;

/// A package holds the track as a link does. A listing's tier is the number of its venue.
extern const checker::MapLibrary track_library;

}  // namespace yard::rc
