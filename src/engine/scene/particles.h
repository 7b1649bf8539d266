// particles.h: small things that fly out, fall and vanish: confetti, dust, sparks. They touch nothing.
#pragma once

#include <span>
#include <vector>

#include "engine/core/random.h"
#include "engine/scene/scene.h"

namespace yard {

/// Puffs swell and fade, streaks stretch with their speed, and cards tumble and shrink.
struct ParticleStyle {
    Sprite::Shape shape = Sprite::Shape::Puff;
    float radius_m = 0.1f;
    float glow = 0;
};

struct Burst {
    Vec3 origin;
    int count = 10;
    float speed_mps = 3;
    float lifetime_s = 1;
    float gravity_mps2 = 0;
    std::span<const Colour> colours;
    float opacity = 1;
    Vec3 velocity{0};  ///< Added to each one's own.
};

class Particles {
public:
    explicit Particles(ParticleStyle style) : style_(style) {}

    void emit(const Burst& burst);
    void clear() { particles_.clear(); }
    void advance(float elapsed_s);
    [[nodiscard]] bool is_empty() const { return particles_.empty(); }
    /// Appends a sprite for each.
    void add_to(Scene& scene) const;

private:
    struct Particle {
        Vec3 position;
        Vec3 velocity;
        Vec3 axis;
        float gravity_mps2;
        float seconds_left;
        Colour colour;
        float lifetime_s;
        float opacity;
    };

    ParticleStyle style_;
    Random random_{1};
    std::vector<Particle> particles_;
};

}  // namespace yard
