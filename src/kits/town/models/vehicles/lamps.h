// lamps.h: what tells a vehicle's ends apart: pale lamps and a grille in front, red lamps behind.
#pragma once

#include "kits/town/models/vehicles/body_shell.h"

namespace yard::models::vehicles {

/// Headlamps, indicators and the grille.
void add_face(Modeller& model, const BodyShell& shell);

/// Brake and reversing lamps, some of them high enough to be seen from above at any heading.
void add_tail_lamps(Modeller& model, const BodyShell& shell);

}  // namespace yard::models::vehicles
