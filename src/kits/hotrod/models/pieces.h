// pieces.h: how each piece of the hot rod is modelled, in the rod's own axes: +X is the nose and +Z the right side.
#pragma once

#include <span>

#include "engine/geometry/modeller.h"
#include "kits/hotrod/parts/build.h"

namespace yard::models::rod {

/// The body's own origin is this far up, level with the wheels' centres.
inline constexpr float body_height_m = hotrod::wheel_radius_m;

/// All that is painted, and the trim and lamps that are fixed to it.
void build_body(Modeller& model, const hotrod::Finish& finish);
/// The axles and whatever else does not lean with the body. Its origin is on the ground.
void build_axles(Modeller& model);

/// A part, with its origin at its mount.
struct PartDraft {
    Modeller fixed;
    Modeller spinner;  ///< Modelled about its own centre. An engine's turns about X, and a wheel's about Z.
    Vec3 spinner_centre{0};
    Quat rest{1, 0, 0, 0};  ///< How it lies when it is loose. Its height is worked out.
};

void build_flathead(PartDraft& part);
void build_blower(PartDraft& part);
void build_turbine(PartDraft& part);

void build_whitewall(PartDraft& part);
void build_slick(PartDraft& part);
void build_knobbly(PartDraft& part);

void build_battery(PartDraft& part);
void build_bucket(PartDraft& part);
void build_pipes(PartDraft& part);
void build_cage(PartDraft& part);
void build_spoiler(PartDraft& part);
void build_pushbar(PartDraft& part);

struct PartRecipe {
    std::string_view kind_id;
    void (*build)(PartDraft& part);
};

std::span<const PartRecipe> part_recipes();

}  // namespace yard::models::rod
