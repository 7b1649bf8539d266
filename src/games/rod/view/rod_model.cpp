#include "games/rod/view/rod_model.h"

#include "games/rod/sim/garage.h"
#include "kits/hotrod/models/rod_meshes.h"

namespace yard::rod {
namespace {

Model model_of(const hotrod::Build& build) {
    hotrod::models::RodMeshes rod_meshes;
    rod_meshes.paint(build.finish);
    const hotrod::models::RodPose rod_pose{.pose = {.rotation = rotation_about(y_axis, -pi / 2)}};
    Model model{std::vector<Model::Node>(5)};
    std::vector<Node> nodes;
    const auto keep = [&](std::size_t part, std::span<const Node> added) {
        for (const Node& node : added) model.nodes[part].pieces.push_back({node.mesh, node.pose});
    };
    keep(0, rod_meshes.add_chassis(nodes, rod_pose));
    for (std::size_t index = 0; const std::optional<hotrod::KindId> kind : build.fitted) {
        const assembly::Socket& socket = hotrod::blueprint().sockets[index++];
        if (!kind) continue;
        const Pose mount = rod_pose.mount_of(socket);
        const std::size_t wheel = (mount.position.z > 0 ? 0 : 2) + (mount.position.x > 0 ? 0 : 1);
        keep(hotrod::is_wheel(socket) ? 1 + wheel : 0, rod_meshes.add_part(nodes, *kind, mount));
    }
    return model;
}

/// `whose` starts a sentence.
Result<ExportedRod> exported(const Garage& garage, const std::string& whose) {
    if (!garage.assembly().is_gate_open()) {
        return failure(whose + " cannot be driven yet. It needs an engine, a battery, four wheels and a seat.");
    }
    return ExportedRod{model_of(garage.build()), garage.build().tuning()};
}

}  // namespace

Result<ExportedRod> rod_model(std::string_view garage_save) {
    const Result<Garage> garage = garage_save.empty() ? Garage() : Garage::load(garage_save);
    if (!garage) return failure("Your saved rod cannot be read. " + garage.error());
    return exported(*garage, "Your rod");
}

Result<ExportedRod> shared_rod_model(std::string_view code) {
    const Result<hotrod::Build> build = hotrod::build_from(code);
    if (!build) return failure("The link's rod did not open. " + build.error());
    return exported(Garage(*build), "The shared rod");
}

}  // namespace yard::rod
