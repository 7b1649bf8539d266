// lod.h: coarser copies of a mesh, for when it is small on screen.
#pragma once

#include <vector>

#include "engine/geometry/mesh.h"

namespace yard {

struct Lod {
    float error_m;  ///< About how far its surface strays from the original's.
    MeshHandle mesh;
};

inline constexpr std::size_t max_lods = 7;

/// From fine to coarse, each with clearly fewer triangles than the last. A tiny or a huge mesh has none.
[[nodiscard]] std::vector<Lod> lods_of(const Mesh& mesh);

}  // namespace yard
