#include "games/rod/view/glints.h"

#include <array>

#include "engine/core/portable.h"

namespace yard::rod {
namespace {

/// In the rod's axes: the headlamps' shells, the mascot, the windscreen's corners, the mirror and the filler cap.
constexpr auto chrome_spots = std::to_array<Vec3>({{2.33f, 1.35f, -0.62f},
                                                   {2.33f, 1.35f, 0.62f},
                                                   {2.1f, 1.63f, 0},
                                                   {0.55f, 1.82f, -0.6f},
                                                   {0.55f, 1.82f, 0.6f},
                                                   {0.66f, 1.67f, -0.9f},
                                                   {-1.35f, 1.54f, 0}});

}  // namespace

void add_glints(Scene& scene, const Pose& body, const Camera& camera, float strength) {
    const Vec3 toward_eye = glm::normalize(camera.offset);
    const Vec3 halfway = glm::conjugate(body.rotation) * (toward_eye + scene.look.lighting.toward_sun);
    const Vec3 right = glm::normalize(glm::cross(y_axis, toward_eye));
    const Vec3 up = glm::cross(toward_eye, right);
    float phase = glm::dot(halfway, Vec3(7, 5, 4));
    for (const Vec3 spot : chrome_spots) {
        const float flash = strength * glm::smoothstep(0.2f, 0.9f, portable::sin(phase += 2.1f));
        if (flash == 0) continue;
        for (const Vec3 ray : {right + 0.25f * up, up - 0.25f * right}) {
            scene.sprites.push_back({.centre = body.to_world(spot) + toward_eye * 0.12f,
                                     .across = x_axis * 0.016f,
                                     .along = ray * (0.22f * flash),
                                     .colour = 0xfff4e0,
                                     .opacity = flash,
                                     .glow = 5,
                                     .shape = Sprite::Shape::Streak});
        }
    }
}

}  // namespace yard::rod
