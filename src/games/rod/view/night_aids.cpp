#include "games/rod/view/night_aids.h"

#include <cmath>

#include "games/rod/view/ground_marks.h"

namespace yard::rod {
namespace {

constexpr Colour work_light = 0xffe4c4;
constexpr Colour marker = 0xffd166;

/// On the camera's side, whichever that is. It draws in as the rod gathers speed, and leaves the way to the headlamps.
void light_the_rod(Scene& scene, const Session& session, const Camera& camera, float darkness) {
    const float parked =
        session.lap() ? 0 : 1 - glm::smoothstep(0.0f, 4.0f, std::abs(session.garage().car().speed_mps));
    const Vec2 toward_eye = glm::normalize(on_ground(camera.offset));
    scene.frame_lights.push_back(
        {.position = session.car_pose().position + at_height(toward_eye * (2.4f + 0.8f * parked), 3.0f + 0.8f * parked),
         .colour = work_light,
         .strength = 2 * darkness,
         .range_m = 4.3f + 4.5f * parked});
}

/// A pool of light under each, and a lamp on the one that is carried.
void mark_parts(Scene& scene, const Garage& garage, const Camera& camera, float darkness) {
    for (PartId part = 0; part < garage.assembly().part_count(); ++part) {
        if (garage.assembly().state_of(part) != assembly::State::Loose) continue;
        const Vec2 half_size(0.45f + 1.1f * hotrod::kind_of(part).radius_m);
        scene.sprites.push_back(ground_patch({at_height(garage.spot_of(part).place, 0)}, half_size, marker, darkness));
        scene.sprites.back().glow = 0.36f;
    }
    if (garage.assembly().carried())
        scene.frame_lights.push_back({camera.target + camera.offset, work_light, 2.5f * darkness, 5});
}

/// Those that keep the rod from being driven.
void mark_sockets(Scene& scene, const Session& session, float darkness) {
    const hotrod::Build build = session.garage().build();
    for (assembly::RowId row = 0; row < hotrod::blueprint().rows.size(); ++row) {
        if (session.garage().assembly().is_met(row)) continue;
        for (const SocketId socket : hotrod::blueprint().rows[row].sockets) {
            if (build.fitted[socket]) continue;
            const Vec3 place = session.car_pose().to_world(hotrod::blueprint().sockets[socket].position);
            scene.sprites.push_back(
                {.centre = place, .across = x_axis * 0.15f, .colour = marker, .opacity = darkness, .glow = 2});
        }
    }
}

}  // namespace

void add_night_aids(Scene& scene, const Session& session, const Camera& camera, float darkness) {
    if (darkness == 0) return;
    light_the_rod(scene, session, camera, darkness);
    if (session.lap()) return;
    mark_parts(scene, session.garage(), camera, darkness);
    mark_sockets(scene, session, darkness);
}

}  // namespace yard::rod
