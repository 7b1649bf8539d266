// track_cars.h: how cars are drawn on a track: six models, and the ground that their tyres throw up.
#pragma once

#include "games/rc/view/car_art.h"

namespace yard::rc {

/// Each model is built when it is first drawn. A rod that has not been imported is drawn as the buggy.
extern const CarArt track_car_art;

}  // namespace yard::rc
