#include "games/rc/track/track_surface.h"

namespace yard::rc {
namespace {

// For each kilogram of car, with all four wheels over the track.
constexpr float hold_stiffness = 2500;
constexpr float hold_damping = 40;
constexpr float most_hold_mps2 = 160;

constexpr float rail_friction = 0.45f;
/// A blow from a rail turns the car as if it came this share of the way out to the corner, or it would spin.
constexpr float rail_lever = 0.45f;
constexpr float rail_unsticking_mps = 0.6f;
constexpr float swinging_below_mps = 1.5f;
constexpr float swinging_rate = 5;
constexpr float least_rail_impact_mps = 0.8f;

constexpr float solid_depth_m = 0.02f;

std::optional<Ground> cast_between(const Section& from, const Section& to, Vec3 origin, Vec3 direction, float reach_m) {
    constexpr float slack_m = 0.6f;
    constexpr float overlap = 0.05f;  // Or a ray could slip between two sections.
    float share = 0;
    float distance_m = 0;
    Vec3 centre = from.centre;
    Vec3 up = from.up;
    // Each pass meets the plane that is tangent where the last one landed.
    for (int pass = 0; pass < 3; ++pass) {
        const float facing = glm::dot(direction, up);
        if (facing > -0.1f) return std::nullopt;
        distance_m = (glm::dot(centre - origin, up) + track_lift_m) / facing;
        if (distance_m < -slack_m || distance_m > reach_m + slack_m) return std::nullopt;
        const Vec3 point = origin + direction * distance_m;
        const float past_m = glm::dot(point - from.centre, from.ahead);
        const float length_m = past_m + glm::dot(to.centre - point, to.ahead);
        if (length_m < 1e-3f || past_m < -slack_m || past_m > length_m + slack_m) return std::nullopt;
        share = past_m / length_m;
        up = glm::mix(from.up, to.up, share);
        const float bulge_m =
            share * (1 - share) * (to.distance_m - from.distance_m) / 2 * glm::dot(from.ahead - to.ahead, up);
        centre = glm::mix(from.centre, to.centre, share) + up * bulge_m;
    }
    const float across_m = glm::dot(origin + direction * distance_m - centre, glm::mix(from.left, to.left, share));
    if (share < -overlap || share > 1 + overlap || distance_m < 0 || distance_m > reach_m ||
        std::abs(across_m) > glm::mix(from.half_width_m, to.half_width_m, share) + Section::rail_size.x)
        return std::nullopt;
    // Where it twists, one side climbs and the other falls.
    const Vec3 ahead = glm::mix(from.ahead, to.ahead, share);
    const Vec3 swing = (to.left - from.left) * across_m;
    const float run_m = std::max(to.distance_m - from.distance_m + glm::dot(swing, ahead), 0.1f);
    return Ground{distance_m, glm::normalize(up - ahead * (glm::dot(swing, up) / run_m)), from.surface, true};
}

/// Returns the speed that it took away. The normal points from the rail to the car, whose middle is this far from it.
float meet_rail(const Pose& pose, physics::Velocity& velocity, Vec3 normal, float clear_m) {
    constexpr Vec3 half = chassis::body_size / 2.0f;
    float taken_mps = 0;
    for (int pass = 0; pass < 2; ++pass) {
        for (const Vec2 corner : {Vec2(1, 1), Vec2(-1, 1), Vec2(1, -1), Vec2(-1, -1)}) {
            const Vec3 arm = pose.rotation * (at_height(corner, 0) * half);
            const float least_mps = std::min(-(clear_m + glm::dot(arm, normal)) / step_s, rail_unsticking_mps);
            const float lacking_mps = least_mps - glm::dot(speed_at(velocity, arm), normal);
            if (lacking_mps <= 0) continue;
            const Vec3 moment = glm::cross(arm, normal) / chassis::gyration_m;
            const float change_mps = lacking_mps / (1 + rail_lever * glm::dot(moment, moment));
            push(velocity, normal * change_mps, arm * rail_lever);
            taken_mps += change_mps;
        }
    }
    const Vec3 sliding = velocity.linear - normal * glm::dot(velocity.linear, normal);
    velocity.linear -= sliding * std::min(rail_friction * taken_mps / std::max(glm::length(sliding), 0.01f), 0.5f);
    return taken_mps;
}

/// A car turns only as it moves, so one that was driven into a rail would stay there. It is swung round to face along
/// it.
void swing_off_rail(const Pose& pose, physics::Velocity& velocity, Vec3 normal, Vec3 ahead) {
    const Vec3 nose = pose.rotation * z_axis;
    const Vec3 up = pose.rotation * y_axis;
    if (glm::length(velocity.linear) > swinging_below_mps || glm::dot(nose, normal) > -0.3f) return;
    const float way = glm::dot(glm::cross(-normal, glm::dot(nose, ahead) > -0.5f ? ahead : -ahead), up) > 0 ? 1 : -1;
    velocity.angular += up * (way * swinging_rate - glm::dot(velocity.angular, up));
}

/// The last section that one box can reach from the first: they must lie in a line and be alike.
std::size_t end_of_run(std::span<const Section> sections, std::size_t first) {
    const Section& start = sections[first];
    std::size_t end = first + 1;
    for (; !sections[end].is_last; ++end) {
        const Section& next = sections[end + 1];
        if (sections[end].ground != start.ground || next.half_width_m != start.half_width_m ||
            glm::distance(next.ahead, start.ahead) + glm::distance(next.up, start.up) > 1e-3f)
            break;
    }
    return end;
}

/// Sunk until it is under the surface at its corners, with as much again to spare where it reaches past them.
Solid box_under(std::span<const Section> sections, std::size_t first, std::size_t end) {
    const Pose middle = interpolate(sections[first].pose(), sections[end].pose(), 0.5f);
    Bounds box;
    float top_m = 0;
    for (const std::size_t index : {first, end}) {
        for (const float side : Section::sides) {
            const Vec3 corner = middle.to_local(sections[index].at(side * sections[index].half_width_m));
            box.include(corner);
            top_m = std::min(top_m, 2 * corner.y);
        }
    }
    box.max.y = top_m - solid_depth_m;
    box.min.y = top_m - Section::thickness_m;
    // Where it twists hard, a box could still stand proud of the surface beyond its ends and trip a car.
    return {.size = box.size(), .pose = middle * Pose{box.centre()}, .stops_only_toys = top_m < -2 * solid_depth_m};
}

void add_rail_boxes(std::vector<Solid>& solids, std::span<const Section> sections, std::size_t side) {
    constexpr std::size_t most_in_box = 4;
    for (std::size_t first = 0, end = 0; first < sections.size(); first = std::max(end, first + 1)) {
        for (end = first; end - first < most_in_box && !sections[end].is_last && sections[end].has_rail[side];) ++end;
        if (end == first || sections[first].up.y < 0.8f) continue;
        const auto rail_at = [&](const Section& section) {
            const float across_m = Section::sides[side] * (section.half_width_m + Section::rail_size.x / 2);
            return Pose{section.at(across_m, Section::rail_size.y / 2), section.pose().rotation};
        };
        const Pose from = rail_at(sections[first]);
        const Pose to = rail_at(sections[end]);
        solids.push_back({.size = {Section::rail_size, std::max(glm::distance(from.position, to.position), 0.1f)},
                          .pose = interpolate(from, to, 0.5f),
                          .stops_only_toys = true});
    }
}

}  // namespace

std::optional<Ground> cast_at_track(const TrackLayout& layout, Vec3 origin, Vec3 direction, float reach_m) {
    std::optional<Ground> nearest;
    for (const std::uint32_t index : layout.grid.near(origin)) {
        const Section& section = layout.sections[index];
        if (section.ground != Section::Ground::Track) continue;
        const auto hit = cast_between(section, layout.sections[index + 1], origin, direction, reach_m);
        if (hit && (!nearest || hit->distance_m < nearest->distance_m)) nearest = hit;
    }
    return nearest;
}

void hold_down(const Pose& pose, const Wheels& wheels, physics::Velocity& velocity) {
    const physics::Velocity before = velocity;
    const float strength = glm::smoothstep(1.0f, 3.0f, glm::length(before.linear));
    for (std::size_t index = 0; const Wheel& wheel : wheels) {
        const Vec3 arm = arm_of(pose.rotation, index++);
        const float lifted_m = wheel.drop_m.value_or(0) - (chassis::travel_m - chassis::sag_m);
        if (!wheel.is_over_track || lifted_m <= 0) continue;
        const float pull = hold_stiffness * lifted_m + hold_damping * glm::dot(speed_at(before, arm), wheel.normal);
        push(velocity, wheel.normal * (-std::clamp(pull, 0.0f, most_hold_mps2) * strength * step_s / 4), arm);
    }
}

std::optional<Impact> meet_rails(const TrackLayout& layout, const Pose& pose, physics::Velocity& velocity) {
    constexpr float within_reach_m = 0.5f;
    std::optional<Impact> impact;
    for (const std::uint32_t index : layout.grid.near(pose.position)) {
        const std::optional<SurfacePoint> point = layout.locate(index, pose.position);
        if (!point || point->height_m < 0 || point->height_m > Section::rail_size.y + chassis::ride_height_m) continue;
        const Section& from = layout.sections[index];
        const Section& to = layout.sections[index + 1];
        for (std::size_t side = 0; side < Section::sides.size(); ++side) {
            const float way = Section::sides[side];
            const float aside_m = point->across_m - way * (point->half_width_m + Section::rail_size.x / 2);
            if (!from.has_rail[side] || std::abs(aside_m) > within_reach_m) continue;
            const float flare = way * (to.half_width_m - from.half_width_m) / (to.distance_m - from.distance_m);
            const Vec3 across = glm::normalize(glm::mix(from.left, to.left, point->share) - from.ahead * flare);
            const Vec3 normal = aside_m < 0 ? -across : across;
            const bool is_pressing = glm::dot(velocity.linear, normal) < 0;
            const float taken_mps = meet_rail(pose, velocity, normal, std::abs(aside_m) - Section::rail_size.x / 2);
            if (taken_mps > 0 && is_pressing) swing_off_rail(pose, velocity, normal, from.ahead);
            if (taken_mps > least_rail_impact_mps)
                impact = {Impact::Kind::Crash, taken_mps, pose.position - normal * std::abs(aside_m)};
        }
    }
    return impact;
}

std::vector<Solid> solids_under(const TrackLayout& layout) {
    const std::span<const Section> sections = layout.sections;
    std::vector<Solid> solids;
    for (std::size_t first = 0; first < sections.size();) {
        const Section& start = sections[first];
        const std::size_t end = start.is_last ? first + 1 : end_of_run(sections, first);
        const bool is_needed = !start.is_last && start.ground == Section::Ground::Track &&
                               std::max(start.centre.y, sections[end].centre.y) > solid_depth_m;
        if (is_needed) solids.push_back(box_under(sections, first, end));
        first = end;
    }
    for (std::size_t side = 0; side < Section::sides.size(); ++side) add_rail_boxes(solids, sections, side);
    return solids;
}

}  // namespace yard::rc
