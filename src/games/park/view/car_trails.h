// car_trails.h: what the car leaves behind it: marks on soft ground, dust, spray and exhaust.
#pragma once

#include "engine/scene/particles.h"
#include "games/park/view/car_view.h"

namespace yard::park {

class CarTrails {
public:
    void clear(Scene& scene);
    /// Without `raises_puffs` it only lays marks.
    void update(Scene& scene, const CarView& car, const maps::Ground& ground, const Weather& weather, float elapsed_s,
                bool raises_puffs);
    void add_to(Scene& scene) const { puffs_.add_to(scene); }

private:
    std::array<TyreTrack, 4> tracks_;
    Particles puffs_{{Sprite::Shape::Puff, 0.7f}};
    float seconds_to_exhaust_ = 0;
};

}  // namespace yard::park
