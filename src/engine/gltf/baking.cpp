#include "engine/gltf/baking.h"

#include <glm/gtc/color_space.hpp>

#include "engine/gltf/fields.h"
#include "engine/gltf/materials.h"

namespace yard::gltf {
namespace {

/// Of clear glass.
constexpr float least_glass_opacity = 0.25f;

std::uint8_t byte_of_share(float share) { return std::lrint(std::clamp(share, 0.0f, 1.0f) * 255); }

std::array<std::uint8_t, 4> colour_bytes(Vec4 linear) {
    const Vec3 colour = glm::convertLinearToSRGB(Vec3(linear));
    return {byte_of_share(colour.x), byte_of_share(colour.y), byte_of_share(colour.z), byte_of_share(linear.w)};
}

Vec3 facing_of(const Primitive& primitive, std::size_t first) {
    const auto corner = [&](std::size_t at) { return DVec3(primitive.positions[primitive.indices[first + at]]); };
    const Vec3 facing = direction_of(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
    return facing == Vec3(0) ? y_axis : facing;
}

/// Triangles that follow one another in a plane still share their corners.
Primitive shaded_flat(const Primitive& primitive) {
    constexpr std::uint32_t none = UINT32_MAX;
    std::vector<std::uint32_t> latest_copy(primitive.positions.size(), none);
    std::vector<std::uint32_t> indices = primitive.indices;
    std::vector<std::uint32_t> sources;
    std::vector<Vec3> normals;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const Vec3 facing = facing_of(primitive, first);
        for (std::uint32_t& index : std::span(indices).subspan(first, 3)) {
            std::uint32_t& copy = latest_copy[index];
            if (copy == none || glm::dot(normals[copy], facing) < 0.99999f) {
                copy = sources.size();
                sources.push_back(index);
                normals.push_back(facing);
            }
            index = copy;
        }
    }
    Primitive flat = primitive.with_vertices(sources, std::move(indices));
    flat.normals = std::move(normals);
    return flat;
}

void fill_missing_normals(Primitive& primitive) {
    if (std::ranges::count(primitive.normals, Vec3(0)) == 0) return;
    for (std::size_t at = 0; at < primitive.indices.size(); ++at) {
        Vec3& normal = primitive.normals[primitive.indices[at]];
        if (normal == Vec3(0)) normal = facing_of(primitive, at - at % 3);
    }
}

float highest_alpha(const Primitive& primitive) {
    float highest = primitive.colours.empty() ? 1 : 0;
    for (const Vec4& colour : primitive.colours) highest = std::max(highest, colour.w);
    return std::clamp(highest * primitive.paint->colour.w, 0.0f, 1.0f);
}

float opacity_of(const Primitive& primitive) {
    const FileMaterial& material = *primitive.paint->material;
    const float metal =
        material.finish_map.picture ? 0 : std::min(primitive.paint->metalness, 1.0f);  // No light passes it.
    return (material.alpha == FileMaterial::Alpha::Blended ? highest_alpha(primitive) : 1) *
           glm::mix(1.0f, least_glass_opacity, material.transmission * (1 - metal));
}

std::vector<Vertex> vertices_of(const Primitive& primitive) {
    const Paint& paint = *primitive.paint;
    const auto tinted = [&](Vec4 tint) {
        Vec4 colour = glm::clamp(is_finite(tint) ? paint.colour * tint : paint.colour, 0.0f, 1.0f);
        if (paint.material->alpha == FileMaterial::Alpha::Opaque) colour.w = 1;
        return colour_bytes(colour);
    };
    Vec4 tint(1);
    Vertex vertex{.colour = tinted(tint),
                  .finish = {byte_of_share(paint.roughness), byte_of_share(paint.metalness)},
                  .clear_coat = byte_of_share(paint.clear_coat)};
    std::vector<Vertex> vertices;
    vertices.reserve(primitive.positions.size());
    for (std::size_t at = 0; at < primitive.positions.size(); ++at) {
        if (!primitive.colours.empty() && primitive.colours[at] != tint) {
            tint = primitive.colours[at];
            vertex.colour = tinted(tint);
        }
        const Vec3 normal = primitive.normals[at] * float{INT16_MAX};
        vertex.position = primitive.positions[at];
        vertex.normal = {static_cast<std::int16_t>(normal.x), static_cast<std::int16_t>(normal.y),
                         static_cast<std::int16_t>(normal.z)};
        vertices.push_back(vertex);
    }
    return vertices;
}

}  // namespace

Model::Piece bake(Primitive primitive) {
    if (primitive.normals.empty()) primitive = shaded_flat(primitive);
    fill_missing_normals(primitive);

    auto mesh = std::make_shared<Mesh>();
    mesh->vertices = vertices_of(primitive);
    mesh->indices = std::move(primitive.indices);
    for (const Vec3& position : primitive.positions) mesh->bounds.include(position);
    mesh->texture_coordinates = std::move(primitive.coordinates[0]);
    mesh->second_coordinates = std::move(primitive.coordinates[1]);
    mesh->file_material = primitive.paint->material;
    return {.mesh = std::move(mesh), .opacity = opacity_of(primitive)};
}

}  // namespace yard::gltf
