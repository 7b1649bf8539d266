// particles.h: small things that fly out, fall and shrink away: confetti, dust, sparks. They touch nothing.
#pragma once

#include <span>
#include <vector>

#include "engine/core/random.h"
#include "engine/scene/scene.h"

namespace yard {

struct Burst {
    Vec3 origin;
    int count = 10;
    float speed_mps = 3;
    float lifetime_s = 1;
    float gravity_mps2 = 0;
    std::span<const Colour> colours;
    float puff_opacity = 0;  ///< Above 0 each is a puff that swells and fades, and this is its greatest opacity.
};

class Particles {
public:
    /// The mesh takes each particle's colour as its tint.
    explicit Particles(MeshHandle mesh) : mesh_(std::move(mesh)) {}

    void emit(const Burst& burst);
    void clear() { particles_.clear(); }
    void advance(float elapsed_s);
    [[nodiscard]] bool is_empty() const { return particles_.empty(); }
    /// Appends a node for each.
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
        float puff_opacity;
    };

    MeshHandle mesh_;
    Random random_{1};
    std::vector<Particle> particles_;
};

}  // namespace yard
