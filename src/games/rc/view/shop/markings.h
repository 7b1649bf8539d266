// markings.h: the paint on the floor round the start, the hatch and the racks.
#pragma once

#include "games/rc/view/shop/districts.h"

namespace yard::rc {

void mark_start(Districts& paintwork);
void mark_stockroom(Districts& paintwork);

}  // namespace yard::rc
