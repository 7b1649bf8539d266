// venues.h: the places that tracks are built in. Each is made on first use, and a module holds only those that it
// names.
#pragma once

#include "games/rc/track/race_track.h"
#include "games/rc/track/track_file.h"

namespace yard::rc {

[[nodiscard]] const VenuePlan& shop_plan();
[[nodiscard]] const VenuePlan& kitchen_plan();
[[nodiscard]] const VenuePlan& garden_plan();

[[nodiscard]] inline const VenuePlan& plan_of(VenueId venue) {
    if (venue == VenueId::Shop) return shop_plan();
    return venue == VenueId::Kitchen ? kitchen_plan() : garden_plan();
}

/// A track file, set up in its venue. It may have faults.
[[nodiscard]] inline Result<RaceTrack> load_track(std::string_view file) {
    return read_track(file).and_then([](const Track& track) { return set_up(track, plan_of(track.venue)); });
}

}  // namespace yard::rc
