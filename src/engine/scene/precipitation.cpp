#include "engine/scene/precipitation.h"

namespace yard {
namespace {

constexpr float exposure_s = 0.025f;

/// Near enough to the sine of so many turns, and far cheaper.
Vec3 wave(Vec3 turns) {
    const Vec3 phase = 2.0f * glm::fract(turns) - 1.0f;
    return 4.0f * phase * (glm::abs(phase) - 1.0f);
}

}  // namespace

void add_precipitation(Scene& scene, const Precipitation& fall, Vec3 centre, Vec3 size) {
    Random random(1);
    for (int index = 0; index < fall.count; ++index) {
        const Vec3 start{random.between(0, 1), random.between(0, 1), random.between(0, 1)};
        const float pace = random.between(0.7f, 1.3f);
        const Vec3 sway = wave(start * 37.0f + Vec3(0.31f, 0.43f, 0.23f) * (pace * scene.seconds()));
        const Vec3 travelled = fall.velocity * (pace * scene.seconds()) + sway * fall.flutter_m;
        const Vec3 within = glm::fract(start + (travelled - centre) / size) - 0.5f;
        const Vec3 fade = glm::min(Vec3(1), 8.0f * (0.5f - glm::abs(within)));

        const float radius_m = fall.style.radius_m * pace;
        const Quat turn = glm::normalize(Quat(0.6f, sway));
        const bool is_streak = fall.style.shape == Sprite::Shape::Streak;
        scene.sprites.push_back({.centre = centre + within * size,
                                 .across = turn * x_axis * radius_m,
                                 .along = is_streak ? fall.velocity * exposure_s : turn * z_axis * (0.65f * radius_m),
                                 .colour = fall.colours[index % fall.colours.size()],
                                 .opacity = fall.opacity * fade.x * fade.y * fade.z,
                                 .glow = fall.style.glow,
                                 .shape = fall.style.shape});
    }
}

}  // namespace yard
