#include "apps/viewer/models/procedural.h"

#include "engine/core/text.h"
#include "games/pc/view/machine/machine.h"
#include "kits/hotrod/models/rod_meshes.h"

namespace yard::viewer {
namespace {

Model::Node node_of(std::string name, std::span<const Node> drawn) {
    Model::Node node{std::move(name)};
    for (const Node& piece : drawn) node.pieces.push_back({piece.mesh, piece.pose});
    return node;
}

/// Each part is named for its type and its socket's number.
Model rod() {
    constexpr std::size_t sockets_on_show = 12;  // So that adding a part to the game leaves the exhibit alone.
    const hotrod::models::RodMeshes rod_meshes;
    std::vector<Node> drawn;
    rod_meshes.add_chassis(drawn, {});
    Model model{{node_of("axles", std::span(drawn).first(1)), node_of("body", std::span(drawn).subspan(1))}};
    for (int index = 0;
         const assembly::Socket& socket : std::span(hotrod::blueprint().sockets).first(sockets_on_show)) {
        const auto kind =
            std::ranges::find(hotrod::kinds(), socket.type, &hotrod::Kind::type) - hotrod::kinds().begin();
        const std::string name = printed("%s_%d", std::string(socket.type).c_str(), index++);
        model.nodes.push_back(node_of(name, rod_meshes.add_part(drawn, kind, {socket.position})));
    }
    return model;
}

}  // namespace

Result<Model> procedural_model(std::string_view name) {
    if (name == "pc") return pc::build_machine({});
    if (name == "rod") return rod();
    return failure("model names " + in_quotes(name) + ", and there is no such procedural model.");
}

}  // namespace yard::viewer
