// scene.h: what to draw. Plain data that a game fills in and the renderer reads; it knows no graphics API.
#pragma once

#include <optional>
#include <vector>

#include "engine/geometry/mesh.h"

namespace yard {

/// A colour laid over a node's own.
struct ColourOverlay {
    Colour colour = 0;
    float albedo_mix = 0;  ///< The share of its surfaces' colour that is replaced; they are still lit and shaded.
    float unlit_mix = 0;   ///< The share of the lit result that is replaced, so at 1 the node is unlit.
};

/// One placed copy of a mesh. Nodes that share a mesh are drawn together.
struct Node {
    MeshHandle mesh;
    Pose pose;
    float scale = 1;
    /// Pushes each half of the mesh this far from its origin, so one box serves every size and keeps its bevel.
    Vec3 stretch{0};
    Colour tint = 0xffffff;   ///< Colours the mesh's tinted materials.
    float opacity = 1;        ///< Under 1 it is glass, drawn from back to front; at 0 it is skipped.
    std::uint8_t lamps = 0;   ///< The bits of the Lamp groups that are on.
    std::uint16_t layer = 0;  ///< In a layered scene, it hides every node of a lower one.
    bool casts_shadow = true;
    std::optional<Colour> outline;   ///< Drawn round its silhouette, through whatever is in front.
    bool skips_depth_write = false;  ///< If it is translucent, its own inner faces then show through.
    float brightness = 1;            ///< Scales its glow.
    ColourOverlay overlay;

    /// In the node's own axes, scaled and stretched.
    [[nodiscard]] Bounds local_bounds() const {
        return {(mesh->bounds.min - stretch) * scale, (mesh->bounds.max + stretch) * scale};
    }
};

/// The background gradient, into which distant geometry also fades.
struct Backdrop {
    Colour low = 0;  ///< At the horizon and below it.
    Colour high = 0;
    float sun_glare = 0;
};

/// Daylight. A strength of 1 shows a matt surface that faces the light in its own colour.
struct Lighting {
    Vec3 toward_sun{-0.42f, 0.76f, 0.5f};
    Colour sun = 0xffeccd;
    float sun_strength = 0.86f;
    Colour sky = 0xb9d2ff;
    Colour horizon = 0xf3f1ea;
    Colour ground = 0xc4bfae;  ///< The light that comes back from below.
    float ambient_strength = 0.7f;
    float haze_start_m = 8;            ///< Depth beyond the camera's target.
    float haze_depth_m = 160;          ///< Each such depth hides about two thirds of what is left.
    float occlusion_radius_m = 0.9f;   ///< Of screen-space ambient occlusion.
    float min_shadow_reach_m = 0;      ///< Round the camera's target, for a low view that sees far beyond it.
    std::optional<Backdrop> backdrop;  ///< Without one, the sky is the colour of its light.
};

struct Scene {
    std::vector<Node> nodes;
    Lighting lighting;
    /// For a plan seen from straight above: one more than the highest layer. Layers then decide what hides what,
    /// and height only within one. At 0, height alone does.
    int layers = 0;
};

}  // namespace yard
