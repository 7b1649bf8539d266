#include "games/rod/view/ground_marks.h"

#include "games/rod/view/scenery/ground.h"

namespace yard::rod {

Sprite ground_patch(const Pose& pose, Vec2 half_size, Colour colour, float opacity) {
    return {.centre = at_height(on_ground(pose.position), ground_top_m),
            .across = pose.rotation * x_axis * half_size.x,
            .along = pose.rotation * z_axis * half_size.y,
            .colour = colour,
            .opacity = opacity,
            .shape = Sprite::Shape::Patch};
}

Sprite contact_shadow(const Pose& pose, Vec2 half_size, float opacity) {
    return ground_patch(pose, half_size, 0x6c5878, opacity);
}

void GroundMarks::add_to(Scene& scene, const Garage& garage, const hotrod::models::RodPose& rod_pose) {
    scene.decals.push_back(contact_shadow(rod_pose.pose, {3, 1.45f}, 0.7f));
    const Tread tread{.width_m = 0.32f, .colour = 0xb08c80, .opacity = garage.car().is_on_sand() ? 0.36f : 0.26f};
    std::size_t wheel = 0;
    for (PartId part = 0; part < garage.assembly().part_count(); ++part) {
        if (garage.assembly().state_of(part) == assembly::State::Loose) {
            const float radius_m = 0.2f + std::min(hotrod::kind_of(part).radius_m, 0.65f);
            scene.decals.push_back(contact_shadow({at_height(garage.spot_of(part).place, 0)}, Vec2(radius_m), 0.5f));
        }
        const std::optional<SocketId> socket = garage.assembly().socket_of(part);
        if (!socket || !hotrod::is_wheel(hotrod::blueprint().sockets[*socket])) continue;
        const Pose hub = rod_pose.mount_of(hotrod::blueprint().sockets[*socket]);
        scene.decals.push_back(contact_shadow(hub, {0.55f, 0.34f}, 0.7f));
        tracks_[wheel++].roll_to(scene.tyre_marks, at_height(on_ground(hub.position), ground_top_m), y_axis, tread);
    }
}

}  // namespace yard::rod
