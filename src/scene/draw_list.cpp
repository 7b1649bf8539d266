#include "scene/draw_list.h"

#include <algorithm>
#include <array>
#include <utility>

namespace yard {
namespace {

class Frustum {
public:
    Frustum() = default;
    explicit Frustum(const Camera& camera) {
        const Mat4 rows = glm::transpose(camera.projection_matrix() * camera.view_matrix());
        for (int side = 0; side < 6; ++side) {
            const Vec4 plane = rows[3] + (side % 2 == 0 ? rows[side / 2] : -rows[side / 2]);
            for (int part = 0; part < 4; ++part) planes_[part][side] = plane[part] / glm::length(Vec3(plane));
        }
    }

    [[nodiscard]] bool touches(Vec3 centre, float radius) const {
        const Sides inside = planes_[0] * centre.x + planes_[1] * centre.y + planes_[2] * centre.z + planes_[3];
        return __builtin_reduce_or(inside < -radius) == 0;
    }

private:
    /// A number for each of the six sides, which are tested at once.
    using Sides = float __attribute__((vector_size(8 * sizeof(float))));
    std::array<Sides, 4> planes_{};
};

constexpr std::uint32_t sun_bit = 1U << DrawList::max_views;

}  // namespace

void DrawList::build(const Scene& scene, std::span<const View> views, const Camera& sun) {
    group_by_mesh(scene);
    cull(scene, views, sun);
    instances.clear();
    shadows.clear();
    for (const Entry& entry : visible_) {
        if ((entry.seen_by & sun_bit) != 0) append(*entry.node, 0, shadows);
    }
    for (std::size_t view = 0; view < views.size(); ++view) list_view(view, views[view].camera, scene.layers > 0);
}

/// Ties go by node, or surfaces in one plane would swap places from frame to frame.
void DrawList::group_by_mesh(const Scene& scene) {
    const auto is_current = [&](const Member& member) { return scene.nodes[member.second].mesh.get() == member.first; };
    if (by_mesh_.size() == scene.nodes.size() && std::ranges::all_of(by_mesh_, is_current)) return;
    by_mesh_.clear();
    for (const Node& node : scene.nodes) by_mesh_.emplace_back(node.mesh.get(), by_mesh_.size());
    std::ranges::sort(by_mesh_);
}

void DrawList::cull(const Scene& scene, std::span<const View> views, const Camera& sun) {
    std::array<Frustum, max_views> frustums;
    for (std::size_t view = 0; view < views.size(); ++view) frustums[view] = Frustum(views[view].camera);
    const Frustum sunlit(sun);
    const float least_caster = views.front().least_size * sun.half_height_m;

    visible_.clear();
    for (const auto& [mesh, index] : by_mesh_) {
        const Node& node = scene.nodes[index];
        if (node.opacity <= 0) continue;
        const Bounds box = node.local_bounds();
        const Vec3 centre = node.pose.to_world(box.centre());
        const float radius = glm::length(box.size()) / 2;
        std::uint32_t seen_by =
            node.casts_shadow && radius >= least_caster && sunlit.touches(centre, radius) ? sun_bit : 0;
        for (std::size_t view = 0; view < views.size(); ++view) {
            const Camera& camera = views[view].camera;
            const Vec3 least = (centre - camera.target - camera.offset) * views[view].least_size;
            if (radius * radius >= glm::dot(least, least) && frustums[view].touches(centre, radius))
                seen_by |= 1U << view;
        }
        for (std::size_t view = 0; view < views.size(); ++view) {
            if (views[view].own_node == index) seen_by &= sun_bit | 1U << view;
        }
        if (seen_by != 0) visible_.push_back({&node, centre, seen_by});
    }
}

void DrawList::list_view(std::size_t view, const Camera& camera, bool is_layered) {
    auto& [solids, glass, outlines] = of_view[view];
    for (std::vector<Batch>* batches : {&solids, &glass, &outlines}) batches->clear();
    const auto is_seen = [bit = 1U << view](const Entry& entry) { return (entry.seen_by & bit) != 0; };

    translucent_.clear();
    bool has_outlines = false;
    for (const Entry& entry : visible_) {
        if (!is_seen(entry)) continue;
        const Node& node = *entry.node;
        has_outlines = has_outlines || node.outline;
        if (node.opacity < 1) {
            translucent_.emplace_back(is_layered ? node.layer : glm::dot(entry.centre, camera.offset), &node);
        } else {
            append(node, node.tint, solids);
        }
    }
    std::ranges::sort(translucent_);
    // Within one draw only the nearest glass shows, and a layer must show through the next.
    for (std::uint16_t layer = 0; const auto& [nearness, node] : translucent_) {
        append(*node, node->tint, glass, std::exchange(layer, node->layer) != node->layer);
    }
    if (!has_outlines) return;
    for (const Entry& entry : visible_) {
        if (is_seen(entry) && entry.node->outline) append(*entry.node, entry.node->outline.value_or(0), outlines);
    }
}

void DrawList::append(const Node& node, Colour tint, std::vector<Batch>& batches, bool starts_batch) {
    if (starts_batch || batches.empty() || *batches.back().mesh != node.mesh ||
        batches.back().is_sheer != node.is_sheer) {
        batches.push_back({&node.mesh, static_cast<std::uint32_t>(instances.size()), 0, node.is_sheer});
    }
    ++batches.back().count;
    const Quat turn = node.pose.rotation;
    instances.push_back({{node.pose.position, node.scale},
                         {turn.x, turn.y, turn.z, turn.w},
                         {node.stretch, node.layer * 256 + node.lamps},
                         {channels(tint), node.opacity},
                         {node.wash.colour, node.wash.dye, node.wash.veil, node.brightness}});
}

}  // namespace yard
