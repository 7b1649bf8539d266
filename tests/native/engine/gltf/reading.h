// reading.h: what the reader's tests ask of a model.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sample.h"

namespace yard::gltf::reader_test {

using namespace test_files;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

MATCHER_P(is_near, expected, "") { return glm::distance(Vec3(arg), expected) < 0.005f; }

inline std::string refusal_of(std::string_view bytes) { return read(bytes).error_or("It was read."); }

inline Vec3 normal_of(const Vertex& vertex) {
    return glm::normalize(Vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]));
}

/// By the winding of each triangle.
inline std::vector<Vec3> facings_of(const Mesh& mesh) {
    std::vector<Vec3> facings;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t at) { return mesh.vertices[mesh.indices[first + at]].position; };
        facings.push_back(glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0))));
    }
    return facings;
}

inline Bounds bounds_of(std::span<const Model::Piece> pieces) {
    Bounds box;
    for (const Model::Piece& piece : pieces) piece.add_to(box);
    return box;
}

}  // namespace yard::gltf::reader_test
