// fault_groups.h: a track's faults as its author is told of them, with like ones together.
#pragma once

#include "games/rc/editor/document.h"

namespace yard::rc::editor {

/// Faults that the first one's advice mends. It is never empty, and has at most one for each piece.
using FaultGroup = std::vector<TrackFault>;

[[nodiscard]] inline Part part_at_fault(const TrackFault& fault) { return {fault.strand, fault.piece}; }

/// In the order that they are first met. Being open is left out.
[[nodiscard]] std::vector<FaultGroup> grouped(std::span<const TrackFault> faults);

}  // namespace yard::rc::editor
