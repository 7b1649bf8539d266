// pieces.h: how each piece of the hot rod is modelled, in the rod's own axes: +X is the nose and +Z the right side.
#pragma once

#include <span>

#include "engine/geometry/modeller.h"
#include "kits/hotrod/parts/build.h"

namespace yard::hotrod::models {

/// The body's own origin is this far up, level with the wheels' centres.
inline constexpr float body_height_m = hotrod::wheel_radius_m;

/// All that is painted, and the trim and lamps that are fixed to it.
void build_body(Modeller& model, const hotrod::Finish& finish);
/// The axles and whatever else does not lean with the body, such as the lamps' beams, which would jitter. Its origin is
/// on the ground.
void build_axles(Modeller& model);

/// A part, with its origin at its mount.
struct PartGeometry {
    Modeller fixed;
    Modeller spinner;  ///< Modelled about its own centre. An engine's turns about X, and a wheel's about Z.
    Vec3 spinner_centre{0};
    Quat rest{1, 0, 0, 0};  ///< How it lies when it is loose. Its height is worked out.
};

void build_flathead(PartGeometry& part);
void build_blower(PartGeometry& part);
void build_turbine(PartGeometry& part);

void build_whitewall(PartGeometry& part);
void build_slick(PartGeometry& part);
void build_knobbly(PartGeometry& part);

void build_battery(PartGeometry& part);
void build_bucket(PartGeometry& part);
void build_pipes(PartGeometry& part);
void build_cage(PartGeometry& part);
void build_spoiler(PartGeometry& part);
void build_pushbar(PartGeometry& part);

struct PartRecipe {
    std::string_view kind_id;
    void (*build)(PartGeometry& part);
};

std::span<const PartRecipe> part_recipes();

}  // namespace yard::hotrod::models
