// markings.h: what is taped and painted on the floor to show the way, and the hatch that it warns of.
#pragma once

#include "engine/geometry/modeller.h"

namespace yard::rc {

void add_markings(Modeller& model);

}  // namespace yard::rc
