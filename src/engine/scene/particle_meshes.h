// particle_meshes.h: the two shapes that particles come in. Both take each particle's colour.
#pragma once

#include "engine/geometry/modeller.h"

namespace yard {

/// For dust and smoke.
[[nodiscard]] inline MeshHandle puff(float radius_m, int sides, float glow = 0) {
    Modeller model;
    model.ball({.roughness = 1, .glow = glow, .tinted = true}, radius_m, sides);
    return model.finish();
}

/// For confetti and sparks.
[[nodiscard]] inline MeshHandle fleck(Vec3 size, Material material = {}) {
    material.tinted = true;
    Modeller model;
    model.box(material, size.x, size.y, size.z, 0);
    return model.finish();
}

}  // namespace yard
