#include "kits/hotrod/models/rod_meshes.h"

#include "kits/hotrod/models/pieces.h"

namespace yard::hotrod::models {

MeshHandle body_in(const hotrod::Finish& finish) {
    Modeller model;
    build_body(model, finish);
    return model.finish();
}

Pose RodPose::mount_of(const assembly::Socket& socket) const {
    const Pose mount{socket.position, rotation_about(y_axis, hotrod::steers(socket) ? -steer : 0)};
    return hotrod::is_wheel(socket) ? pose * mount : pose * lean * mount;
}

float RodPose::spin_in(const assembly::Socket& socket) const {
    return hotrod::is_wheel(socket) ? wheel_roll : pulley_turn;
}

RodMeshes::RodMeshes() : body_(body_in({})) {
    for (const hotrod::Kind& kind : hotrod::kinds()) parts_.push_back(model_of(kind));
    Modeller axles;
    build_axles(axles);
    axles_ = axles.finish();
}

RodMeshes::PartModel RodMeshes::model_of(const hotrod::Kind& kind) {
    PartGeometry draft;
    for (const PartRecipe& recipe : part_recipes()) {
        if (recipe.kind_id == kind.id) recipe.build(draft);
    }
    PartModel model{draft.fixed.finish(), draft.spinner.finish(), draft.spinner_centre,
                    kind.type == "wheel" ? -z_axis : x_axis};
    Bounds lying;
    const auto include = [&](Vec3 point) {
        model.bounds.include(point);
        lying.include(draft.rest * point);
    };
    for (const Vertex& vertex : model.fixed->vertices) include(vertex.position);
    for (const Vertex& vertex : model.spinner->vertices) include(vertex.position + draft.spinner_centre);
    model.rest = {-at_height(on_ground(lying.centre()), lying.min.y), draft.rest};
    return model;
}

void RodMeshes::paint(const hotrod::Finish& finish) {
    if (finish != finish_) body_ = body_in(finish);
    finish_ = finish;
}

std::span<Node> RodMeshes::add_chassis(std::vector<Node>& nodes, const RodPose& rod_pose,
                                       const MeshHandle& body) const {
    const std::size_t first = nodes.size();
    nodes.push_back(
        {.mesh = axles_, .pose = rod_pose.pose, .lamps = rod_pose.lamps, .brightness = rod_pose.beam_strength});
    nodes.push_back({.mesh = body ? body : body_,
                     .pose = rod_pose.pose * rod_pose.lean * Pose{y_axis * body_height_m},
                     .lamps = rod_pose.lamps});
    return std::span(nodes).subspan(first);
}

std::span<Node> RodMeshes::add_part(std::vector<Node>& nodes, hotrod::KindId kind, const Pose& mount, float spin,
                                    float scale) const {
    const std::size_t first = nodes.size();
    const PartModel& model = parts_[kind];
    if (!model.fixed->indices.empty()) nodes.push_back({.mesh = model.fixed, .pose = mount, .scale = scale});
    if (!model.spinner->indices.empty()) {
        const Pose turned{model.spinner_centre * scale, rotation_about(model.spin_axis, spin)};
        nodes.push_back({.mesh = model.spinner, .pose = mount * turned, .scale = scale});
    }
    return std::span(nodes).subspan(first);
}

std::span<Node> RodMeshes::add_rod(std::vector<Node>& nodes, const hotrod::Build& build, const RodPose& rod_pose,
                                   const MeshHandle& body) const {
    const std::size_t first = nodes.size();
    add_chassis(nodes, rod_pose, body);
    for (std::size_t index = 0; const std::optional<hotrod::KindId> kind : build.fitted) {
        const assembly::Socket& socket = hotrod::blueprint().sockets[index++];
        if (kind) add_part(nodes, *kind, rod_pose.mount_of(socket), rod_pose.spin_in(socket));
    }
    return std::span(nodes).subspan(first);
}

}  // namespace yard::hotrod::models
