#include "engine/scene/draw_list.h"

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

Instance instance_of(const Node& node, Colour tint) {
    const Quat turn = node.pose.rotation;
    return {{node.pose.position, node.scale},
            {turn.x, turn.y, turn.z, turn.w},
            {node.stretch, node.layer * 256 + node.lamps},
            {channels(tint), node.opacity},
            {node.overlay.colour, node.overlay.albedo_mix, node.overlay.unlit_mix, node.brightness}};
}

}  // namespace

void DrawList::build(const Scene& scene, std::span<const View> views, const Camera& sun) {
    group_by_mesh(scene);
    cull(scene, views, sun);
    instances.clear();
    shadows.clear();
    for (ViewDraws& draws : of_view) draws.solids.clear();
    for (auto first = solids_.begin(); first != solids_.end();) {
        const auto is_other = [&](const Entry& entry) { return entry.node->mesh != first->node->mesh; };
        const auto last = std::find_if(first, solids_.end(), is_other);
        list_copies({std::exchange(first, last), last}, views.size());
    }
    for (std::size_t view = 0; view < views.size(); ++view) {
        list_glass(view, views[view].camera, scene.layers > 0);
        list_outlines(view);
    }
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

    for (std::vector<Entry>* entries : {&solids_, &glass_, &outlined_}) entries->clear();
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
        enter({&node, centre, seen_by});
    }
}

void DrawList::enter(const Entry& entry) {
    const std::uint32_t as_solid = entry.node->opacity < 1 ? entry.seen_by & sun_bit : entry.seen_by;
    if (as_solid != 0) solids_.push_back({entry.node, entry.centre, as_solid});
    if (as_solid != entry.seen_by) glass_.push_back(entry);
    if (entry.node->outline) outlined_.push_back(entry);
}

/// The sun and the views often see the same copies of a mesh, and then they draw one run of instances.
void DrawList::list_copies(std::span<const Entry> copies, std::size_t views) {
    Batch run{&copies.front().node->mesh};
    std::uint32_t run_seen_by = 0;
    for (std::size_t view = 0; view <= views; ++view) {
        const std::uint32_t viewer = view < views ? 1U << view : sun_bit;
        const auto differs = [&](const Entry& copy) { return copy.is_seen_by(viewer) != copy.is_seen_by(run_seen_by); };
        if (std::ranges::any_of(copies, differs)) {
            run_seen_by = viewer;
            run.first = instances.size();
            for (const Entry& copy : copies) {
                if (copy.is_seen_by(viewer)) instances.push_back(instance_of(*copy.node, copy.node->tint));
            }
            run.count = instances.size() - run.first;
        }
        if (run.count > 0) (view < views ? of_view[view].solids : shadows).push_back(run);
    }
}

void DrawList::list_glass(std::size_t view, const Camera& camera, bool is_layered) {
    by_nearness_.clear();
    for (const Entry& entry : glass_) {
        if (!entry.is_seen_by(1U << view)) continue;
        by_nearness_.emplace_back(is_layered ? entry.node->layer : glm::dot(entry.centre, camera.offset), entry.node);
    }
    std::ranges::sort(by_nearness_);
    of_view[view].glass.clear();
    // Within one draw only the nearest glass shows, and a layer must show through the next.
    for (std::uint16_t layer = 0; const auto& [nearness, node] : by_nearness_) {
        append(*node, node->tint, of_view[view].glass, std::exchange(layer, node->layer) != node->layer);
    }
}

void DrawList::list_outlines(std::size_t view) {
    of_view[view].outlines.clear();
    for (const Entry& entry : outlined_) {
        if (entry.is_seen_by(1U << view)) append(*entry.node, entry.node->outline.value_or(0), of_view[view].outlines);
    }
}

void DrawList::append(const Node& node, Colour tint, std::vector<Batch>& batches, bool starts_batch) {
    if (starts_batch || batches.empty() || *batches.back().mesh != node.mesh ||
        batches.back().skips_depth_write != node.skips_depth_write) {
        batches.push_back({&node.mesh, static_cast<std::uint32_t>(instances.size()), 0, node.skips_depth_write});
    }
    ++batches.back().count;
    instances.push_back(instance_of(node, tint));
}

}  // namespace yard
