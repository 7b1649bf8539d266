// preview.h: a small plan of a map, for choosing it from a list.
#pragma once

#include <string>

#include "kits/town/maps/map.h"

namespace yard::park {

/// SVG, 3 wide by 2 high and under 60 kB. It is made of numbers and colours only, so no text of the map's reaches it.
[[nodiscard]] std::string preview_of(const maps::Map& map);

}  // namespace yard::park
