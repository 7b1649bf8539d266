// designs.h: the pieces that each look is made of, and how it sits in its box.
#pragma once

#include <span>

#include "kits/town/maps/looks.h"
#include "kits/town/models/looks/piece.h"

namespace yard::models::looks {

/// Bits of Design::traits.
namespace trait {
inline constexpr unsigned lengthwise = 1;  ///< It is turned so that its X lies along the box's longer side.
inline constexpr unsigned may_stand = 2;   ///< Or up the box, if that is longer still.
inline constexpr unsigned takes_parts = 4;
inline constexpr unsigned floats = 8;
}  // namespace trait

/// Its front faces +Z. With no pieces, it is a plain box.
struct Design {
    std::span<const Piece> pieces;
    unsigned traits = 0;

    [[nodiscard]] bool has(unsigned wanted) const { return (traits & wanted) != 0; }
};

[[nodiscard]] Design design_of(maps::SurfaceLook look);

}  // namespace yard::models::looks
