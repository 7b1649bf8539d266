// light.h: a point or spot light, in a model or in the world.
#pragma once

#include "engine/geometry/material.h"

namespace yard {

/// It casts no shadows of its own. A pixel pays only for the lights whose range reaches it.
struct Light {
    Vec3 position{0};
    Colour colour = 0xffffff;
    /// At 1, a matt surface right beside it shows in its own colour. A third is left at half the range.
    float strength = 1;
    float range_m = 5;
    Vec3 direction = -y_axis;
    float cone_degrees = 180;  ///< From the direction to the cone's soft edge. At 180 it is a point light.
    Lamp lamp = Lamp::Always;  ///< When a model's light is on.
    /// Shines only where the sun does. Indoors, a steep sun then lends its shadows to the lamps overhead.
    bool shares_sun_shadow = false;

    [[nodiscard]] Light placed(const Pose& pose, float scale = 1) const {
        Light light = *this;
        light.position = pose.to_world(position * scale);
        light.direction = pose.rotation * direction;
        light.range_m *= scale;
        return light;
    }
};

}  // namespace yard
