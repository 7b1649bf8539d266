// ramps.h: everything that is driven up. A fixture's model is in its own axes, and a track's in the shop's.
#pragma once

#include "engine/core/random.h"
#include "engine/geometry/modeller.h"
#include "games/rc/sim/shop/fixtures.h"
#include "games/rc/sim/shop/toy_track.h"

namespace yard::rc {

[[nodiscard]] Modeller model_of_wedge(const Fixture& wedge);
[[nodiscard]] Modeller model_of_conveyor(const Fixture& conveyor);
[[nodiscard]] Modeller model_of_book_ramp(const Fixture& ramp, Random& random);

void add_track(Modeller& model, const ToyTrack& track);

}  // namespace yard::rc
