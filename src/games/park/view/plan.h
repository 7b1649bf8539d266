// plan.h: a map from above as coloured rectangles, for the sketches in menus.
#pragma once

#include <vector>

#include "engine/geometry/material.h"
#include "games/park/sim/course.h"

namespace yard::park {

struct PlanShape {
    Footprint area;
    Colour colour;
    double rounding_m = 0;
};

struct Plan {
    Footprint frame;  ///< The part worth showing: the spawn, the target and what lies between.
    Colour background;
    std::vector<PlanShape> shapes;  ///< From back to front.
    PlanShape target;
    PlanShape car;
};

[[nodiscard]] Plan plan_of(const Course& course);

}  // namespace yard::park
