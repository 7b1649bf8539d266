// circuit.h: whether some wires light the bulb.
#pragma once

#include <span>

#include "games/cursors/common/messages.h"

namespace yard::cursors {

/// Only if the battery's posts are joined, and would not be without either the bulb or the resistor.
[[nodiscard]] bool lights_the_bulb(std::span<const WireEnd> ends);

}  // namespace yard::cursors
