#include "games/cursors/sim/tether.h"

namespace yard::cursors {
namespace {

// The gap between these two keeps a corner from being caught and let go on every other tick.
constexpr float catch_depth_px = 12;
constexpr float clearance_px = 6;
constexpr int max_catches = 8;

/// Where the segment first gets this deep into the body.
std::optional<Vec2> entry_into(const Solid& body, Vec2 from, Vec2 to, float depth_px) {
    std::optional<Vec2> first;
    for (const Rect& piece : body.pieces) {
        const std::optional<Vec2> entry = piece.grown(-depth_px).entry_of(from, to);
        if (entry && (!first || glm::distance(from, *entry) < glm::distance(from, *first))) first = entry;
    }
    return first;
}

float distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 run = to - from;
    const float share = glm::dot(point - from, run) / std::max(glm::dot(run, run), 1.0f);
    return glm::distance(point, from + run * std::clamp(share, 0.0f, 1.0f));
}

/// Where two pieces meet flush, or one ends inside another, there is nothing to catch on.
bool is_convex_corner(const Solid& body, Vec2 corner) {
    const auto is_solid = [&](Vec2 beside) { return body.contains_local(beside); };
    return std::ranges::count_if(Rect{corner, Vec2(1)}.corners(), is_solid) == 1;
}

std::optional<Vec2> free_corner_near(Vec2 point, const Solid& body, const std::vector<Vec2>& tether) {
    std::optional<Vec2> nearest;
    for (const Rect& piece : body.pieces) {
        for (const Vec2 corner : piece.corners()) {
            if (!is_convex_corner(body, corner) || std::ranges::contains(tether, corner)) continue;
            if (!nearest || glm::distance(corner, point) < glm::distance(*nearest, point)) nearest = corner;
        }
    }
    return nearest;
}

}  // namespace

void wrap_tether(std::vector<Vec2>& tether, Vec2 cursor, const Solid& body) {
    // No way round a body leads to a cursor that is over it.
    if (body.contains_local(cursor)) return;
    while (tether.size() > 1) {
        const Vec2 before = tether[tether.size() - 2];
        if (entry_into(body, before, cursor, 1) || distance_to_segment(tether.back(), before, cursor) < clearance_px)
            break;
        tether.pop_back();
    }
    for (int caught = 0; caught < max_catches; ++caught) {
        const std::optional<Vec2> corner =
            entry_into(body, tether.back(), cursor, catch_depth_px).and_then([&](Vec2 entry) {
                return free_corner_near(entry, body, tether);
            });
        if (!corner) return;
        tether.push_back(*corner);
    }
}

}  // namespace yard::cursors
