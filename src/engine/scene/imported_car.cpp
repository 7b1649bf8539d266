#include "engine/scene/imported_car.h"

namespace yard {

ImportedCar::ImportedCar(Model model) : model_(std::move(model)) {
    for (const Model::Node& part : model_.nodes) {
        for (const Model::Piece& piece : part.pieces) piece.add_to(bounds_);
    }
}

void ImportedCar::add_body(std::vector<Node>& nodes, const Pose& pose, std::uint8_t lamps) const {
    add(nodes, model_.nodes.front(), pose, lamps);
}

void ImportedCar::add_wheel(std::vector<Node>& nodes, std::size_t wheel, const Pose& at_hub) const {
    add(nodes, model_.nodes[1 + wheel], at_hub * Pose{-hub(wheel)}, 0);
}

void ImportedCar::add(std::vector<Node>& nodes, const Model::Node& part, const Pose& pose, std::uint8_t lamps) const {
    for (const Model::Piece& piece : part.pieces) {
        nodes.push_back({.mesh = piece.mesh,
                         .pose = pose * Pose{piece.pose.position * scale_, piece.pose.rotation},
                         .scale = scale_,
                         .lamps = lamps});
    }
}

}  // namespace yard
