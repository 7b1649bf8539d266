#include "kits/town/models/vehicles/body_shell.h"

#include <array>
#include <cmath>

#include "engine/geometry/primitives.h"

namespace yard::models::vehicles {
namespace {

using primitives::Ring;

constexpr float bumper_reach_m = 0.1f;

/// How far a quarter circle of radius 1 has fallen, `along` its tangent.
float fall_of_curve(float along) {
    along = std::clamp(along, 0.0f, 1.0f);
    return 1 - std::sqrt(1 - along * along);
}

float deck_y(const BodyShell& shell, float z) {
    const Design& design = shell.design;
    const float bonnet = std::max(0.0f, z / shell.nose_z);
    const float boot = std::min(0.0f, z / shell.nose_z);
    return design.hull.belt_y - design.hull.bonnet_fall * (bonnet * bonnet * bonnet + boot * boot / 4);
}

/// Upright sides, round shoulders and a slight crown, all drawn in toward the ends.
Ring hull_section(const BodyShell& shell, float z) {
    const float front = shell.design.hull.roundness;
    const float rear = shell.design.tail_roundness();
    const float pinch =
        front * fall_of_curve(1 - (shell.nose_z - z) / front) + rear * fall_of_curve(1 - (z - shell.tail_z) / rear);
    const float half_width = shell.half_width - 0.7f * pinch;
    const float top = deck_y(shell, z) - 0.5f * pinch;
    const float bottom = shell.underside_y(z);
    const float shoulder = 0.06f + 0.36f * front;
    const Outline half = joined({{{half_width, bottom}},
                                 arc({half_width - shoulder, top - shoulder}, shoulder, 0, 84, 4),
                                 {{0.3f * half_width, top + 0.04f}}});
    Ring ring(2 * half.size());
    for (std::size_t at = 0; at < half.size(); ++at) {
        const float y = std::max(half[at].y, bottom + 0.002f * at);  // A low wing may not dip into its arch.
        ring[at] = {half[at].x, y, z};
        ring[ring.size() - 1 - at] = {-half[at].x, y, z};
    }
    return ring;
}

/// Sections crowd where the hull bends: at its ends and round its arches. Only their z, the points' x, is used.
Outline hull_stations(const BodyShell& shell) {
    const Design& design = shell.design;
    const float rear = design.tail_roundness();
    const auto arch = [&](float z) { return arc({z, 0}, shell.arch_radius + 0.001f, 180, 0, 6); };
    Outline stations =
        joined({arc({shell.tail_z + rear, 0}, rear, 180, 90, 5), arch(design.axles.rear_z), arch(design.axles.front_z),
                arc({shell.nose_z - design.hull.roundness, 0}, design.hull.roundness, 90, 0, 5)});
    for (auto next = stations.begin(); next != stations.end(); ++next) {
        std::iter_swap(next, std::ranges::min_element(next, stations.end(), {}, [](Vec2 point) { return point.x; }));
    }
    return stations;
}

Shape hull_of(const BodyShell& shell) {
    std::vector<Ring> rings;
    for (const Vec2 station : hull_stations(shell)) {
        if (station.x > shell.tail_z - 0.001f) rings.push_back(hull_section(shell, station.x));
    }
    return primitives::loft(rings);
}

/// A round-cornered plan whose ends bow outward, with its edge moved in by `inset`.
Ring cabin_ring(const BodyShell& shell, float y, float inset) {
    const Vec3 extent = shell.cabin_extent(std::min(y, shell.eave_y));
    const float half_width = extent.x - inset;
    const float half_length = (extent.z - extent.y) / 2 - inset;
    const float corner = std::min(0.2f, half_length / 2);
    const Outline quarter = joined(
        {arc({half_width - corner, half_length - corner}, corner, 0, 90, 3), {{0.28f * half_width, half_length}}});
    const std::size_t count = quarter.size();
    const float middle = (extent.y + extent.z) / 2;
    const float rear_bow = std::min(1.0f, 0.2f + 2 * shell.design.cabin.rear_rake);
    Ring ring(4 * count);
    for (std::size_t at = 0; at < count; ++at) {
        const Vec2 point = quarter[at];
        const float bow = 0.12f * point.x * point.x;
        const float front = middle + point.y - bow;
        const float rear = middle - point.y + bow * rear_bow;
        ring[at] = {point.x, y, front};
        ring[2 * count - 1 - at] = {-point.x, y, front};
        ring[2 * count + at] = {-point.x, y, rear};
        ring[4 * count - 1 - at] = {point.x, y, rear};
    }
    return ring;
}

Shape cabin_of(const BodyShell& shell) {
    const float belt = shell.design.hull.belt_y;
    return primitives::loft({cabin_ring(shell, belt - 0.14f, 0), cabin_ring(shell, (belt + shell.eave_y) / 2, 0),
                             cabin_ring(shell, shell.eave_y, 0)});
}

Shape roof_of(const BodyShell& shell) {
    // Each is an inset and a share of the roof's depth: a lip, a rolled edge and a shallow dome.
    static constexpr std::array<Vec2, 5> profile{
        {{-0.02f, 0}, {-0.01f, 0.3f}, {0.05f, 0.62f}, {0.16f, 0.86f}, {0.36f, 1}}};
    std::vector<Ring> rings;
    rings.reserve(profile.size());
    for (const Vec2 step : profile) {
        rings.push_back(cabin_ring(shell, glm::mix(shell.eave_y, shell.design.cabin.roof_y, step.y), step.x));
    }
    return primitives::loft(rings);
}

}  // namespace

BodyShell::BodyShell(const Design& drawing, const maps::Asset& asset) : design(drawing), size(asset.size) {
    if (asset.drive) {
        design.axles = {asset.drive->wheelbase_m / 2, -asset.drive->wheelbase_m / 2, asset.drive->wheel_radius_m};
    }
    scale = design.axles.wheel_radius / Axles{}.wheel_radius;
    half_width = size.x / 2 - 0.11f * scale;
    nose_z = size.z / 2 - bumper_reach_m;
    tail_z = design.hull.tail_gap - nose_z;
    back_z = design.carries_load() ? -nose_z : tail_z;
    sill_y = 0.34f * scale;
    arch_radius = design.axles.wheel_radius + 0.11f * scale;
    eave_y = design.cabin.roof_y - 0.14f * scale * scale;
    hull = hull_of(*this);
    cabin = cabin_of(*this);
    roof = roof_of(*this);
}

Vec3 BodyShell::cabin_extent(float y) const {
    const float rise = (y - design.hull.belt_y) / (eave_y - design.hull.belt_y);
    const float lean = rise * (0.8f + 0.2f * rise);  // A little convex, to catch the light.
    return {half_width - 0.12f * scale - (0.05f + 0.2f * design.hull.roundness) * lean,
            design.cabin.rear_z + design.cabin.rear_rake * lean, design.cabin.front_z - design.cabin.front_rake * lean};
}

float BodyShell::underside_y(float z) const {
    const float from_hub = std::min(std::abs(z - design.axles.front_z), std::abs(z - design.axles.rear_z));
    if (from_hub >= arch_radius) return sill_y;
    return design.axles.wheel_radius + std::sqrt(arch_radius * arch_radius - from_hub * from_hub);
}

}  // namespace yard::models::vehicles
