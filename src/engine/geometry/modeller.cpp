#include "engine/geometry/modeller.h"

#include "engine/geometry/primitives.h"

namespace yard {

Shape& Modeller::add(const Material& material, Shape shape) {
    return parts_.emplace_back(material, std::move(shape)).shape;
}

Shape& Modeller::box(const Material& material, float width, float height, float length, float bevel) {
    return add(material, primitives::box({width, height, length}, bevel));
}

Shape& Modeller::block(const Material& material, float width, float height, float length, float bevel) {
    return box(material, width, height, length, bevel).at(0, height / 2, 0);
}

Shape& Modeller::cylinder(const Material& material, float radius, float height, int sides, float bevel) {
    if (bevel <= 0) return lathe(material, {{radius, 0}, {radius, height}}, sides);
    return lathe(material, {{radius - bevel, 0}, {radius, bevel}, {radius, height - bevel}, {radius - bevel, height}},
                 sides);
}

Shape& Modeller::ball(const Material& material, float radius, int sides) {
    return lathe(material, arc({0, 0}, radius, -90, 90, (sides + 1) / 2), sides);
}

Shape& Modeller::lathe(const Material& material, const Outline& profile, int sides) {
    return add(material, primitives::lathe(profile, sides));
}

Shape& Modeller::tube(const Material& material, const std::vector<Vec3>& path, float radius, int sides) {
    return add(material, primitives::tube(path, radius, sides));
}

Shape& Modeller::front(const Material& material, const Outline& outline, float length, float bevel) {
    return add(material, primitives::extrude(outline, length, bevel));
}

Shape& Modeller::side(const Material& material, const Outline& outline, float width, float bevel) {
    return front(material, outline, width, bevel).turn_y(-90);
}

Shape& Modeller::plan(const Material& material, const Outline& outline, float height, float bevel) {
    return front(material, outline, height, bevel).turn_x(90).at(0, height / 2, 0);
}

Shape& Modeller::sweep(const Material& material, const Outline& section, const Outline& path, Ends ends) {
    return add(material, primitives::sweep(section, path, ends));
}

Shape& Modeller::patch(const Material& material, const Outline& outline) {
    return add(material, primitives::flat(outline));
}

Shape& Modeller::stripe(const Material& material, const Outline& path, float width, Ends ends) {
    const Outline left = offset(path, width / 2, ends);
    const Outline right = offset(path, -width / 2, ends);
    Shape line;
    for (std::size_t at = ends == Ends::Open ? 1 : 0; at < path.size(); ++at) {
        const std::size_t before = (at + path.size() - 1) % path.size();
        line.add(primitives::flat({left[before], left[at], right[at], right[before]}));
    }
    return add(material, std::move(line));
}

void Modeller::place(const Modeller& other, float x, float y, float z, float heading_degrees) {
    for (const Part& part : other.parts_) add(part.material, part.shape).turn_y(heading_degrees).at(x, y, z);
    for (const Light& other_light : other.lights_)
        light(other_light.placed({{x, y, z}, rotation_about(y_axis, radians(heading_degrees))}));
}

void Modeller::place(const Modeller& other, const Pose& placement, float scale) {
    for (const Part& part : other.parts_) add(part.material, part.shape).scale(scale, scale, scale).pose(placement);
    for (const Light& other_light : other.lights_) light(other_light.placed(placement, scale));
}

MeshHandle Modeller::finish() const { return triangulated(); }

MeshHandle Modeller::finish(std::shared_ptr<const Texture> texture, Vec3 across, Vec3 down) const {
    const std::shared_ptr<Mesh> mesh = triangulated();
    mesh->texture = std::move(texture);
    for (const Vertex& vertex : mesh->vertices) {
        mesh->texture_coordinates.emplace_back(glm::dot(vertex.position, across) / glm::dot(across, across),
                                               glm::dot(vertex.position, down) / glm::dot(down, down));
    }
    return mesh;
}

std::shared_ptr<Mesh> Modeller::triangulated() const {
    auto mesh = std::make_shared<Mesh>();
    mesh->lights = lights_;
    std::size_t corners = 0;
    for (const Part& part : parts_) corners += part.shape.corners.size();
    mesh->vertices.reserve(corners);
    mesh->indices.reserve(2 * corners);
    for (const Part& part : parts_) mesh->add(part.shape, part.material);
    mesh->vertices.shrink_to_fit();
    mesh->indices.shrink_to_fit();
    return mesh;
}

}  // namespace yard
