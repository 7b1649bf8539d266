#include "games/rc/view/tyre_effects.h"

#include "games/rc/sim/venue.h"

namespace yard::rc {

const Tread* roll_on_hard_floor(Debris& debris, const TyreContact& tyre) {
    constexpr float dusty_mps = 7;
    const float speed_mps = glm::length(tyre.velocity);
    const bool is_fast = speed_mps > dusty_mps;
    // They keep most of the car's speed, or the camera would be past them at once.
    const Vec3 carried = tyre.velocity * 0.92f;
    if (is_fast || (tyre.is_scuffing && speed_mps >= 1)) {
        debris.smoke.emit({tyre.point, debris.due(28, tyre.elapsed_s), 0.5f, 0.4f, 0, smoke_colours,
                           tyre.is_scuffing ? 0.3f : 0.1f, carried});
    }
    if (is_fast && tyre.is_scuffing)
        debris.sparks.emit(
            {tyre.point, debris.due(70, tyre.elapsed_s), 1.3f, 0.5f, gravity_mps2, spark_colours, 1, carried});
    return tyre.is_scuffing ? &rubber_tread : nullptr;
}

}  // namespace yard::rc
