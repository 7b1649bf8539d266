// interior.h: the shop's building and furniture, which are the same with its own course or with a track in it.
#pragma once

#include "games/rc/view/shop/districts.h"
#include "games/rc/view/shop/shelves.h"
#include "games/rc/view/venue_scene.h"

namespace yard::rc {

/// In its own axes. Empty for the building and the giants, which are drawn apart, and for shelves, which are stocked.
[[nodiscard]] Modeller model_of(const Fixture& fixture, Random& random);

/// The floor, the ceiling and the walls.
void add_building(VenueScene& venue_scene);
/// Most are merged into the districts, which the caller then adds.
void add_fixtures(VenueScene& venue_scene, Districts& districts, std::span<const Fixture> fixtures);

}  // namespace yard::rc
