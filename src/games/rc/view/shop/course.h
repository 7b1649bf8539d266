// course.h: what shows the course: glowing kerbs and arrows on the floor, and lamps, bulbs and signs overhead.
#pragma once

#include "games/rc/view/shop/districts.h"
#include "games/rc/view/venue_scene.h"

namespace yard::rc {

void paint_course(Districts& paintwork);
/// The camera is low, so from afar a bend shows far better overhead than on the floor.
void hang_course_lights(VenueScene& venue_scene);

}  // namespace yard::rc
