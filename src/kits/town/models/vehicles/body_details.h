// body_details.h: adds what every vehicle has to its shell: arches, windows, doors, lamps and bumpers.
#pragma once

#include "kits/town/models/vehicles/body_shell.h"

namespace yard::models::vehicles {

/// Everything but the wheels.
void add_body_details(Modeller& model, const BodyShell& shell);

}  // namespace yard::models::vehicles
