#include "engine/scene/particles.h"

namespace yard {
namespace {

constexpr float drag_rate = 2.6f;
constexpr float spin_rate = 7;
constexpr float shrink_s = 0.4f;

}  // namespace

void Particles::emit(const Burst& burst) {
    const auto upward = [this] {
        return glm::normalize(Vec3{random_.between(-1, 1), random_.between(0.4f, 1.6f), random_.between(-1, 1)});
    };
    for (int made = 0; made < burst.count; ++made) {
        particles_.push_back({.position = burst.origin,
                              .velocity = upward() * burst.speed_mps * random_.between(0.4f, 1),
                              .axis = glm::normalize(upward() - y_axis * 0.3f),
                              .gravity_mps2 = burst.gravity_mps2,
                              .seconds_left = burst.lifetime_s * random_.between(0.6f, 1),
                              .colour = burst.colours[random_.below(burst.colours.size())],
                              .puff_opacity = burst.puff_opacity});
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
        Node& node = scene.nodes.emplace_back(
            Node{.mesh = mesh_,
                 .pose = {particle.position, rotation_about(particle.axis, particle.seconds_left * spin_rate)},
                 .scale = std::min(1.0f, particle.seconds_left / shrink_s),
                 .tint = particle.colour,
                 .casts_shadow = false});
        if (particle.puff_opacity <= 0) continue;
        const float share_left = particle.seconds_left / particle.lifetime_s;
        node.scale = 1 - 0.8f * share_left * share_left;
        node.opacity = particle.puff_opacity * share_left;
        node.skips_depth_write = true;
    }
}

}  // namespace yard
