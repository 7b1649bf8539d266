// race_track.h: a track set up in its venue, ready for a round.
#pragma once

#include "engine/play/replay.h"
#include "games/rc/track/track_circuit.h"
#include "games/rc/track/venue_plan.h"

namespace yard::rc {

/// The solids and the loose toys of a track's props, in their order, with the venue's own solids first.
struct Furnishings {
    static constexpr std::size_t most_loose = 300;

    /// Props that the venue does not have are left out.
    Furnishings(const Track& track, const VenuePlan& plan);

    std::vector<Solid> solids;
    std::vector<LooseThing> loose;
};

[[nodiscard]] Pose pose_of(const TrackProp& prop);

/// Fails if the track is of another venue, names a prop that this one lacks, or has too many loose toys.
[[nodiscard]] Result<void> check_props(const Track& track, const VenuePlan& plan);

struct RaceTrack {
    Track track;
    Venue venue;
    std::shared_ptr<const TrackCircuit> circuit;  ///< The venue's own.

    /// Drives a time trial again, in the track's car.
    [[nodiscard]] Result<Replay> run_again(const Replay& replay) const;
};

/// The track must be within its limits. It fails as `check_props` does; other faults leave it fit to try.
[[nodiscard]] Result<RaceTrack> set_up(Track track, const VenuePlan& plan);

}  // namespace yard::rc
