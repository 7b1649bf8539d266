// body_shell.h: a vehicle's bare curved surfaces, and the measurements that its fittings are placed by.
#pragma once

#include "kits/town/maps/catalogue.h"
#include "kits/town/models/vehicles/design.h"

namespace yard::models::vehicles {

struct BodyShell {
    BodyShell(const Design& drawing, const maps::Asset& asset);

    Design design;  ///< With the catalogue's axles, if it has any.
    Vec3 size;
    float scale;       ///< Of fittings: 1 on a car with ordinary wheels.
    float half_width;  ///< Of the hull. Arches, wheels and mirrors take up the rest of the size.
    float nose_z;
    float tail_z;  ///< Of the hull.
    float back_z;  ///< Where the rear bumper is fixed.
    float sill_y;
    float arch_radius;
    float eave_y;  ///< Where the cabin's walls meet the roof.

    Shape hull;
    Shape cabin;
    Shape roof;

    /// Of the cabin at a height: x is its half width, y the z of its rear and z that of its front.
    [[nodiscard]] Vec3 cabin_extent(float y) const;
    /// The hull's lower edge, which rises over the wheels.
    [[nodiscard]] float underside_y(float z) const;
};

}  // namespace yard::models::vehicles
