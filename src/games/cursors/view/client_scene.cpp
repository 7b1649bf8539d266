// The scene that the client shows: the room a moment ago, and the player's own cursor now.
#include "games/cursors/common/rules.h"
#include "games/cursors/view/client.h"

namespace yard::cursors {
namespace {

/// A move that reaches the room late leaves its cursor still for a tick and then jumping. This evens that out.
constexpr float smoothing_rate_per_s = 16;

float speed_of(const Solid& body, const Placement& tick_before) {
    float furthest_px = 0;
    for (const Rect& piece : body.pieces) {
        for (const Vec2 corner : piece.corners()) {
            furthest_px =
                std::max(furthest_px, glm::distance(body.placement.to_world(corner), tick_before.to_world(corner)));
        }
    }
    return furthest_px * ticks_per_second;
}

}  // namespace

void Client::show(float elapsed_s) {
    show_others(elapsed_s);
    show_own();
    for (const CursorState& cursor : shown_.cursors) {
        if (cursor.held && cursor.held->kind == Target::Kind::WireEnd && cursor.held->index < shown_.wire_ends.size()) {
            shown_.wire_ends[cursor.held->index] = {cursor.position};
        }
    }
    has_scene_ = true;
}

void Client::show_others(float elapsed_s) {
    const std::vector<CursorState> last_shown = std::move(shown_.cursors);
    shown_ = timeline_.present();
    const Snapshot before = timeline_.just_before();
    speeds_.clear();
    for (std::size_t index = 0; index < shown_.bodies.size(); ++index) {
        geometry_.bodies[index].placement = shown_.bodies[index];
        speeds_.push_back(is_connected_ ? speed_of(geometry_.bodies[index], before.bodies[index]) : 0);
    }
    const float share = ease_share(smoothing_rate_per_s, elapsed_s);
    for (CursorState& cursor : shown_.cursors) {
        const auto last = std::ranges::find(last_shown, cursor.player, &CursorState::player);
        if (last != last_shown.end()) cursor.position = glm::mix(last->position, cursor.position, share);
    }
}

void Client::show_own() {
    const auto past = std::ranges::find(shown_.cursors, you(), &CursorState::player);
    if (past != shown_.cursors.end()) {
        // Only the room knows where the anchor really is, and which corners the tether has caught.
        if (own_.held && past->held == own_.held && unconfirmed_ticks_ == 0) own_.tether = past->tether;
        shown_.cursors.erase(past);
    }
    if (dropped_end_) {
        const auto& [index, end, last_tick] = *dropped_end_;
        const bool has_caught_up = glm::distance(shown_.wire_ends[index].position, end.position) < 1;
        shown_.wire_ends[index] = end;
        if (has_caught_up || shown_.tick > last_tick) dropped_end_.reset();
    }
    if (!pointer_) return;
    const std::optional<Vec2> pivot = pivot_of(own_, geometry_);
    own_.position = cursor_position(*pointer_, pivot, geometry_, status_.toggles.cursors_collide);
    own_.pull = pivot ? pull_at(glm::distance(own_.position, *pivot)) : 0;
    shown_.cursors.push_back(own_);
}

}  // namespace yard::cursors
