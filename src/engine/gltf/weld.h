// weld.h: turns a list of corners, three a triangle, into shared vertices and indices.
#pragma once

#include <cstdint>
#include <vector>

#include <meshoptimizer.h>

namespace yard::gltf {

/// Leaves one of each corner, compared byte for byte, and returns the indices.
template <class Corner>
[[nodiscard]] std::vector<std::uint32_t> weld(std::vector<Corner>& corners) {
    const std::size_t count = corners.size();
    std::vector<std::uint32_t> indices(count);
    if (count == 0) return indices;
    std::vector<Corner> shared(
        meshopt_generateVertexRemap(indices.data(), nullptr, count, corners.data(), count, sizeof(Corner)));
    meshopt_remapVertexBuffer(shared.data(), corners.data(), count, sizeof(Corner), indices.data());
    corners = std::move(shared);
    return indices;
}

}  // namespace yard::gltf
