// ground_marks.h: what the rod and its parts leave on the ground: tyre marks, and the soft shade beneath them.
#pragma once

#include <array>

#include "engine/scene/scene.h"
#include "games/rod/sim/garage.h"
#include "kits/hotrod/models/rod_meshes.h"

namespace yard::rod {

/// A soft patch on the ground, under the pose and turned with it.
[[nodiscard]] Sprite ground_patch(const Pose& pose, Vec2 half_size, Colour colour, float opacity);
[[nodiscard]] Sprite contact_shadow(const Pose& pose, Vec2 half_size, float opacity);

class GroundMarks {
public:
    void add_to(Scene& scene, const Garage& garage, const hotrod::models::RodPose& rod_pose);

private:
    std::array<TyreTrack, 4> tracks_;
};

}  // namespace yard::rod
