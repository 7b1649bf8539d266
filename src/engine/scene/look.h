// look.h: a scene's light, air and lens, as plain data.
#pragma once

#include <optional>

#include "engine/geometry/material.h"

namespace yard {

/// What is seen where there is nothing else, and what distant things fade into. Its colours show as they are written.
struct Backdrop {
    Colour low = 0;  ///< At the horizon and below it.
    Colour high = 0;
    float sun_glare = 0;
    float clouds = 0;  ///< The share of the sky that they cover.
    float stars = 0;

    bool operator==(const Backdrop&) const = default;
};

/// A strength of 1 shows a matt surface that faces the light in its own colour. Any change redraws the reflections
/// over six frames, and a change of the sun's direction redraws every shadow, so let time pass in steps.
struct Lighting {
    Vec3 toward_sun{-0.42f, 0.76f, 0.5f};
    Colour sun = 0xffeccd;
    float sun_strength = 0.86f;
    Colour sky = 0xb9d2ff;  ///< And so the colour of shadows.
    Colour horizon = 0xf3f1ea;
    Colour ground = 0xc4bfae;  ///< The light from below, which the real ground's colour tints where that is known.
    float ambient_strength = 0.7f;
    std::uint8_t lamps = 0;  ///< The bits of the Lamp groups that are on in every node.
    Colour windows = 0xffb85c;
    /// Shadows are sharp, and moving things cast them, at least this far round each camera's target.
    float min_shadow_reach_m = 0;
    float shadow_softness = 1;         ///< Scales the blur of their edges.
    std::optional<Backdrop> backdrop;  ///< Without one, the sky is the colour of its light.

    bool operator==(const Lighting&) const = default;
};

struct Haze {
    float start_m = 8;    ///< Depth beyond the camera's target.
    float depth_m = 160;  ///< Each such depth hides about two thirds of what is left.
};

/// Shares from 0 to 1.
struct Weather {
    Vec2 wind{0};  ///< Along X and Z. It bends what sways, and carries clouds.
    float cloud_shadow = 0;
    float snow = 0;     ///< Lies on what faces up.
    float wetness = 0;  ///< Darkens and shines, and leaves puddles.
};

/// What is done to the finished picture. The last three need high quality.
struct Lens {
    float exposure = 1;
    float bloom = 0.5f;
    float vignette = 0;
    /// Above 0, crevices of about this size are shaded in every frame. It suits what moves, and costs a pass.
    float contact_shade_m = 0;
    float tilt_shift = 0;  ///< Blurs the top and the bottom, as in a photograph of a miniature.
    float heat_haze = 0;   ///< Makes the distance shimmer.
};

/// What the renderer works out once, in the frames after the first, from the nodes that are fixed.
struct Surroundings {
    /// Within it there are distant shadows, ambient occlusion, light bounced from the ground, and shores. Its bottom is
    /// the ground. Their sharpness falls as it grows, and if it is empty there are none.
    Bounds area;
    float occlusion_radius_m = 3;
    std::optional<Vec3> probe;  ///< Where reflections are taken from. Without one, they show only the sky.
    bool is_room = false;       ///< The area's sides are walls, so reflections of them line up.
    /// At high quality, level and shiny surfaces at this height are true mirrors. It costs a small second view.
    std::optional<float> mirror_height_m;

    [[nodiscard]] bool has_area() const { return area.min.x < area.max.x; }
};

struct Look {
    Lighting lighting;
    Haze haze;
    Weather weather;
    Lens lens;
    Surroundings surroundings;
};

}  // namespace yard
