// showroom.h: the title screen's scene: the game's own sedan on a turning platform.
#pragma once

#include "engine/scene/camera.h"

namespace yard::park {

class Showroom {
public:
    Showroom();

    [[nodiscard]] const Scene& scene() const { return scene_; }
    /// Circles the platform, which it keeps clear of the menu: to the right of a wide screen, high on a tall one.
    [[nodiscard]] static Camera camera(float seconds, float aspect);

private:
    Scene scene_;
};

}  // namespace yard::park
