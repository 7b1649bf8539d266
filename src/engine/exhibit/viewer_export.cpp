// What a Viewer hands to the writers of model files.
#include "engine/exhibit/viewer.h"

namespace yard::exhibit {
namespace {

/// The file formats get no textures, so a surface takes the mean of its own.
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

Model::Node scaled(const ExhibitModel::Part& part, Vec3 origin, float scale) {
    Model::Node node{part.name, part.pieces};
    for (Model::Piece& piece : node.pieces) {
        auto mesh = std::make_shared<Mesh>(*piece.mesh);
        for (Vertex& vertex : mesh->vertices) vertex.position *= scale;
        mesh->bounds = {mesh->bounds.min * scale, mesh->bounds.max * scale};
        flatten_texture(*mesh);
        piece.mesh = std::move(mesh);
        piece.pose.position = (piece.pose.position - origin) * scale;
    }
    return node;
}

}  // namespace

Model Viewer::model_for_export() const {
    std::vector<const ExhibitModel::Part*> shown{&model_.remainder()};
    for (std::size_t part = 0; part < sidecar_.parts.size(); ++part) {
        if (!is_hidden(part)) shown.push_back(&model_.parts()[part]);
    }
    std::erase_if(shown, [](const ExhibitModel::Part* part) { return part->pieces.empty(); });
    Bounds box;
    for (const ExhibitModel::Part* part : shown) box.include(part->bounds);
    Model model;
    for (const ExhibitModel::Part* part : shown) {
        model.nodes.push_back(scaled(*part, at_height(on_ground(box.centre()), box.min.y), sidecar_.metres_per_unit));
    }
    return model;
}

}  // namespace yard::exhibit
