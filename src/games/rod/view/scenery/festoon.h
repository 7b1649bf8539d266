// festoon.h: strings of bulbs round the place where the work is done, which are lit after dark.
#pragma once

#include "games/rod/view/scenery/placing.h"

namespace yard::rod {

void add_festoons(Nodes& nodes);

}  // namespace yard::rod
