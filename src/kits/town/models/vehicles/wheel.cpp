#include "kits/town/models/vehicles/wheel.h"

#include "kits/town/models/vehicles/design.h"

namespace yard::models::vehicles {

Modeller wheel_of(float radius) {
    constexpr int sides = 20;
    Modeller wheel;
    // Parts are drawn lying flat, with a radius and a half width of 1.
    const auto stand_up = [radius](Shape& part) { part.scale(radius, wheel_half_width(radius), radius).turn_z(-90); };
    stand_up(wheel.lathe(palette::rubber, {{0.97, -1}, {1, 0.45}, {0.94, 0.85}, {0.8, 1}, {0.58, 0.7}}, sides));
    stand_up(wheel.lathe(alloy, {{0.67, 0.68}, {0.63, 1}, {0.52, 0.68}}, sides));
    stand_up(wheel.box(alloy, 0.17, 0.3, 0.5, 0).taper(0.7, 1).at(0, 0.77, 0.33).repeat_around_y(5));
    stand_up(wheel.lathe(alloy, {{0.27, 0.68}, {0.18, 1.02}}, 10));
    stand_up(wheel.lathe(trim, {{0.1, 1}, {0.08, 1.05}}, 5));
    return wheel;
}

}  // namespace yard::models::vehicles
