// toy_props.h: the heaps of loose toys that every venue has.
#pragma once

#include "games/rc/sim/shop/fixtures.h"
#include "games/rc/track/venue_plan.h"

namespace yard::rc {

struct ToyHeap {
    std::string_view id;
    std::string_view name;
    std::vector<Toy> toys;
};

[[nodiscard]] std::span<const ToyHeap> toy_heaps();

/// The venue's own props, and then those.
[[nodiscard]] std::vector<PropKind> with_toy_heaps(std::vector<PropKind> props);

}  // namespace yard::rc
