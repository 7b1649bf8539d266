#include "kits/town/maps/link/ghost_codec.h"

#include <bit>
#include <cmath>
#include <span>

#include "engine/core/angles.h"

namespace yard::maps::link {
namespace {

constexpr std::uint32_t max_poses = Replay::max_steps / Replay::steps_per_pose;
constexpr int max_poses_per_arc = 64;
constexpr int max_units = 1'000'000;
/// From the rear axle to about the nose, where a wrong heading shows most.
constexpr float reach_m = 3.5f;

/// The middle of the rear axle, and where the car points.
struct AxlePose {
    Vec2 axle;
    float heading;

    [[nodiscard]] Vec2 ahead() const { return {portable::sin(heading), portable::cos(heading)}; }
    [[nodiscard]] Vec2 nose() const { return axle + ahead() * reach_m; }
};

/// Lengths are in units of the tolerance.
struct Arc {
    int poses = 1;
    int travel = 0;  ///< Along the chord; negative in reverse.
    int surge = 0;   ///< How far the car is, at half time, past the middle.
    int turn = 0;    ///< How far the turn alone swings the nose.
    int slip = 0;    ///< Across the chord.
};

Vec2 across(Vec2 ahead) { return {ahead.y, -ahead.x}; }

/// After `pose` of the arc's poses.
AxlePose along(AxlePose from, const Arc& arc, int pose, float unit_m) {
    const float time = static_cast<float>(pose) / arc.poses;
    const float travel = arc.travel * time + 4 * arc.surge * time * (1 - time);
    const float share = arc.travel == 0 ? time : travel / arc.travel;
    const float turn = std::clamp(arc.turn * unit_m / reach_m, -pi, pi);
    const bool is_curved = arc.turn != 0 && arc.travel != 0;
    const float chord = is_curved ? arc.travel * portable::sin(turn * share / 2) / portable::sin(turn / 2) : travel;
    const Vec2 ahead = AxlePose{{}, from.heading + turn * share / 2}.ahead();
    return {from.axle + (ahead * chord + across(ahead) * (arc.slip * share)) * unit_m,
            wrapped(from.heading + turn * share)};
}

/// Ends as near to the last of them as its units allow.
Arc arc_through(AxlePose from, std::span<const AxlePose> poses, float unit_m) {
    const auto units = [&](float metres) {
        return static_cast<int>(std::round(std::clamp<float>(metres / unit_m, -max_units, max_units)));
    };
    const auto chord_to = [&](AxlePose to, float turn) {
        const Vec2 ahead = AxlePose{{}, from.heading + turn / 2}.ahead();
        return Vec2(glm::dot(to.axle - from.axle, ahead), glm::dot(to.axle - from.axle, across(ahead)));
    };
    Arc arc{.poses = static_cast<int>(poses.size()),
            .turn = units(wrapped(poses.back().heading - from.heading) * reach_m)};
    const Vec2 chord = chord_to(poses.back(), arc.turn * unit_m / reach_m);
    arc.travel = units(chord.x);
    arc.slip = units(chord.y);
    if (arc.poses > 1) {
        const int half = arc.poses / 2;
        const AxlePose middle = poses[half - 1];
        const float time = static_cast<float>(half) / arc.poses;
        const float turned = wrapped(middle.heading - from.heading);
        // Half of a turn's chord is a little longer than half of the whole one.
        const float travel_m = chord_to(middle, turned).x * portable::cos(turned / 2);
        arc.surge = units((travel_m - chord.x * time) / (4 * time * (1 - time)));
    }
    return arc;
}

/// One pose always fits, since rounding moves the axle by at most 0.71 units, and a nose is then given 1.21.
Arc longest_arc(AxlePose from, std::span<const AxlePose> rest, float unit_m) {
    for (int poses = std::min<int>(rest.size(), max_poses_per_arc);; --poses) {
        const Arc arc = arc_through(from, rest.first(poses), unit_m);
        int pose = 0;
        for (; pose < poses; ++pose) {
            const AxlePose drawn = along(from, arc, pose + 1, unit_m);
            const float error_m =
                std::max(glm::distance(drawn.axle, rest[pose].axle), glm::distance(drawn.nose(), rest[pose].nose()));
            if (error_m > 1.25f * unit_m) break;
        }
        if (pose == poses || poses == 1) return arc;
    }
}

void code_arc(Coder& coder, Arc& arc, const Arc& before) {
    const auto scale = [](int units) {
        return static_cast<int>(std::bit_width(static_cast<unsigned>(std::abs(units))));
    };
    arc.poses = 1 + static_cast<int>(coder.natural(arc.poses - 1, max_poses_per_arc - 1, Topic::Duration));
    arc.travel = coder.integer(arc.travel, max_units, {Topic::Travel, before.travel < 0, scale(arc.poses)});
    arc.surge = coder.integer(arc.surge, max_units, {Topic::Surge, scale(arc.travel)});
    arc.turn = coder.integer(arc.turn, max_units, {Topic::Turn, scale(arc.travel)});
    arc.slip = coder.integer(arc.slip, max_units, Topic::Slip);
}

/// What comes before the arcs.
struct Header {
    int poses = 0;
    int tolerance_cm = 0;
    int axle_cm = 0;  ///< Behind the car's middle.
    int rise_mm = 0;  ///< Above the spawn.

    [[nodiscard]] float unit_m() const { return tolerance_cm * 0.008f; }
    [[nodiscard]] float axle_m() const { return axle_cm / 100.0f; }

    [[nodiscard]] AxlePose stance_at(Vec2 middle, float heading) const {
        return {middle - AxlePose{{}, heading}.ahead() * axle_m(), heading};
    }
    [[nodiscard]] AxlePose start(const Map& map) const {
        return stance_at(on_ground(map.spawn_position), wrapped(radians(map.spawn_heading_degrees)));
    }
};

void code_header(Coder& coder, Header& header, Replay& ghost) {
    ghost.map_fingerprint = coder.raw(ghost.map_fingerprint, 64);
    for (std::uint32_t* number : {&ghost.simulation_version, &ghost.outcome.score, &ghost.outcome.faults})
        *number = coder.natural(*number, UINT32_MAX, Topic::Setting);
    header.poses = static_cast<int>(coder.natural(header.poses, max_poses, Topic::Setting));
    for (int* number : {&header.tolerance_cm, &header.axle_cm})
        *number = static_cast<int>(coder.natural(*number, 1000, Topic::Setting));
    header.rise_mm = coder.integer(header.rise_mm, INT32_MAX, Topic::Slip);
    if (header.tolerance_cm == 0) coder.fail();
}

}  // namespace

void write_ghost(Coder& coder, const Replay& ghost, const Map& map, int tolerance_cm) {
    Header header{.poses = static_cast<int>(ghost.track.size()),
                  .tolerance_cm = tolerance_cm,
                  .axle_cm = static_cast<int>(map.vehicle().drive.value_or(Drive{}).wheelbase_m * 50),
                  .rise_mm = static_cast<int>(std::round((ghost.track[0].position.y - map.spawn_position.y) * 1000))};
    Replay facts{{}, ghost.simulation_version, ghost.map_fingerprint, {}, ghost.outcome};
    code_header(coder, header, facts);

    std::vector<AxlePose> poses(ghost.track.size());
    std::ranges::transform(ghost.track, poses.begin(), [&](const Pose& pose) {
        return header.stance_at(on_ground(pose.position), heading_along(pose.rotation * z_axis));
    });
    AxlePose from = header.start(map);
    Arc before;
    for (std::span<const AxlePose> rest = poses; !rest.empty(); rest = rest.subspan(before.poses)) {
        Arc arc = longest_arc(from, rest, header.unit_m());
        code_arc(coder, arc, before);
        from = along(from, arc, arc.poses, header.unit_m());
        before = arc;
    }
}

Replay read_ghost(Coder& coder, const Map& map) {
    Replay ghost{.game = "park", .outcome = {.won = true}};
    Header header;
    code_header(coder, header, ghost);
    const auto height_m = static_cast<float>(map.spawn_position.y + header.rise_mm / 1000.0);
    AxlePose from = header.start(map);
    for (Arc before; coder.ok() && std::ssize(ghost.track) < header.poses;) {
        Arc arc;
        code_arc(coder, arc, before);
        const AxlePose start = from;
        for (int pose = 1; pose <= arc.poses; ++pose) {
            from = along(start, arc, pose, header.unit_m());
            ghost.track.push_back(
                {at_height(from.axle + from.ahead() * header.axle_m(), height_m), facing(from.heading)});
            // Further than any car gets, and near enough for a replay to hold.
            if (!(glm::length(from.axle) < 100'000)) coder.fail();
        }
        before = arc;
    }
    if (std::ssize(ghost.track) != header.poses) coder.fail();
    return ghost;
}

}  // namespace yard::maps::link
