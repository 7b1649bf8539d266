// effects.h: dust, smoke, sparks, confetti and tyre marks. None of it affects play.
#pragma once

#include "engine/scene/particles.h"
#include "games/rc/sim/round.h"

namespace yard::rc {

class Effects {
public:
    Effects();

    void show(const Event& event);
    /// Marks the ground under tyres that skid or are pressed hard. For the time given, they throw up dust and sparks.
    void follow(TyreMarks& marks, std::size_t racer, const Car& car, const Pose& pose, float elapsed_s);
    void advance(float elapsed_s);
    void clear();
    void add_to(Scene& scene) const;

private:
    Random random_{1};
    Particles smoke_;
    Particles sparks_;
    Particles confetti_;
    std::array<std::array<TyreTrack, 2>, max_racers> tracks_;  ///< Of each rear wheel.
};

}  // namespace yard::rc
