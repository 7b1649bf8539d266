// skittles.h: the small map of the pinned run, which is quick to drive on.
#pragma once

#include "games/park/sim/course.h"
#include "target.h"

namespace yard::fuzz {

[[nodiscard]] inline const park::Course& skittles() {
    static const auto course = park::load_course(fixture("skittles.json")).value();
    return *course;
}

}  // namespace yard::fuzz
