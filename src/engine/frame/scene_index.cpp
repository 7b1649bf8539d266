#include "engine/frame/scene_index.h"

#include <cmath>

#include "engine/geometry/file_material.h"

namespace yard {
namespace {

constexpr float nodes_per_region = 24;

std::uint8_t share_as_byte(float share) {
    return static_cast<std::uint8_t>(glm::round(std::clamp(share, 0.0f, 1.0f) * 255));
}
std::uint32_t packed(Colour colour, float share) { return colour | std::uint32_t{share_as_byte(share)} << 24U; }

Instance instance_of(const Node& node) {
    const Quat turn = node.pose.rotation;
    return {node.pose.position,
            node.scale,
            {turn.x, turn.y, turn.z, turn.w},
            node.stretch,
            node.brightness,
            packed(node.tint, node.opacity),
            packed(node.overlay.colour, node.overlay.albedo_mix),
            packed(node.outline.value_or(0), node.overlay.unlit_mix),
            node.layer,
            node.lamps,
            share_as_byte(node.weathering)};
}

std::uint8_t traits_of(const Node& node, bool is_retained) {
    const FileMaterial* material = node.mesh->file_material.get();
    const bool is_translucent = node.opacity < 1 || (material != nullptr && material->is_translucent());
    return (node.casts_shadow ? trait::caster : 0) | (is_retained && !node.is_loose ? trait::fixed : 0) |
           (is_translucent ? trait::translucent : 0) | (node.outline ? trait::outlined : 0) |
           (node.skips_depth_write ? trait::skips_depth_write : 0);
}

bool is_placed_alike(const Instance& a, const Instance& b) {
    return a.position == b.position && a.rotation == b.rotation && a.scale == b.scale && a.stretch == b.stretch;
}

}  // namespace

void SceneIndex::follow(const Scene& scene) {
    changed_rows_.clear();
    disturbed_.clear();
    have_fixed_nodes_changed_ = false;
    is_new_scene_ = scene.id() != scene_id_;

    // The last frame's frame nodes had these slots.
    entries_.resize(retained_);
    retained_ = scene.retained().size();
    resize(retained_ + scene.frame_nodes.size());
    const bool has_outgrown_grid = retained_ > 2 * retained_at_rebuild_ + 64;
    if (is_new_scene_ || has_outgrown_grid || scene.change_count() - changes_seen_ > Scene::remembered_changes)
        rebuild(scene);
    for (; changes_seen_ != scene.change_count(); ++changes_seen_) {
        const std::uint32_t slot = scene.slot_of_change(changes_seen_);
        update(slot, scene.retained()[slot]);
    }

    moving_.clear();
    std::size_t still_awake = 0;
    for (Awake awake : awake_) {
        const bool is_drawn = entries_[awake.slot].viewers != 0;
        const bool stays = is_drawn && ++awake.frames_at_rest < frames_to_rest;
        place_in_awake_[awake.slot] = stays ? static_cast<int>(still_awake) : -1;
        if (stays) {
            awake_[still_awake++] = awake;
            moving_.push_back(awake.slot);
        } else if (is_drawn) {
            file(awake.slot);
        }
    }
    awake_.resize(still_awake);
    for (std::uint32_t slot = retained_; const Node& node : scene.frame_nodes) {
        store(slot, node, false);
        moving_.push_back(slot++);
    }
    meshes.drop_unused();
}

void SceneIndex::resize(std::size_t slots) {
    entries_.resize(slots);
    place_in_awake_.resize(retained_, -1);
    // It never shrinks, so a row that has been uploaded stays as the card has it.
    while (instances_.size() <= slots) {
        changed_rows_.push_back(instances_.size() / slots_per_row);
        instances_.resize(instances_.size() + slots_per_row);
    }
}

void SceneIndex::rebuild(const Scene& scene) {
    scene_id_ = scene.id();
    changes_seen_ = scene.change_count();
    retained_at_rebuild_ = retained_;
    awake_.clear();
    place_in_awake_.assign(retained_, -1);
    lit_.clear();

    Bounds spread;
    for (std::uint32_t slot = 0; const Node& node : scene.retained()) {
        if (node.mesh && !node.mesh->lights.empty()) lit_.push_back(slot);
        store(slot, node, true);
        spread.include(entries_[slot++].centre);
    }
    cells_across_ = static_cast<int>(std::sqrt(retained_ / nodes_per_region)) + 1;
    grid_origin_ = on_ground(spread.min);
    cells_per_metre_ = Vec2(cells_across_) / glm::max(on_ground(spread.size()), 1e-3f);
    regions_.assign(static_cast<std::size_t>(cells_across_) * cells_across_, {});
    for (std::uint32_t slot = 0; slot < retained_; ++slot) {
        if (entries_[slot].viewers != 0) file(slot);
    }
    disturbed_.assign(1, {Vec3(-1e9f), Vec3(1e9f)});
}

void SceneIndex::store(std::uint32_t slot, const Node& node, bool is_retained) {
    entries_[slot] = {};
    if (!node.mesh || node.mesh->indices.empty() || node.opacity <= 0) return;
    const Bounds box = node.local_bounds();
    const Vec3 half = box.size() / 2.0f;
    const glm::mat3 axes(node.pose.rotation);
    entries_[slot] = {.centre = node.pose.position + axes * box.centre(),
                      .radius = glm::length(half),
                      .half_size = glm::abs(axes[0]) * half.x + glm::abs(axes[1]) * half.y + glm::abs(axes[2]) * half.z,
                      .lod_scale = node.scale / node.coarseness,
                      .mesh = meshes.number_of(node.mesh),
                      .traits = traits_of(node, is_retained),
                      .viewers = node.viewers,
                      .least_quality = node.least_quality};

    const Instance instance = instance_of(node);
    if (instances_[slot] == instance) return;
    instances_[slot] = instance;
    const std::uint32_t row = slot / slots_per_row;
    if (std::ranges::find(changed_rows_, row) == changed_rows_.end()) changed_rows_.push_back(row);
}

void SceneIndex::update(std::uint32_t slot, const Node& node) {
    const Entry before = entries_[slot];
    const Instance placed_before = instances_[slot];
    store(slot, node, true);
    if (node.mesh && !node.mesh->lights.empty() && std::ranges::find(lit_, slot) == lit_.end()) lit_.push_back(slot);

    const Entry& now = entries_[slot];
    const bool is_alike = is_placed_alike(placed_before, instances_[slot]) && before.mesh == now.mesh &&
                          before.viewers == now.viewers &&
                          ((before.traits ^ now.traits) & (trait::caster | trait::fixed)) == 0;
    if (is_alike) return;
    if (place_in_awake_[slot] >= 0) {
        awake_[place_in_awake_[slot]].frames_at_rest = 0;
    } else if (before.viewers != 0) {
        unfile(slot, before);
        place_in_awake_[slot] = static_cast<int>(awake_.size());
        awake_.push_back({slot, 0});
    } else if (now.viewers != 0) {
        file(slot);
    }
}

void SceneIndex::file(std::uint32_t slot) {
    const Entry& entry = entries_[slot];
    Region& region = region_of(entry);
    region.slots.push_back(slot);
    region.bounds.include(entry.bounds());
    disturb(entry);
}

void SceneIndex::unfile(std::uint32_t slot, const Entry& as_filed) {
    std::erase(region_of(as_filed).slots, slot);
    disturb(as_filed);
}

void SceneIndex::disturb(const Entry& entry) {
    if ((entry.traits & trait::caster) != 0) disturbed_.push_back(entry.bounds());
    have_fixed_nodes_changed_ |= (entry.traits & trait::fixed) != 0;
}

SceneIndex::Region& SceneIndex::region_of(const Entry& entry) {
    const glm::ivec2 cell =
        glm::clamp((on_ground(entry.centre) - grid_origin_) * cells_per_metre_, 0.0f, cells_across_ - 1.0f);
    return regions_[cell.y * cells_across_ + cell.x];
}

}  // namespace yard
