#include "games/rc/sim/handling.h"

#include <utility>

namespace yard::rc {
namespace {

constexpr float tightest_radius_m = 0.6f;
constexpr float boosted_speed_share = 1.3f;
constexpr float boost_mps2 = 24;
constexpr float bogging_mps2 = 18;  ///< More drag, for each share of the top speed that is lost.

/// The shares that a surface takes from the buggy.
struct SurfaceLoss {
    float grip = 0;
    float speed = 0;
};

// In the order of Surface, from Wood on.
constexpr std::array<SurfaceLoss, 9> surface_losses{{{0.1f, 0},
                                                     {0.24f, 0},
                                                     {0, 0.14f},
                                                     {0.05f, 0.03f},
                                                     {0.3f, 0.22f},
                                                     {0.36f, 0.08f},
                                                     {0.4f, 0.3f},
                                                     {0.5f, 0.05f},
                                                     {0.64f, 0}}};

}  // namespace

Handling Handling::on(Surface surface) const {
    Handling here = *this;
    if (surface == Surface::Boost) {
        here.top_speed_mps *= boosted_speed_share;
        here.drive_mps2 = boost_mps2;
    }
    if (surface < Surface::Wood) return here;
    const SurfaceLoss loss = surface_losses[std::to_underlying(surface) - std::to_underlying(Surface::Wood)];
    const float grip_lost = std::min(loss.grip * surface_loss, 0.75f);
    const float speed_lost = std::min(loss.speed * surface_loss, 0.5f);
    here.grip_mps2 *= 1 - grip_lost;
    // The steering does not quite allow for it, so a slippery surface is felt as a slide.
    here.cornering_mps2 *= 1 - 0.88f * grip_lost;
    here.drive_mps2 *= 1 - grip_lost / 2;
    here.braking_mps2 *= 1 - grip_lost / 2;
    here.top_speed_mps *= 1 - speed_lost;
    here.coasting_mps2 += bogging_mps2 * speed_lost;
    return here;
}

float Handling::turn_rate_at(float speed_mps) const {
    return std::min({speed_mps / tightest_radius_m, max_turn_rate, cornering_mps2 / std::max(speed_mps, 1.0f)});
}

}  // namespace yard::rc
