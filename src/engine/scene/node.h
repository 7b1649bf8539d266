// node.h: one placed copy of a mesh.
#pragma once

#include <optional>

#include "engine/geometry/mesh.h"
#include "engine/scene/quality.h"

namespace yard {

/// A colour laid over a node's own.
struct ColourOverlay {
    Colour colour = 0;
    float albedo_mix = 0;  ///< The share of its surfaces' colour that is replaced; they are still lit and shaded.
    float unlit_mix = 0;   ///< The share of the lit result that is replaced, so at 1 the node is unlit.

    bool operator==(const ColourOverlay&) const = default;
};

/// Bits of Node::viewers.
namespace viewers {
inline constexpr std::uint8_t all = 0xff;
inline constexpr std::uint8_t probe = 0x80;
[[nodiscard]] constexpr std::uint8_t view(std::size_t index) { return 1U << std::min<std::size_t>(index, 6); }
}  // namespace viewers

[[nodiscard]] inline bool operator==(const Pose& a, const Pose& b) {
    return a.position == b.position && a.rotation == b.rotation;
}

/// Nodes that share a mesh are drawn together. The mesh's lights go with the node.
struct Node {
    MeshHandle mesh;
    Pose pose;
    float scale = 1;
    /// Pushes each half of the mesh this far from its origin, so one box serves every size and keeps its bevel.
    Vec3 stretch{0};
    Colour tint = 0xffffff;   ///< Colours the mesh's tinted materials.
    float opacity = 1;        ///< Under 1 it is drawn from back to front; at 0 it is skipped.
    std::uint8_t lamps = 0;   ///< The bits of the Lamp groups that are on, besides the lighting's.
    std::uint16_t layer = 0;  ///< In a layered scene, it hides every node of a lower one.
    bool casts_shadow = true;
    std::optional<Colour> outline;   ///< Drawn round its silhouette, through whatever is in front.
    bool skips_depth_write = false;  ///< If it is translucent, its own inner faces then show through.
    float brightness = 1;            ///< Scales its glow and its lights.
    ColourOverlay overlay;
    float weathering = 1;   ///< The share of the weather's snow and wetness that it takes.
    bool is_loose = false;  ///< It may be moved, so it is left out of what is worked out once.
    std::uint8_t viewers = viewers::all;
    Quality least_quality = Quality::Low;  ///< Above Low it is ornament, which reflections leave out too.
    float coarseness = 1;  ///< Scales the error of its levels of detail. Rough things, such as junk, can take more.

    /// In the node's own axes, scaled and stretched.
    [[nodiscard]] Bounds local_bounds() const {
        return {(mesh->bounds.min - stretch) * scale, (mesh->bounds.max + stretch) * scale};
    }

    bool operator==(const Node&) const = default;
};

}  // namespace yard
