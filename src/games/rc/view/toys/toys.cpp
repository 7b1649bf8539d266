#include "games/rc/view/toys/toys.h"

#include "games/rc/sim/chassis.h"
#include "geometry/modeller.h"

namespace yard::rc {
constexpr Material paint{.tinted = true};
MeshHandle cube(Vec3 size, float y = 0) {
    Modeller m;
    m.box(paint, size.x, size.y, size.z).at(0, y, 0);
    return m.finish();
}
MeshHandle model_of_giant(Fixture::Kind) { return cube({0.3f, 1, 0.3f}, 0.5f); }
MeshHandle model_of_loose(Toy::Kind kind) { return cube(Toy::size_of(kind)); }
CarModel model_of_car() {
    return {cube(chassis::body_size, 0.035f),
            cube({0.05f, 0.11f, 0.11f}),
            cube({0.004f, 0.2f, 0.004f}, 0.1f),
            {0.05f, 0.08f, -0.1f}};
}
MeshHandle model_of_star() { return cube(Vec3(1)); }
MeshHandle model_of_prize() { return cube(Vec3(0.36f)); }
}  // namespace yard::rc
