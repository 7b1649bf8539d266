#include "games/rod/view/rivals_view.h"

#include "engine/core/angles.h"

namespace yard::rod {
namespace {

/// There may be fifteen.
constexpr float rival_coarseness = 3;

}  // namespace

void RivalsView::update(const net::RaceClient& race, Vec3 own, const hotrod::models::RodMeshes& rod_meshes,
                        std::vector<Node>& nodes) {
    for (const auto& [racer, pose] : race.rivals()) {
        Rod& rod = rods_[racer.id];
        if (!rod.body || rod.code != racer.vehicle) {
            const hotrod::Build build = hotrod::build_from(racer.vehicle).value_or(hotrod::Build{});
            rod = {racer.vehicle, build, hotrod::models::body_in(build.finish), {.pose = pose}};
        }
        const float rolled_m = rod.pose.pose.to_local(pose.position).x;
        rod.pose = {.pose = pose, .wheel_roll = wrapped(rod.pose.wheel_roll + rolled_m / hotrod::wheel_radius_m)};

        const float opacity = race.is_watching() ? 1 : glm::smoothstep(1.0f, 7.0f, glm::distance(pose.position, own));
        for (Node& node : rod_meshes.add_rod(nodes, rod.build, rod.pose, rod.body)) {
            node.opacity = opacity;
            node.casts_shadow = opacity == 1;
            node.coarseness = rival_coarseness;
        }
    }
}

}  // namespace yard::rod
