// layout.h: the plan of the scrapyard: what stands where, the track, and the gates of the timed lap.
#pragma once

#include <cstdint>
#include <span>

#include "engine/geometry/outline.h"

namespace yard::rod {

// From the yard's centre.
inline constexpr float driving_radius_m = 55;
inline constexpr float fence_radius_m = 57.6f;
inline constexpr float dropping_radius_m = 60;
inline constexpr float ground_radius_m = 140;

inline constexpr float track_width_m = 7;
inline constexpr float gate_width_m = 9.4f;  ///< Between the middles of its posts.

enum class FixtureKind : std::uint8_t {
    Heap,
    Shed,
    Tyres,
    Wreck,
    CarStack,
    Barrels,
    Container,
    Windmill,
    Crane,
    Cactus,
    Rock,
    GatePost
};
inline constexpr std::size_t fixture_kind_count = static_cast<std::size_t>(FixtureKind::GatePost) + 1;

/// A fixture's footprint: a rectangle grown by a radius, so with no size it is a circle.
struct Extent {
    Vec2 half_size{0};
    float radius = 0;
};

[[nodiscard]] Extent extent_of(FixtureKind kind);

struct Fixture {
    FixtureKind kind;
    Vec2 place;
    float heading_degrees = 0;
};

struct Gate {
    Vec2 place;
    Vec2 onward;  ///< Of unit length.

    [[nodiscard]] Vec2 rightward() const { return {-onward.y, onward.x}; }
    /// What to steer for.
    [[nodiscard]] Vec2 just_beyond() const { return place + onward * 2.0f; }
};

[[nodiscard]] std::span<const Fixture> fixtures();
/// Its middle line, as a closed loop.
[[nodiscard]] const Outline& track();
/// In order. The first is both start and finish.
[[nodiscard]] std::span<const Gate> gates();

[[nodiscard]] float distance_to_track(Vec2 point);
/// The move that takes a circle out of whatever it overlaps; zero if it is clear.
[[nodiscard]] Vec2 escape_from_fixtures(Vec2 centre, float radius);

}  // namespace yard::rod
