// livery.h: what tells one pick from another of its kind, besides its size and its name. Each part is modelled in the
// colours of its standard pick, and then repainted.
#pragma once

#include "games/pc/view/machine/common.h"

namespace yard::pc::machine {

/// How much a part is dressed up. Each has all that the one before has.
enum class Trim : std::uint8_t { Bare, Plain, Fancy, Extreme };

struct Livery {
    std::array<Colour, 4> colours;
    Trim trim = Trim::Plain;
};

[[nodiscard]] const Livery& livery_of(const Picks& picks, Kind kind);
void repaint(Pieces& pieces, const Picks& picks, Kind kind);

}  // namespace yard::pc::machine
