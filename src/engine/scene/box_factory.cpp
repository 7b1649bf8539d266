#include "engine/scene/box_factory.h"

#include "engine/geometry/modeller.h"

namespace yard {
namespace {

constexpr float cube_m = 0.2f;
constexpr float bevel_m = 0.045f;

MeshHandle bevelled_cube(Material material) {
    material.colour = 0xffffff;
    material.tinted = true;
    // Wide faces keep the bevel from bending their normals; they are shrunk once those are known.
    constexpr float spare_m = 5;
    Modeller model;
    model.box(material, cube_m + 2 * spare_m, cube_m + 2 * spare_m, cube_m + 2 * spare_m, bevel_m);
    Mesh cube = *model.finish();
    for (Vertex& vertex : cube.vertices) vertex.position -= glm::sign(vertex.position) * spare_m;
    cube.bounds = {Vec3(-cube_m / 2), Vec3(cube_m / 2)};
    return std::make_shared<Mesh>(std::move(cube));
}

}  // namespace

BoxFactory::BoxFactory(Material material) : mesh_(bevelled_cube(material)) {}

Node BoxFactory::make(Vec3 size, const Pose& pose, Colour colour) const {
    const float scale = std::min({size.x, size.y, size.z, cube_m}) / cube_m;
    return {.mesh = mesh_, .pose = pose, .scale = scale, .stretch = (size / scale - cube_m) / 2.0f, .tint = colour};
}

}  // namespace yard
