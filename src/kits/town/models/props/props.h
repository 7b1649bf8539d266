// props.h: the builders of street props. Those that serve several assets take their dimensions from the asset's size.
#pragma once

#include "engine/geometry/modeller.h"
#include "kits/palette/palette.h"
#include "kits/town/maps/catalogue.h"

namespace yard::models::props {

/// Of lamp posts and signals.
inline constexpr Material ironwork = palette::satin(0x46536a);

// containers.cpp
void build_box(Modeller& model, const maps::Asset& asset);
void build_dumpster(Modeller& model, const maps::Asset& asset);

// roadworks.cpp
void build_cone(Modeller& model, const maps::Asset& asset);
void build_striped_cone(Modeller& model, const maps::Asset& asset);
void build_construction_barrier(Modeller& model, const maps::Asset& asset);
void build_construction_fence(Modeller& model, const maps::Asset& asset);
void build_construction_light(Modeller& model, const maps::Asset& asset);

// signs.cpp
void build_sign_post(Modeller& model, const maps::Asset& asset);
void build_warning_sign(Modeller& model, const maps::Asset& asset);
void build_stop_sign(Modeller& model, const maps::Asset& asset);
void build_street_sign(Modeller& model, const maps::Asset& asset);

// gantries.cpp
void build_highway_sign(Modeller& model, const maps::Asset& asset);
void build_wide_highway_sign(Modeller& model, const maps::Asset& asset);
void build_detailed_highway_sign(Modeller& model, const maps::Asset& asset);

// signals.cpp
void build_traffic_light(Modeller& model, const maps::Asset& asset);
void build_hanging_post(Modeller& model, const maps::Asset& asset);
void build_hanging_traffic_light(Modeller& model, const maps::Asset& asset);

// streetlights.cpp
void build_curved_streetlight(Modeller& model, const maps::Asset& asset);
void build_square_streetlight(Modeller& model, const maps::Asset& asset);

/// A round pole with a flared foot and a cap, standing on the origin.
Shape& add_pole(Modeller& model, const Material& material, float foot_radius, float radius, float height);

}  // namespace yard::models::props
