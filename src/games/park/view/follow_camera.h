// follow_camera.h: Park's camera. It never turns, so left and right on the screen always mean the same.
#pragma once

#include <optional>

#include "engine/scene/camera.h"
#include "games/park/sim/course.h"
#include "kits/town/models/model_cache.h"

namespace yard::park {

struct Display {
    float aspect = 1;
    /// The shares of the screen that a panel hides, from the left and from the bottom. The view centres on the rest.
    Vec2 covered{0};
    bool reduced_motion = false;
    bool shows_ghost = true;
    bool shows_guide_lines = false;
};

class FollowCamera {
public:
    /// Jumps to a view that holds both the spawn and the target.
    void show_whole(const Course& course, const Display& display);
    /// Eases toward the view just ahead of the car.
    void follow(const Pose& car, const Display& display, float elapsed_s);

    [[nodiscard]] const Camera& camera() const { return camera_; }

    /// If the point is off screen: where a line to it from the middle of the screen crosses the edge.
    [[nodiscard]] std::optional<Vec2> edge_toward(Vec3 point) const;

private:
    Camera camera_{.offset = models::viewing_offset};
};

}  // namespace yard::park
