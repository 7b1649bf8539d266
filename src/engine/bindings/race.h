// race.h: what the page of any race needs in order to name the other cars.
#pragma once

#include "engine/bindings/js.h"
#include "engine/net/race_client.h"
#include "engine/scene/camera.h"

namespace yard::js {

struct NameTag {
    unsigned member;
    Vec2 screen;
    bool is_watched;
};

/// Of the cars that are in view. `height_m` is from a car's underside.
inline Array<NameTag> name_tags(const std::optional<net::RaceClient>& race, const Camera& camera, float height_m) {
    std::vector<NameTag> tags;
    if (!race) return tags;
    for (const net::Rival& rival : race->rivals()) {
        const Vec3 point = rival.pose.position + y_axis * height_m;
        const Vec2 screen = camera.to_screen(point);
        const bool is_in_front = glm::dot(point - camera.target - camera.offset, camera.offset) < 0;
        if (is_in_front && std::max(std::abs(screen.x), std::abs(screen.y)) < 1)
            tags.push_back({rival.racer.id, screen, &rival == race->watched()});
    }
    return tags;
}

}  // namespace yard::js
