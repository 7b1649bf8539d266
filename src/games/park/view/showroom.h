// showroom.h: the title screen's scene: the game's own sedan on a turning platform, on a village green at sunset.
#pragma once

#include "kits/town/models/moods/atmosphere.h"

namespace yard::park {

class Showroom {
public:
    Showroom();

    /// Moves the wind on to this time, and returns the camera. It circles the platform, which it keeps clear of the
    /// menu: to the right of a wide screen, high on a tall one.
    Camera show(float seconds, float aspect);
    [[nodiscard]] const Scene& scene() const { return scene_; }

private:
    explicit Showroom(const maps::Map& village, std::vector<Node> nodes = {});

    Scene scene_;
    models::ModelCache model_cache_;
    models::Scenery scenery_;
    models::Atmosphere atmosphere_;
    float seconds_ = 0;
};

}  // namespace yard::park
