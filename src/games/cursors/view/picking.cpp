#include "games/cursors/view/picking.h"

namespace yard::cursors {
namespace {

constexpr float wire_end_reach_px = 40;

/// Of those no further than `reach_px`; of equals, the last, which is drawn on top.
std::optional<Target> nearest(Target::Kind kind, std::size_t count, float reach_px, const auto& distance_to) {
    std::optional<Target> found;
    for (std::uint32_t index = 0; index < count; ++index) {
        const std::optional<float> apart_px = distance_to(Target{kind, index});
        if (!apart_px || *apart_px > reach_px) continue;
        reach_px = *apart_px;
        found = {kind, index};
    }
    return found;
}

}  // namespace

std::optional<Target> pick(Vec2 point, float margin_px, const Geometry& geometry, const Snapshot& shown, PlayerId you) {
    const auto to_free_end = [&](Target end) -> std::optional<float> {
        const auto has_it = [&](const CursorState& cursor) { return cursor.held == end && cursor.player != you; };
        if (std::ranges::any_of(shown.cursors, has_it)) return std::nullopt;
        return glm::distance(point, shown.wire_ends[end.index].position);
    };
    const auto solid_of_kind = [&](Solid::Kind kind) {
        const bool is_wall = kind == Solid::Kind::Wall;
        const std::vector<Solid>& solids = is_wall ? geometry.walls : geometry.bodies;
        return nearest(is_wall ? Target::Kind::Wall : Target::Kind::Body, solids.size(), margin_px,
                       [&](Target target) -> std::optional<float> {
                           const Solid& solid = solids[target.index];
                           if (solid.kind != kind) return std::nullopt;
                           const Vec2 local = solid.placement.to_local(point);
                           return solid.contains_local(local) ? 0
                                                              : glm::distance(local, solid.outline_point_near(local));
                       });
    };
    return nearest(Target::Kind::WireEnd, shown.wire_ends.size(), std::max(wire_end_reach_px, margin_px), to_free_end)
        .or_else([&] { return solid_of_kind(Solid::Kind::Shape); })
        .or_else([&] { return solid_of_kind(Solid::Kind::Block); })
        .or_else([&] { return solid_of_kind(Solid::Kind::Wall); });
}

}  // namespace yard::cursors
