// room_models.h: the kitchen itself, without what stands in it.
#pragma once

#include "games/rc/view/venue_scene.h"

namespace yard::rc::kitchen {

/// Tiles and boards, and the crumbs on them.
void lay_floor(std::vector<Node>& nodes);
/// The walls with their windows and curtains, the ceiling, and the garden outside.
void raise_walls(std::vector<Node>& nodes);
/// The worktops, with the cupboards and machines under them and the cupboards over them.
void fit_units(std::vector<Node>& nodes);
/// The sun and its shafts, the lamps, and the dust, steam and drips in the air.
void light_for_morning(VenueScene& venue_scene);

}  // namespace yard::rc::kitchen
