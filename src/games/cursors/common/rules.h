// rules.h: where a cursor may be and how hard it pulls. The room applies these, and a client applies the same ones
// to its own cursor so as not to wait for the room.
#pragma once

#include "engine/net/room_game.h"
#include "games/cursors/common/messages.h"

namespace yard::cursors {

using net::ticks_per_second;

/// A pull of 1 just fails to slide a mass of 1.
inline constexpr float max_pull = 1.5f;
/// Also the stretch at which the pull is greatest.
inline constexpr float leash_px = 300;
inline constexpr float cursor_radius_px = 10;
inline constexpr float plug_reach_px = 90;
inline constexpr int max_whistles_per_second = 5;
/// How long every goal must stay solved.
inline constexpr int ticks_to_complete = 30;

[[nodiscard]] inline float pull_at(float stretch_px) { return max_pull * std::min(stretch_px / leash_px, 1.0f); }

/// How many cursors it takes to slide a mass.
[[nodiscard]] inline int cursors_to_slide(float mass) { return static_cast<int>(mass / max_pull) + 1; }

/// The last point of a cursor's tether, from which its pull and its leash are measured. Nothing if it has no tether.
[[nodiscard]] std::optional<Vec2> pivot_of(const CursorState& cursor, const Geometry& geometry);

/// Where a cursor is when its pointer is at a point.
[[nodiscard]] Vec2 cursor_position(Vec2 pointer, std::optional<Vec2> pivot, const Geometry& geometry, bool collides);

/// A wire end that is let go plugs into the nearest terminal within reach, or else lies where it fell.
[[nodiscard]] WireEnd dropped_at(Vec2 point, const Geometry& geometry);

}  // namespace yard::cursors
