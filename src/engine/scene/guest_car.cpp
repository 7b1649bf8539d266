#include "engine/scene/guest_car.h"

namespace yard {

GuestCar::GuestCar(Model model) : model_(std::move(model)) {
    for (const Model::Node& part : model_.nodes) {
        for (const Model::Piece& piece : part.pieces) piece.add_to(bounds_);
    }
}

void GuestCar::add_body(std::vector<Node>& nodes, const Pose& pose, std::uint8_t lamps) const {
    add(nodes, model_.nodes.front(), pose, lamps);
}

void GuestCar::add_wheel(std::vector<Node>& nodes, std::size_t wheel, const Pose& at_hub) const {
    add(nodes, model_.nodes[1 + wheel], at_hub * Pose{-hub(wheel)}, 0);
}

void GuestCar::add(std::vector<Node>& nodes, const Model::Node& part, const Pose& pose, std::uint8_t lamps) const {
    for (const Model::Piece& piece : part.pieces) {
        nodes.push_back({.mesh = piece.mesh,
                         .pose = pose * Pose{piece.pose.position * scale_, piece.pose.rotation},
                         .scale = scale_,
                         .lamps = lamps});
    }
}

}  // namespace yard
