// fences.h: garden fences, raised inside the boxes that they collide as.
#pragma once

#include "engine/geometry/modeller.h"
#include "kits/town/maps/catalogue.h"

namespace yard::models::garden {

/// Pickets on a low wall, between brick piers.
void build_fence(Modeller& model, const maps::Asset& asset);

/// White pickets on two rails, along X about the origin.
void pickets(Modeller& model, float length, float height, float spacing);

}  // namespace yard::models::garden
