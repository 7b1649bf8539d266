#include "scene/draw_list.h"

#include <array>
#include <utility>

namespace yard {
namespace {

class Frustum {
public:
    explicit Frustum(const Camera& camera) {
        const Mat4 rows = glm::transpose(camera.projection_matrix() * camera.view_matrix());
        for (int side = 0; side < 6; ++side) {
            const Vec4 plane = rows[3] + (side % 2 == 0 ? rows[side / 2] : -rows[side / 2]);
            planes_[side] = plane / glm::length(Vec3(plane));
        }
    }

    [[nodiscard]] bool touches(Vec3 centre, float radius) const {
        return std::ranges::all_of(planes_, [&](Vec4 plane) { return glm::dot(plane, Vec4(centre, 1)) >= -radius; });
    }

private:
    std::array<Vec4, 6> planes_;
};

}  // namespace

void DrawList::build(const Scene& scene, const Camera& camera, const Camera& sun) {
    const Frustum seen(camera);
    const Frustum sunlit(sun);
    for (const Node& node : scene.nodes) {
        if (node.opacity <= 0) continue;
        const Bounds box = node.local_bounds();
        const Vec3 centre = node.pose.to_world(box.centre());
        const float radius = glm::length(box.size()) / 2;
        const auto by_mesh = static_cast<double>(reinterpret_cast<std::uintptr_t>(node.mesh.get()));
        if (node.casts_shadow && sunlit.touches(centre, radius)) casting_.push_back({by_mesh, &node});
        if (!seen.touches(centre, radius)) continue;
        if (node.opacity < 1) {
            translucent_.push_back({scene.layers > 0 ? node.layer : glm::dot(centre, camera.offset), &node});
        } else {
            solid_.push_back({by_mesh, &node});
        }
        if (node.outline) outlined_.push_back({by_mesh, &node});
    }

    instances.clear();
    emit(casting_, shadows);
    emit(solid_, solids);
    emit(translucent_, glass);
    emit(outlined_, outlines);
}

void DrawList::emit(std::vector<Entry>& entries, std::vector<Batch>& batches) {
    // Ties go by node, or surfaces in one plane would swap places from frame to frame.
    std::ranges::sort(entries,
                      [](Entry a, Entry b) { return a.order != b.order ? a.order < b.order : a.node < b.node; });
    batches.clear();
    std::uint16_t layer = 0;
    for (const Entry& entry : entries) {
        const Node& node = *entry.node;
        // Within one draw only the nearest glass shows, and a layer must show through the next.
        const bool is_new_layer = &batches == &glass && std::exchange(layer, node.layer) != node.layer;
        if (batches.empty() || *batches.back().mesh != node.mesh || is_new_layer ||
            batches.back().is_sheer != node.is_sheer) {
            batches.push_back({&node.mesh, static_cast<std::uint32_t>(instances.size()), 0, node.is_sheer});
        }
        ++batches.back().count;
        const Quat turn = node.pose.rotation;
        const Colour tint = &batches == &outlines ? node.outline.value_or(0) : node.tint;
        instances.push_back({{node.pose.position, node.scale},
                             {turn.x, turn.y, turn.z, turn.w},
                             {node.stretch, node.layer * 256 + node.lamps},
                             {channels(tint), node.opacity},
                             {node.wash.colour, node.wash.dye, node.wash.veil, node.brightness}});
    }
    entries.clear();
}

}  // namespace yard
