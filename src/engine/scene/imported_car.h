// imported_car.h: a car that one game built and another draws. It arrives as a model, so the host needs none of the
// code that made it.
#pragma once

#include "engine/geometry/model.h"
#include "engine/scene/node.h"

namespace yard {

/// Its nose is toward +Z, and its origin is on the ground, half way between its axles.
class ImportedCar {
public:
    /// The nodes are its body, then its wheels: front +X, front -X, rear +X, rear -X.
    explicit ImportedCar(Model model);

    void scale_by(float factor) { scale_ *= factor; }
    [[nodiscard]] Bounds bounds() const { return {bounds_.min * scale_, bounds_.max * scale_}; }
    [[nodiscard]] Vec3 hub(std::size_t wheel) const {
        return model_.nodes[1 + wheel].pieces.front().pose.position * scale_;
    }

    void add_body(std::vector<Node>& nodes, const Pose& pose, std::uint8_t lamps) const;
    /// `at_hub` is steered and rolled, and otherwise has the car's axes.
    void add_wheel(std::vector<Node>& nodes, std::size_t wheel, const Pose& at_hub) const;

private:
    void add(std::vector<Node>& nodes, const Model::Node& part, const Pose& pose, std::uint8_t lamps) const;

    Model model_;
    Bounds bounds_;
    float scale_ = 1;
};

}  // namespace yard
