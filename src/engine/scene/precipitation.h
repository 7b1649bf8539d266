// precipitation.h: rain, snow, leaves, sand or motes that fill the air round a point. They keep no state: where each
// is follows from the scene's clock.
#pragma once

#include "engine/scene/particles.h"

namespace yard {

struct Precipitation {
    ParticleStyle style;
    int count = 0;
    Vec3 velocity{0, -1, 0};
    float flutter_m = 0;  ///< How far each wanders from its line.
    std::span<const Colour> colours;
    float opacity = 1;
};

/// Appends sprites that fill the box and fade toward its sides. They hold their places in the world as the box moves,
/// but not if it changes size.
void add_precipitation(Scene& scene, const Precipitation& fall, Vec3 centre, Vec3 size);

}  // namespace yard
