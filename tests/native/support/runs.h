// runs.h: maps with runs that park on them, as players would send them to the server.
#pragma once

#include "kits/town/maps/map_file.h"
#include "kits/town/maps/package.h"
#include "support/driving.h"

namespace yard::test {

/// Open ground, with a target so long that any short drive straight ahead ends in it.
inline maps::Map runway(double length_m = 40) {
    maps::Map map = open_ground();
    map.target = {{0, 3 + length_m / 2}, 6, length_m};
    return map;
}

/// The longer it drives, the less it scores.
inline Replay run_on_runway(const maps::Map& map, double driving_s = 3, double waiting_s = 0) {
    return Drive(map).hold(coast, waiting_s).hold(forward, driving_s).hold(brake, 5).attempt.replay();
}

inline std::string package_of(const maps::Map& map, const Replay& run) {
    return maps::pack({maps::write_map(map), encode(run)});
}

/// A runway with as many loose props as a map may hold, all inside one another.
inline maps::Map heap_at(DVec3 place_of_heap) {
    maps::Map map = runway();
    while (map.item_count() < maps::max_items)
        place(map, "box", place_of_heap + DVec3(0, 1e-4 * map.objects.size(), 0));
    return map;
}

/// A run that is only said to be of this map, for one that would take too long to play.
inline Replay claim_on(const maps::Map& map) {
    Replay run = run_on_runway(runway());
    run.map_fingerprint = park::Course(map).fingerprint;
    return run;
}

}  // namespace yard::test
