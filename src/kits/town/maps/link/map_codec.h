// map_codec.h: a whole map in a link, with nothing lost.
#pragma once

#include "kits/town/maps/link/topics.h"
#include "kits/town/maps/map.h"

namespace yard::maps::link {

/// All but its looks, which it clears from the surfaces.
/// A reader's map starts as a default one. While the coder is ok it is fit to be written as a file, and no more.
void code_map(Coder& coder, Map& map);

/// After the rest of the map. One that this release does not know counts as absent, as it does in a file.
void code_looks(Coder& coder, Map& map);

}  // namespace yard::maps::link
