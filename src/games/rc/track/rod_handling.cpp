#include "games/rc/track/rod_handling.h"

#include <cmath>
#include <utility>

namespace yard::rc {

Handling handling_of(const hotrod::Tuning& tuning) {
    // Rod's factors multiply up to more than 2, where the six cars differ by a quarter. Roots bring them together.
    const float grip = std::sqrt(std::sqrt(tuning.grip * tuning.turn));
    // Only a turbine runs this freely, and it takes time to spool up and gives no help in stopping.
    const float lag = std::max(0.9f - tuning.drag, 0.0f);
    return {
        // Each gain in grip costs more speed than the last, so that fitting everything is not always right.
        .top_speed_mps = 10.5f + 2.1f * (1 - tuning.drag) - 0.4f * (tuning.grip - 1) * (tuning.grip - 1),
        .drive_mps2 = 4 * std::sqrt(tuning.thrust) * (1 - 0.65f * lag),
        .braking_mps2 = 6.4f * (1 - 0.55f * lag),
        .grip_mps2 = 28.5f * grip,
        .cornering_mps2 = 20.5f * grip,
        .max_turn_rate = 2.65f * grip,
        .mass_kg = 2.2f + 1.6f * (1 - tuning.bump_loss),
        .surface_loss = std::sqrt(tuning.sand_drag / tuning.sand_grip),
    };
}

Entrant entrant_in(const hotrod::Tuning& rod) { return {handling_of(rod), std::to_underlying(CarId::Rod)}; }

}  // namespace yard::rc
