// machine.h: the computer as a model, sized to the parts that are picked. One unit is 100 mm; the floor is y = 0,
// the front is +Z and the glass side is -X.
#pragma once

#include "engine/geometry/model.h"
#include "games/pc/sim/parts.h"

namespace yard::pc {

/// One node for each part, in their order, and all in their fitted places.
[[nodiscard]] Model build_machine(const Picks& picks);
/// For a bench, which moves the rest itself: with none of the fixings, and nothing in the cables' node.
[[nodiscard]] Model build_bare_machine(const Picks& picks);
/// A stick of the other type of memory from the one that is picked, in the first slot.
[[nodiscard]] std::vector<Model::Piece> build_odd_stick(const Picks& picks);

}  // namespace yard::pc
