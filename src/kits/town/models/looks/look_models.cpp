#include "kits/town/models/looks/look_models.h"

#include <utility>

#include "kits/town/models/looks/designs.h"
#include "kits/town/models/looks/finishes.h"

namespace yard::models {
namespace {

/// Many times what a level has. Two thousand hedges of different lengths would take minutes to build.
constexpr std::size_t max_look_triangles = 200'000;
/// Each is a draw in every pass.
constexpr std::size_t max_look_meshes = 120;
constexpr std::size_t max_placed_triangles = 1'000'000;
constexpr float same_size_m = 0.0005f;

MeshHandle fitted(const looks::Design& design, Vec3 size) {
    auto mesh = std::make_shared<Mesh>();
    mesh->texture = looks::bond_texture();
    for (const looks::Piece& piece : design.pieces) looks::add_piece(*mesh, piece, size);
    return mesh;
}

/// Snow only flecks the low things that bound a course, which must stand out from the ground.
float weathering_of(maps::SurfaceLook look) {
    using enum maps::SurfaceLook;
    if (look == Ice) return 0;
    return look == Kerb || look == Wall || look == Stones || look == Hedge ? 0.5f : 1;
}

}  // namespace

std::optional<Node> LookModels::node(maps::SurfaceLook look, const maps::Box& box, Colour colour) {
    const looks::Design design = looks::design_of(look);
    if (design.pieces.empty() || triangles_placed_ > max_placed_triangles) return std::nullopt;
    Vec3 size = box.size;
    Pose pose = box.pose;
    if (design.has(looks::trait::lengthwise) && size.z > size.x) {
        std::swap(size.x, size.z);
        pose = pose * Pose{{}, rotation_about(y_axis, radians(90))};
    }
    if (design.has(looks::trait::may_stand) && size.y > size.x) {
        std::swap(size.x, size.y);
        pose = pose * Pose{{}, rotation_about(z_axis, radians(90))};
    }

    const auto found = std::ranges::find_if(built_, [&](const Built& built) {
        return built.look == look && glm::distance(built.size, size) < same_size_m;
    });
    const bool is_new = found == built_.end();
    const bool is_full = triangles_in_use_ > max_look_triangles || meshes_in_use_ == max_look_meshes;
    if ((is_new || !found->is_used) && is_full) return std::nullopt;
    Built& built = is_new ? built_.emplace_back(look, size, fitted(design, size)) : *found;
    const std::size_t triangles = built.mesh->indices.size() / 3;
    triangles_placed_ += triangles;
    if (!std::exchange(built.is_used, true)) {
        ++meshes_in_use_;
        triangles_in_use_ += triangles;
    }
    return Node{.mesh = built.mesh,
                .pose = pose * Pose{y_axis * (size.y / -2)},
                .tint = colour,
                .weathering = weathering_of(look)};
}

void LookModels::start_again() {
    std::erase_if(built_, [](const Built& built) { return !built.is_used; });
    for (Built& built : built_) built.is_used = false;
    meshes_in_use_ = triangles_in_use_ = triangles_placed_ = 0;
}

}  // namespace yard::models
