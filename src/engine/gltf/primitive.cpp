#include "engine/gltf/primitive.h"

namespace yard::gltf {
namespace {

template <class Value>
std::vector<Value> gathered(const std::vector<Value>& values, std::span<const std::uint32_t> sources) {
    std::vector<Value> copies(values.empty() ? 0 : sources.size());
    for (std::size_t at = 0; at < copies.size(); ++at) copies[at] = values[sources[at]];
    return copies;
}

template <class Value>
void extend(std::vector<Value>& values, const std::vector<Value>& more) {
    for (const Value& value : more) values.push_back(value);
}

}  // namespace

Primitive Primitive::with_vertices(std::span<const std::uint32_t> sources,
                                   std::vector<std::uint32_t> new_indices) const {
    return {topology,
            paint,
            std::move(new_indices),
            gathered(positions, sources),
            gathered(normals, sources),
            gathered(colours, sources),
            {gathered(coordinates[0], sources), gathered(coordinates[1], sources)}};
}

void Primitive::append(const Primitive& other) {
    for (const std::uint32_t index : other.indices) indices.push_back(positions.size() + index);
    extend(positions, other.positions);
    extend(normals, other.normals);
    extend(colours, other.colours);
    for (const int set : {0, 1}) extend(coordinates[set], other.coordinates[set]);
}

void Primitive::transform(const Mat4& matrix) {
    for (Vec3& position : positions) position = matrix * Vec4(position, 1);
    const glm::dmat3 turn = normal_matrix_of(matrix);
    for (Vec3& normal : normals) normal = direction_of(turn * DVec3(normal));
    if (is_mirror(matrix)) reverse_winding();
}

void Primitive::reverse_winding() {
    if (is_strokes()) return;
    for (std::size_t first = 0; first < indices.size(); first += 3) std::swap(indices[first + 1], indices[first + 2]);
}

void Primitive::tint(Vec3 colour) {
    if (colours.empty()) colours = std::vector(positions.size(), Vec4(1));
    for (Vec4& own : colours) own *= Vec4(colour, 1);
}

glm::dmat3 normal_matrix_of(const Mat4& matrix) {
    // The cofactors turn normals as the inverse transpose does, and exist even when a scale is zero.
    const glm::dmat3 axes(matrix);
    const glm::dmat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                               glm::cross(axes[0], axes[1]));
    return is_mirror(matrix) ? -cofactors : cofactors;
}

bool is_mirror(const Mat4& matrix) { return glm::determinant(glm::dmat3(matrix)) < 0; }

Vec3 direction_of(const DVec3& vector) {
    const double length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? Vec3(vector * (1 / length)) : Vec3(0);
}

std::vector<std::uint32_t> Renumbering::apply(std::span<std::uint32_t> indices, std::size_t vertex_count) {
    if (new_numbers_.size() < vertex_count) new_numbers_.resize(vertex_count);
    std::vector<std::uint32_t> sources;
    sources.reserve(std::min(indices.size(), vertex_count));
    for (std::uint32_t& index : indices) {
        std::uint32_t& number = new_numbers_[index];
        if (number == 0) {
            sources.push_back(index);
            number = sources.size();
        }
        index = number - 1;
    }
    for (const std::uint32_t source : sources) new_numbers_[source] = 0;
    return sources;
}

}  // namespace yard::gltf
