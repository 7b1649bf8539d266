#include "games/cursors/common/geometry.h"

namespace yard::cursors {

const Solid* Geometry::solid_of(Target target) const {
    const std::vector<Solid>& solids = target.kind == Target::Kind::Wall ? walls : bodies;
    return target.kind != Target::Kind::WireEnd && target.index < solids.size() ? &solids[target.index] : nullptr;
}

Vec2 Geometry::terminal(std::size_t index) const {
    return parts[index / 2] + Vec2(index % 2 == 0 ? -terminal_offset_px : terminal_offset_px, 0);
}

Rect Geometry::bounds() const {
    Vec2 min = start;
    Vec2 max = start;
    const auto include = [&](const Rect& area, const Placement& placement) {
        for (const Vec2 corner : area.corners()) {
            min = glm::min(min, placement.to_world(corner));
            max = glm::max(max, placement.to_world(corner));
        }
    };
    for (const std::vector<Solid>* solids : {&walls, &bodies}) {
        for (const Solid& solid : *solids) {
            for (const Rect& piece : solid.pieces) include(piece, solid.placement);
        }
    }
    for (const Goal& goal : goals) include(goal.area, {});
    return {(min + max) / 2.0f, (max - min) / 2.0f};
}

}  // namespace yard::cursors
