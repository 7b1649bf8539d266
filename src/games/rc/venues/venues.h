// venues.h: the places that tracks are built in. Each is made on first use, and a module holds only those that it
// names.
#pragma once

#include "games/rc/track/venue_plan.h"

namespace yard::rc {

[[nodiscard]] const VenuePlan& shop_plan();
[[nodiscard]] const VenuePlan& kitchen_plan();
[[nodiscard]] const VenuePlan& garden_plan();

[[nodiscard]] inline const VenuePlan& plan_of(VenueId venue) {
    if (venue == VenueId::Shop) return shop_plan();
    return venue == VenueId::Kitchen ? kitchen_plan() : garden_plan();
}

}  // namespace yard::rc
