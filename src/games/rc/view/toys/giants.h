// giants.h: builds each giant toy, 1 high. Near the floor they keep to their colliders in fixtures.cpp.
#pragma once

#include "engine/geometry/modeller.h"

namespace yard::rc::toys {

void build_teddy(Modeller& model);
void build_duck(Modeller& model);
void build_stacker(Modeller& model);

void build_robot(Modeller& model);
void build_rocket(Modeller& model);
void build_locomotive(Modeller& model);
void build_tower(Modeller& model);

}  // namespace yard::rc::toys
