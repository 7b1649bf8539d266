// surface_effects.h: what a tyre throws up from each surface, and the mark that it leaves there.
#pragma once

#include "games/rc/view/tyre_effects.h"

namespace yard::rc {

/// A TyreEffect. Soft ground keeps a mark wherever a tyre rolls, and hard ground only where it scuffs.
const Tread* roll_on_surface(Debris& debris, const TyreContact& tyre);

}  // namespace yard::rc
