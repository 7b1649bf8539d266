// machine.h: the computer as a model, sized to the parts that are picked. One unit is 100 mm; the floor is y = 0,
// the front is +Z and the glass side is -X.
#pragma once

#include "engine/geometry/model.h"
#include "games/pc/sim/parts.h"

namespace yard::pc {

/// One node for each part, in their order, and all in their fitted places. The pieces of the cables run from the
/// supply outward, so showing the first few draws them part of the way.
[[nodiscard]] Model build_machine(const Picks& picks);

}  // namespace yard::pc
