#include "games/rc/sim/shop/toy_track.h"

#include <cmath>

#include "engine/core/angles.h"

namespace yard::rc {
namespace {

constexpr float max_degrees_per_section = 6;
constexpr float overlap_m = 0.01f;  ///< Or a wheel's ray could slip between two boxes.

int sections_for(float degrees) { return static_cast<int>(std::ceil(std::abs(degrees) / max_degrees_per_section)); }

/// From the start of a circle, after this much of it.
Pose round_circle(float angle, float radius_m) {
    return {Vec3(0, 1 - portable::cos(angle), portable::sin(angle)) * radius_m, rotation_about(x_axis, -angle)};
}

}  // namespace

ToyTrack& ToyTrack::straight(float length_m) {
    sections.push_back(sections.back() * Pose{z_axis * length_m});
    return *this;
}

ToyTrack& ToyTrack::bend(float degrees, float radius_m) {
    const Pose start = sections.back();
    for (int section = 1, count = sections_for(degrees); section <= count; ++section) {
        sections.push_back(start * round_circle(radians(degrees) * section / count, std::copysign(radius_m, degrees)));
    }
    return *this;
}

ToyTrack& ToyTrack::loop(float radius_m, float aside_m) {
    // A helix, whose axis is skewed so that it leaves along the track.
    const Quat skew = facing(portable::atan2(aside_m, 2 * pi * radius_m));
    const Pose axes = sections.back() * Pose{.rotation = glm::conjugate(skew)};
    for (int section = 1, count = sections_for(360); section <= count; ++section) {
        const float share = static_cast<float>(section) / count;
        sections.push_back(axes * Pose{x_axis * (aside_m * share)} * round_circle(2 * pi * share, radius_m) *
                           Pose{.rotation = skew});
    }
    return *this;
}

std::vector<Solid> ToyTrack::solids() const {
    std::vector<Solid> boxes;
    for (std::size_t end = 1; end < sections.size(); ++end) {
        const Pose middle = interpolate(sections[end - 1], sections[end], 0.5f);
        const float length_m = glm::distance(sections[end - 1].position, sections[end].position) + overlap_m;
        boxes.push_back({.size = {width_m, thickness_m, length_m},
                         .pose = middle * Pose{y_axis * (thickness_m / -2)},
                         .surface = surface});
        if (!has_rails) continue;
        for (const float side : {-1.0f, 1.0f}) {
            const Vec3 centre(side * (width_m + rail_size.x) / 2, (rail_size.y - thickness_m) / 2, 0);
            boxes.push_back({{rail_size.x, rail_size.y + thickness_m, length_m}, middle * Pose{centre}});
        }
    }
    return boxes;
}

}  // namespace yard::rc
