// effects.h: dust, smoke, sparks, confetti and tyre marks. None of it affects play.
#pragma once

#include "games/rc/sim/round.h"
#include "games/rc/view/tyre_effects.h"

namespace yard::rc {

class Effects {
public:
    explicit Effects(TyreEffect roll) : roll_(roll) {}

    void show(const Event& event);
    /// Marks the ground under the rear tyres. For the time given, they throw things up from it.
    void follow(TyreMarks& marks, std::size_t racer, const Car& car, const Pose& pose, float elapsed_s);
    void advance(float elapsed_s);
    void clear();
    void add_to(Scene& scene) const;

private:
    TyreEffect roll_;
    Debris debris_;
    Particles confetti_{{Sprite::Shape::Card, 0.025f}};
    std::array<std::array<TyreTrack, 2>, max_racers> tracks_;  ///< Of each rear wheel.
};

}  // namespace yard::rc
