// What a Viewer hands to the writers of model files.
#include "engine/exhibit/viewer.h"

namespace yard::exhibit {
namespace {

/// A texture that was made in code is no picture file, so its surface takes its mean.
void flatten_texture(Mesh& mesh) {
    if (!mesh.texture) return;
    DVec3 sum(0);
    for (const auto& [red, green, blue, unused] : mesh.texture->texels) sum += DVec3(red, green, blue);
    const DVec3 mean = sum / (255.0 * mesh.texture->texels.size());
    for (Vertex& vertex : mesh.vertices) {
        for (int channel = 0; channel < 3; ++channel) vertex.colour[channel] *= mean[channel];
    }
    mesh.texture = nullptr;
    mesh.texture_coordinates.clear();
}

void place(Model::Node& node, Vec3 origin, float scale) {
    for (Model::Piece& piece : node.pieces) {
        piece.pose.position = (piece.pose.position - origin) * scale;
        if (scale == 1 && !piece.mesh->texture) continue;
        auto mesh = std::make_shared<Mesh>(*piece.mesh);
        for (Vertex& vertex : mesh->vertices) vertex.position *= scale;
        mesh->bounds = {mesh->bounds.min * scale, mesh->bounds.max * scale};
        flatten_texture(*mesh);
        piece.mesh = std::move(mesh);
    }
}

}  // namespace

Model Viewer::model_for_export() const {
    Model model;
    Bounds box;
    const auto add = [&](const ExhibitModel::Part& part, const std::string& name) {
        if (part.pieces.empty()) return;
        model.nodes.push_back({name, part.pieces});
        box.include(part.bounds);
    };
    add(model_.remainder(), "");
    for (std::size_t index = 0; index < sidecar_.parts.size(); ++index) {
        // In the first schema a part's name is its node's. In the second it is only a key.
        const Part& part = sidecar_.parts[index];
        if (!is_hidden(index)) add(model_.parts()[index], sidecar_.is_first_schema() ? part.name : part.label);
    }
    const Vec3 origin = at_height(on_ground(box.centre()), box.min.y);
    for (Model::Node& node : model.nodes) place(node, origin, sidecar_.metres_per_unit);
    return model;
}

}  // namespace yard::exhibit
