// overlaps.h: finds loose props that start inside one another. Every such pair is a contact that the physics pushes
// apart, so a heap of them slows the game for whoever plays it. Such a map opens and plays, but is not published.
#pragma once

#include <string>
#include <vector>

#include "kits/town/maps/issue.h"
#include "kits/town/maps/map.h"

namespace yard::maps {

/// Less than this is no overlap, so props that were stacked or lined up by eye pass.
inline constexpr double overlap_allowance_m = 0.1;

/// Its message names the first few props, and its item is the one to move first.
struct Overlap : Issue {
    std::vector<std::string> ids;  ///< Each is inside another of them.
};

/// Judges each prop as the box of its size, where the file puts it. Every prop that overlaps another is in exactly
/// one of the groups. Its time is linear in the number of props.
[[nodiscard]] std::vector<Overlap> overlaps(const Map& map);

}  // namespace yard::maps
