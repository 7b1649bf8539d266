#include "engine/exhibit/pick_list.h"

#include <limits>

#include "engine/exhibit/exhibit_model.h"

namespace yard::exhibit {

void PickList::add(const std::vector<Node>& list, std::span<const Node> nodes, std::optional<std::size_t> part) {
    for (std::size_t index = list.size() - nodes.size(); index < list.size(); ++index) {
        const Node& node = list[index];
        // A file's glass is clear by its material, so its node is opaque, but casts no shadow.
        const bool is_solid = node.mesh->file_material ? node.casts_shadow : node.opacity >= min_solid_opacity;
        if (is_solid) targets_.push_back({index, part});
    }
}

std::optional<std::size_t> PickList::first_hit(const Ray& ray, const std::vector<Node>& list) const {
    std::optional<std::size_t> met;
    float nearest = std::numeric_limits<float>::max();
    for (const Target& target : targets_) {
        if (distance_to_box(ray, list[target.node]).value_or(nearest) >= nearest) continue;
        const float distance = distance_to_surface(ray, list[target.node]).value_or(nearest);
        if (distance >= nearest) continue;
        nearest = distance;
        met = target.part;
    }
    return met;
}

}  // namespace yard::exhibit
