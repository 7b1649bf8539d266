// skyline.h: the desert beyond the fence: dunes, mesas and a line of telegraph poles.
#pragma once

#include "games/rod/view/scenery/placing.h"

namespace yard::rod {

void add_skyline(Nodes& nodes, Random& random);

}  // namespace yard::rod
