// projector.h: casts flat outlines on to a curved surface, as windows, lamps and stripes that follow it exactly.
#pragma once

#include "engine/geometry/modeller.h"

namespace yard::models::vehicles {

/// Outlines are drawn as the projector sees them: x to its right, y up. They land on every face turned toward it.
class Projector {
public:
    /// Looks at `target` from a heading (0 is ahead of the model) and from some degrees above the horizon.
    Projector(Modeller& model, Shape surface, float heading_degrees, float pitch_degrees = 0, Vec3 target = Vec3(0));

    /// Outlines are (z, y), and land on the -X side.
    static Projector beside(Modeller& model, const Shape& surface);
    /// Outlines are (-x, z).
    static Projector above(Modeller& model, const Shape& surface);

    /// The outline must be convex. Each `layer` lies a few millimetres over the one before.
    Shape& cast(const Material& material, const Outline& outline, int layer = 1);
    /// A rectangle centred on (x, y), its corners rounded over `reach`.
    Shape& panel(const Material& material, float x, float y, float width, float height, float reach = 0, int layer = 1);

private:
    Modeller* model_;
    Shape surface_;  ///< Turned so that the projector looks down -Z at the origin.
    float heading_degrees_;
    float pitch_degrees_;
    Vec3 target_;
};

}  // namespace yard::models::vehicles
