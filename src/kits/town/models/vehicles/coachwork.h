// coachwork.h: dresses a shell with what every vehicle has: arches, windows, doors, lamps and bumpers.
#pragma once

#include "kits/town/models/vehicles/shell.h"

namespace yard::models::vehicles {

/// Everything but the wheels.
void add_coachwork(Modeller& model, const Shell& shell);

}  // namespace yard::models::vehicles
