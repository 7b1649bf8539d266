#include "games/rod/view/parts_view.h"

#include "engine/geometry/footprint.h"

namespace yard::rod {
namespace {

using assembly::State;

constexpr float carry_distance_m = 2.4f;
constexpr float carry_turn_rate = 0.8f;
// Low, to the right, and small enough never to hide the socket that is being aimed at. Both are shares of half the
// view.
constexpr Vec2 carry_place{0.55f, -0.5f};
constexpr float max_carry_radius = 0.36f;

constexpr float flight_s = 0.32f;
constexpr float hop_m = 0.7f;

}  // namespace

void PartsView::update(const Frame& now, Scene& scene, Cues& cues) {
    std::vector<Node>& nodes = scene.frame_nodes;
    const assembly::Assembly& assembly = now.garage.assembly();
    if (!now.reduced_motion) carried_turn_ = assembly.carried() ? carried_turn_ + carry_turn_rate * now.elapsed_s : 0;
    for (PartId part = 0; part < assembly.part_count(); ++part) {
        if (part == shown_.size()) shown_.push_back({assembly.state_of(part), assembly.socket_of(part)});
        fly(part, now, cues);

        Shown& shown = shown_[part];
        const float spin = shown.socket ? now.rod_pose.spin_in(hotrod::blueprint().sockets[*shown.socket]) : 0;
        shown.first_node = nodes.size();
        const auto added =
            rod_meshes_->add_part(nodes, hotrod::parts()[part].kind, shown.now.pose, spin, shown.now.scale);
        shown.node_count = added.size();
        if (shown.state != State::Carried) continue;
        for (Node& node : added) {
            node.casts_shadow = false;
            node.outline = 0xffffff;  // Or it might be taken for one that lies on the ground.
        }
    }
    keep_shadows(scene);
}

/// A part that lies still leaves its shadow to a retained copy that no view sees, so it is not drawn in every frame.
void PartsView::keep_shadows(Scene& scene) {
    for (std::size_t index = 0; const Shown& shown : shown_) {
        const bool lies_still = shown.state == State::Loose && shown.flown >= 1;
        for (Node& node : std::span(scene.frame_nodes).subspan(shown.first_node, shown.node_count)) {
            if (index == kept_shadows_.size()) kept_shadows_.push_back(scene.add({}));
            const Node copy{.mesh = node.mesh, .pose = node.pose, .is_loose = true, .viewers = viewers::probe};
            scene.set(kept_shadows_[index++], lies_still ? copy : Node{});
            node.casts_shadow &= !lies_still;
        }
    }
}

void PartsView::fly(PartId part, const Frame& now, Cues& cues) {
    Shown& shown = shown_[part];
    const State state = now.garage.assembly().state_of(part);
    const std::optional<SocketId> socket = now.garage.assembly().socket_of(part);
    if (state != shown.state || socket != shown.socket) {
        if (shown.state != State::Carried) cues.push_back(shown.state == State::Installed ? Cue::Pop : Cue::Lift);
        shown = {state, socket, shown.now, shown.now, 0};
    }
    const bool was_in_flight = is_in_flight(part);
    shown.flown = now.reduced_motion ? 1 : std::min(shown.flown + now.elapsed_s / flight_s, 1.0f);
    shown.now = goal_of(part, now);
    if (is_in_flight(part)) {
        // A part that is being fitted accelerates all the way, so that it lands hard.
        const float share =
            state == State::Installed ? shown.flown * shown.flown : glm::smoothstep(0.f, 1.f, shown.flown);
        shown.now = {interpolate(shown.from.pose, shown.now.pose, share),
                     glm::mix(shown.from.scale, shown.now.scale, share)};
        if (state != State::Carried) shown.now.pose.position.y += hop_m * 4 * share * (1 - share);
    } else if (was_in_flight && state != State::Carried) {
        cues.push_back(state == State::Installed ? Cue::Clunk : Cue::Thud);
    }
}

PartsView::Placement PartsView::goal_of(PartId part, const Frame& now) const {
    const assembly::Assembly& assembly = now.garage.assembly();
    const hotrod::KindId kind = hotrod::parts()[part].kind;
    if (const auto socket = assembly.socket_of(part))
        return {now.rod_pose.mount_of(hotrod::blueprint().sockets[*socket])};
    if (assembly.carried() == part) return held(kind, now.camera);
    const hotrod::Spot& spot = now.garage.spot_of(part);
    return {Pose{at_height(spot.place, 0), heading_rotation(spot.yaw_degrees)} * rod_meshes_->rest_of(kind)};
}

PartsView::Placement PartsView::held(hotrod::KindId kind, const Camera& camera) const {
    const float to_target = glm::length(camera.offset);
    const float half_view = camera.half_height_m * carry_distance_m / to_target * std::min(camera.aspect * 1.1f, 1.0f);
    const Ray ray = camera.ray_through(carry_place);
    const Vec3 middle = ray.at(carry_distance_m * to_target / -glm::dot(ray.direction, camera.offset));
    const Bounds& box = rod_meshes_->bounds_of(kind);
    const float scale = std::min(1.0f, max_carry_radius * half_view * 2 / glm::length(box.size()));
    const Quat turn = rotation_about(y_axis, carried_turn_);
    return {{middle - turn * box.centre() * scale, turn}, scale};
}

std::span<Node> PartsView::nodes_of(PartId part, std::vector<Node>& nodes) const {
    return std::span(nodes).subspan(shown_[part].first_node, shown_[part].node_count);
}

}  // namespace yard::rod
