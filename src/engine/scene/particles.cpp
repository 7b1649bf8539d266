#include "engine/scene/particles.h"

namespace yard {
namespace {

constexpr float drag_rate = 2.6f;
constexpr float spin_rate = 7;
constexpr float shrink_s = 0.4f;
constexpr float streak_s = 0.02f;

}  // namespace

void Particles::emit(const Burst& burst) {
    const auto upward = [this] {
        return glm::normalize(Vec3{random_.between(-1, 1), random_.between(0.4f, 1.6f), random_.between(-1, 1)});
    };
    for (int made = 0; made < burst.count; ++made) {
        particles_.push_back({.position = burst.origin,
                              .velocity = upward() * burst.speed_mps * random_.between(0.4f, 1) + burst.velocity,
                              .axis = glm::normalize(upward() - y_axis * 0.3f),
                              .gravity_mps2 = burst.gravity_mps2,
                              .seconds_left = burst.lifetime_s * random_.between(0.6f, 1),
                              .colour = burst.colours[random_.below(burst.colours.size())],
                              .opacity = burst.opacity});
        particles_.back().lifetime_s = particles_.back().seconds_left;
    }
}

void Particles::advance(float elapsed_s) {
    const float drag = ease_share(drag_rate, elapsed_s);
    for (Particle& particle : particles_) {
        const Vec3 terminal = y_axis * -particle.gravity_mps2 / drag_rate;
        particle.position += terminal * elapsed_s + (particle.velocity - terminal) * drag / drag_rate;
        particle.velocity = glm::mix(particle.velocity, terminal, drag);
        particle.seconds_left -= elapsed_s;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.seconds_left <= 0; });
}

void Particles::add_to(Scene& scene) const {
    for (const Particle& particle : particles_) {
        const float share_left = particle.seconds_left / particle.lifetime_s;
        const float radius_m = style_.radius_m * std::min(1.0f, particle.seconds_left / shrink_s);
        Sprite& sprite =
            scene.sprites.emplace_back(Sprite{particle.position, x_axis * radius_m, particle.velocity * streak_s,
                                              particle.colour, particle.opacity, style_.glow, style_.shape});
        if (style_.shape == Sprite::Shape::Puff) {
            sprite.across = x_axis * style_.radius_m * (1 - 0.8f * share_left * share_left);
            sprite.opacity *= share_left;
        } else if (style_.shape != Sprite::Shape::Streak) {
            const Quat turn = rotation_about(particle.axis, particle.seconds_left * spin_rate);
            sprite.across = turn * x_axis * radius_m;
            sprite.along = turn * z_axis * (0.65f * radius_m);
        }
    }
}

}  // namespace yard
