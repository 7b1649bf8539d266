// merchandise.h: what is for sale, a shelf's worth to each mesh.
#pragma once

#include <vector>

#include "engine/geometry/mesh.h"

namespace yard::rc {

inline constexpr Vec3 shelf_row{3, 1.35f, 0.9f};
inline constexpr float shelf_board_m = 0.14f;

/// Each has its board and price strip, and part of it is tinted. The origin is the middle of its lower front edge.
[[nodiscard]] std::vector<MeshHandle> rows_of_merchandise();

}  // namespace yard::rc
