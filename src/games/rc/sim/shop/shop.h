// shop.h: the toy shop. It runs from -50 to 50 in x and from -40 to 40 in z; on a plan, +x is east and +z is south.
#pragma once

#include "games/rc/sim/shop/fixtures.h"
#include "games/rc/sim/shop/toy_track.h"

namespace yard::rc {

struct Shop {
    static constexpr Vec3 size{100, 18, 80};
    /// The north-east corner, behind partitions.
    static constexpr Bounds stockroom{{20, 0, -40}, {50, 0, 10}};
    /// A hole in its floor.
    static constexpr Bounds hatch{{40, 0, -17}, {46, 0, -13}};

    std::vector<Fixture> fixtures;
    std::vector<ToyTrack> tracks;
    std::vector<Toy> toys;  ///< In the order of the venue's loose things.
    Venue venue;
};

/// Built on first use.
[[nodiscard]] const Shop& shop();

}  // namespace yard::rc
