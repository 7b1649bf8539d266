// toy_track.h: toy track, as a row of cross-sections. Ramps, bridges and the loop are all made of it.
#pragma once

#include "engine/core/colour.h"
#include "games/rc/sim/venue.h"

namespace yard::rc {

struct ToyTrack {
    static constexpr float thickness_m = 0.2f;
    static constexpr Vec2 rail_size{0.16f, 0.22f};  ///< Its width, and its height above the surface.

    /// The middle of the surface, which faces each section's +Y and runs along its +Z.
    std::vector<Pose> sections;
    float width_m = 3;  ///< Between the rails, if it has them.
    Colour colour = 0;
    bool has_rails = true;
    Surface surface = Surface::Plain;

    // Each adds to the end, and returns the track.
    ToyTrack& straight(float length_m);
    /// Positive degrees are upward.
    ToyTrack& bend(float degrees, float radius_m);
    /// One whole turn, which ends this far to the left. Driven straight ahead, a car follows it round.
    ToyTrack& loop(float radius_m, float aside_m);

    [[nodiscard]] std::vector<Solid> solids() const;
};

}  // namespace yard::rc
