// tyre_effects.h: what a tyre throws up, and the mark that it leaves.
#pragma once

#include "engine/scene/particles.h"
#include "games/rc/sim/surface.h"

namespace yard::rc {

/// What is in the air near the ground.
struct Debris {
    Particles smoke{{Sprite::Shape::Puff, 0.08f}};
    Particles sparks{{Sprite::Shape::Streak, 0.0025f, 7}};
    Particles specks{{Sprite::Shape::Card, 0.007f}};
    Random random{1};

    /// A whole number that keeps to the rate in the long run.
    [[nodiscard]] int due(float per_second, float elapsed_s) {
        return static_cast<int>(per_second * elapsed_s + random.between(0, 1));
    }
};

/// A rear tyre on the ground, for one frame.
struct TyreContact {
    Surface surface;
    Vec3 point;
    Vec3 velocity;     ///< The car's.
    bool is_scuffing;  ///< It skids, or is pressed hard.
    float elapsed_s;   ///< 0 if nothing is to fly.
};

inline constexpr Tread rubber_tread{0.045f, 0x16161c, 0.45f};
inline constexpr std::array<Colour, 1> smoke_colours{0xffffff};
inline constexpr std::array<Colour, 3> spark_colours{0xffd23e, 0xfff3b8, 0xffa51f};

/// Adds to the debris, and returns the mark that the tyre leaves, or null.
using TyreEffect = const Tread* (*)(Debris& debris, const TyreContact& tyre);

/// Dust at speed, and smoke, sparks and rubber when it scuffs.
const Tread* roll_on_hard_floor(Debris& debris, const TyreContact& tyre);

}  // namespace yard::rc
