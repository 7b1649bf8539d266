// groups.h: which surfaces one model stands for. A bench may collide as a seat and a back, and is drawn as one thing.
#pragma once

#include <span>
#include <vector>

#include "kits/town/maps/layout.h"

namespace yard::models {

struct GroupMember {
    std::size_t owner;  ///< The surface whose model draws this one: itself, unless it is a part that has found one.
    maps::Box box;      ///< Its own, grown to hold its parts.
};

/// One for each surface. A part joins the nearest model that takes parts and that it touches, as seen from above.
[[nodiscard]] std::vector<GroupMember> groups_of(std::span<const maps::Surface> surfaces);

}  // namespace yard::models
