#include "engine/frame/draw_list.h"

#include "engine/core/heap_sort.h"

namespace yard {
namespace {

constexpr std::uint32_t levels_per_mesh = max_lods + 1;
/// Ground this wide on screen may lie over other ground, so the upper is drawn first and the lower is never shaded.
constexpr float large_px = 300;

const MeshHandle& mesh_of(const SceneIndex& index, std::uint32_t bucket) {
    return index.meshes[bucket / levels_per_mesh].at_level(bucket % levels_per_mesh);
}

bool is_wanted(const SceneIndex::Entry& entry, const Query& query) {
    return (entry.viewers & query.viewers) != 0 && (entry.traits & query.traits) == query.traits &&
           entry.least_quality <= query.quality && entry.centre.y + entry.half_size.y > query.top_above_m &&
           entry.centre.y - entry.half_size.y < query.bottom_below_m;
}

/// At the part of the node that is nearest the eye.
float metres_per_pixel(const SceneIndex::Entry& entry, const Eye& eye) {
    if (eye.is_parallel) return 1 / eye.pixels_per_metre;
    return glm::length(glm::max(glm::abs(entry.centre - eye.position) - entry.half_size, 0.0f)) / eye.pixels_per_metre;
}

}  // namespace

void DrawList::collect(const SceneIndex& index, const Query& query, Draws& draws) {
    buckets_.resize(index.meshes.size() * levels_per_mesh);
    const Frustum frustum(query.eye);
    blind_spots_.look_from(query.eye, query.occluders);
    for (const SceneIndex::Region& region : query.has_still ? index.regions() : index.regions().first(0)) {
        if (!region.slots.empty() && frustum.touches(region.bounds)) consider(index, query, frustum, region.slots);
    }
    draws.moving_bounds = draws.outlined_bounds = {};
    if (query.has_moving) {
        consider(index, query, frustum, index.moving());
        for (const std::uint32_t slot : index.moving()) {
            if (is_wanted(index[slot], query) && frustum.touches(index[slot].bounds()))
                draws.moving_bounds.include(index[slot].bounds());
        }
    }
    for (const Sorted& node : outlined_) draws.outlined_bounds.include(index[node.slot].bounds());

    // The order of meshes never changes, or surfaces in one plane would swap places from frame to frame.
    for (std::vector<Batch>* batches : {&draws.solids, &draws.translucent, &draws.outlined}) batches->clear();
    for (const bool is_flat : {false, true}) {
        for (std::uint32_t bucket = 0; bucket < buckets_.size(); ++bucket) {
            std::vector<std::uint32_t>& slots = buckets_[bucket];
            if (slots.empty() || index.meshes[bucket / levels_per_mesh].is_flat != is_flat) continue;
            draws.solids.push_back({&mesh_of(index, bucket), static_cast<std::uint32_t>(slots_.size()),
                                    static_cast<std::uint32_t>(slots.size()),
                                    index.meshes.features_for(bucket / levels_per_mesh)});
            slots_.insert(slots_.end(), slots.begin(), slots.end());
            slots.clear();
        }
    }
    add_sorted(index, large_, draws.solids);
    add_sorted(index, translucent_, draws.translucent);
    add_sorted(index, outlined_, draws.outlined);
}

void DrawList::consider(const SceneIndex& index, const Query& query, const Frustum& frustum,
                        std::span<const std::uint32_t> slots) {
    for (const std::uint32_t slot : slots) {
        const SceneIndex::Entry& entry = index[slot];
        if (!is_wanted(entry, query) || !frustum.touches(entry.centre, entry.half_size)) continue;
        if ((entry.traits & trait::outlined) == 0 && blind_spots_.hide(entry.centre, entry.half_size)) continue;
        const float pixel_m = metres_per_pixel(entry, query.eye);
        const float error_m = pixel_m * query.error_px;
        if (entry.radius < error_m && !query.is_layered) continue;
        const MeshTable::Entry& mesh = index.meshes[entry.mesh];
        const std::size_t level = mesh.level_within(error_m / entry.lod_scale);
        if (level > 0 && mesh.at_level(level)->indices.empty()) continue;
        const std::uint32_t bucket = entry.mesh * levels_per_mesh + static_cast<std::uint32_t>(level);

        const std::uint8_t traits = query.is_all_solid ? trait::caster : entry.traits;
        if ((traits & trait::outlined) != 0) outlined_.push_back({0, slot, bucket});
        if ((traits & trait::translucent) != 0) {
            const float order =
                query.is_layered ? index.instances()[slot].layer : -glm::dot(entry.centre, query.eye.forward);
            translucent_.push_back({order, slot, bucket});
        } else if ((traits & trait::caster) == 0 && entry.radius > large_px * pixel_m &&
                   entry.half_size.y < 0.2f * entry.radius) {
            large_.push_back({-entry.centre.y - entry.half_size.y, slot, bucket});
        } else {
            buckets_[bucket].push_back(slot);
        }
    }
}

void DrawList::add_sorted(const SceneIndex& index, std::vector<Sorted>& nodes, std::vector<Batch>& batches) {
    heap_sort(nodes, [](const Sorted& a, const Sorted& b) {
        return a.order != b.order ? a.order < b.order : a.slot < b.slot;
    });
    for (int layer = -1; const Sorted& node : nodes) {
        const MeshHandle* mesh = &mesh_of(index, node.bucket);
        const bool skips_depth_write = (index[node.slot].traits & trait::skips_depth_write) != 0;
        // Within one draw only the nearest glass shows, and a layer must show through the next.
        const int last_layer = std::exchange(layer, index.instances()[node.slot].layer);
        if (last_layer != layer || batches.back().mesh != mesh || batches.back().skips_depth_write != skips_depth_write)
            batches.push_back({mesh, static_cast<std::uint32_t>(slots_.size()), 0,
                               index.meshes.features_for(node.bucket / levels_per_mesh), skips_depth_write});
        ++batches.back().count;
        slots_.push_back(node.slot);
    }
    nodes.clear();
}

}  // namespace yard
