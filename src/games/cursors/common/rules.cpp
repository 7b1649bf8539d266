#include "games/cursors/common/rules.h"

namespace yard::cursors {
namespace {

/// So that a cursor just pushed to an edge does not count as inside again, whatever the rounding.
constexpr float slack_px = 0.01f;

/// Finds the shortest way out of the walls and shapes. The way out of one may lead into the next, so it goes on
/// from there, a few times.
class ExitSearch {
public:
    ExitSearch(Vec2 start, const Geometry& geometry) : start_(start), geometry_(&geometry) { try_from(start, 3); }

    [[nodiscard]] Vec2 exit() const { return best_.value_or(start_); }

private:
    [[nodiscard]] std::optional<std::array<Vec2, 4>> ways_out_of(Vec2 point) const {
        for (const std::vector<Solid>* solids : {&geometry_->walls, &geometry_->bodies}) {
            for (const Solid& solid : *solids) {
                if (solid.kind == Solid::Kind::Block) continue;
                const Vec2 local = solid.placement.to_local(point);
                for (const Rect& piece : solid.pieces) {
                    if (!piece.grown(cursor_radius_px - slack_px).contains(local)) continue;
                    std::array<Vec2, 4> ways = piece.grown(cursor_radius_px).edge_points_near(local);
                    for (Vec2& way : ways) way = solid.placement.to_world(way);
                    return ways;
                }
            }
        }
        return std::nullopt;
    }

    void try_from(Vec2 point, int pushes_left) {
        if (best_ && glm::distance(point, start_) >= glm::distance(*best_, start_)) return;
        const auto ways = ways_out_of(point);
        if (!ways) {
            best_ = point;
        } else if (pushes_left > 0) {
            for (const Vec2 way : *ways) try_from(way, pushes_left - 1);
        }
    }

    Vec2 start_;
    const Geometry* geometry_;
    std::optional<Vec2> best_;
};

Vec2 leashed(Vec2 point, std::optional<Vec2> pivot) {
    if (!pivot || glm::distance(point, *pivot) <= leash_px) return point;
    return *pivot + glm::normalize(point - *pivot) * leash_px;
}

}  // namespace

std::optional<Vec2> pivot_of(const CursorState& cursor, const Geometry& geometry) {
    const Solid* solid = cursor.held ? geometry.solid_of(*cursor.held) : nullptr;
    if (solid == nullptr || cursor.tether.empty()) return std::nullopt;
    return solid->placement.to_world(cursor.tether.back());
}

Vec2 cursor_position(Vec2 pointer, std::optional<Vec2> pivot, const Geometry& geometry, bool collides) {
    const Vec2 position = leashed(pointer, pivot);
    // Where the two rules disagree, the leash wins.
    return clamped_to_world(collides ? leashed(ExitSearch(position, geometry).exit(), pivot) : position);
}

WireEnd dropped_at(Vec2 point, const Geometry& geometry) {
    WireEnd end{point};
    float least_px = plug_reach_px;
    for (std::uint32_t terminal = 0; terminal < 2 * geometry.parts.size(); ++terminal) {
        if (const float apart_px = glm::distance(point, geometry.terminal(terminal)); apart_px <= least_px) {
            least_px = apart_px;
            end = {geometry.terminal(terminal), terminal};
        }
    }
    return end;
}

}  // namespace yard::cursors
