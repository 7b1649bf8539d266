// banking.h: gives a layout's sections their axes, and leans them into their corners.
#pragma once

#include "games/rc/track/layout.h"
#include "games/rc/track/pieces.h"

namespace yard::rc {

/// Sets the axes and distances of one strand from its centres and ups. The two ends keep their `ahead`.
void orient(std::span<Section> strand);

/// In radians, and positive for a turn to the left.
[[nodiscard]] float bank_of(const Piece& piece, const PieceEnd& from, const PieceEnd& to);

/// Each section asks for a bank. It comes on gradually, about the low edge, and keeps clear of whatever must be level.
void bank(TrackLayout& layout, std::span<const float> wanted);

}  // namespace yard::rc
