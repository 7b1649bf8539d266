#include "kits/hotrod/models/common.h"

namespace yard::hotrod::models {
namespace {

/// Bolts and pins are many and small, so only larger drums have their edges broken.
Shape& drum_y(Modeller& model, const Material& material, float radius, float from, float to, int sides) {
    const float bevel = radius > 0.04f ? std::min(0.012f, (to - from) / 3) : 0;
    return model.cylinder(material, radius, to - from, sides, bevel).at(0, from, 0);
}

}  // namespace

Shape& drum_x(Modeller& model, const Material& material, float radius, float from, float to, int sides) {
    return drum_y(model, material, radius, from, to, sides).turn_z(-90);
}

Shape& drum_z(Modeller& model, const Material& material, float radius, float from, float to, int sides) {
    return drum_y(model, material, radius, from, to, sides).turn_x(90);
}

Shape& ring(Modeller& model, const Material& material, float radius, float bar_radius) {
    return model.sweep(material, circle(bar_radius, 7), circle(radius, radius > 0.15f ? 24 : 12), Ends::Joined);
}

Shape& bar(Modeller& model, const Material& material, const Outline& path, float radius, int sides) {
    std::vector<Vec3> points;
    for (const Vec2 point : path) points.emplace_back(point, 0);
    return model.tube(material, points, radius, sides);
}

Shape& bent_bar(Modeller& model, const Material& material, const Outline& path, float radius, float reach) {
    return bar(model, material, rounded(path, reach, 4, Ends::Open), radius);
}

}  // namespace yard::hotrod::models
