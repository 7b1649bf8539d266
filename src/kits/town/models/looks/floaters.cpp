#include "kits/town/models/looks/floaters.h"

#include "engine/core/portable.h"

namespace yard::models {
namespace {

/// Each costs every frame a little, so the rest of a larger fleet lies still.
constexpr std::size_t max_floaters = 32;
constexpr float heave_m = 0.035f;
constexpr float rock_degrees = 3;

}  // namespace

void Floaters::add(Node& node, std::size_t index) {
    if (floaters_.size() == max_floaters) return;
    node.is_loose = true;
    floaters_.push_back({index, node.pose});
}

void Floaters::bob(Scene& scene, std::span<const NodeId> ids) const {
    for (const auto& [index, at_rest] : floaters_) {
        const float phase = 1.4f * scene.seconds() + 0.7f * at_rest.position.x + 0.4f * at_rest.position.z;
        const Quat rock = rotation_about(z_axis, radians(rock_degrees) * portable::cos(0.8f * phase));
        scene.move(ids[index], at_rest * Pose{y_axis * (heave_m * portable::cos(phase)), rock});
    }
}

}  // namespace yard::models
