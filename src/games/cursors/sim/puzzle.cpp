#include "games/cursors/sim/puzzle.h"

#include <bit>
#include <utility>

#include "games/cursors/common/rules.h"
#include "games/cursors/sim/circuit.h"
#include "games/cursors/sim/tether.h"
#include "games/cursors/sim/vote.h"

namespace yard::cursors {
namespace {

constexpr std::uint32_t default_cursors_needed = PuzzleState().cursors_needed;

/// Each further cursor that a heavy body needs adds a whole cursor's pull, so there is as much to spare as for two.
Geometry with_state(Geometry geometry, const PuzzleState& state) {
    for (std::size_t index = 0; Solid & body : geometry.bodies) {
        body.placement = state.bodies[index++];
        if (cursors_to_slide(body.mass) > 1) body.mass += max_pull * (state.cursors_needed - default_cursors_needed);
    }
    return geometry;
}

bool holds(const PlayerCursor& cursor, Target::Kind kind) { return cursor.held && cursor.held->kind == kind; }
std::size_t held_index(const PlayerCursor& cursor) { return cursor.held.value_or(Target()).index; }

}  // namespace

PuzzleState initial_state(const Level& level, std::size_t players) {
    PuzzleState state{.cursors_needed = std::max<std::uint32_t>(two_thirds_of(players), default_cursors_needed)};
    for (const Solid& body : level.geometry.bodies) state.bodies.push_back(body.placement);
    for (const Vec2 end : level.wire_ends) state.wire_ends.push_back({end});
    return state;
}

Puzzle::Puzzle(Geometry geometry, const PuzzleState& state)
    : geometry_(with_state(std::move(geometry), state)),
      cursors_needed_(state.cursors_needed),
      bodies_(geometry_),
      wire_ends_(state.wire_ends),
      is_complete_(state.is_complete) {}

bool Puzzle::has_cursor(PlayerId player) const {
    return std::ranges::contains(cursors_, player, &PlayerCursor::player);
}

void Puzzle::point(PlayerId player, Vec2 pointer, Toggles toggles) {
    PlayerCursor* cursor = cursor_of(player);
    if (cursor == nullptr) cursor = &cursors_.emplace_back(CursorState{.player = player});
    cursor->pointer = clamped_to_world(pointer);
    update_position(*cursor, toggles);
}

void Puzzle::grab(PlayerId player, const Grab& grab, Toggles toggles) {
    PlayerCursor* cursor = cursor_of(player);
    const Solid* solid = geometry_.solid_of(grab.target);
    const bool is_free_wire_end = grab.target.kind == Target::Kind::WireEnd && grab.target.index < wire_ends_.size() &&
                                  !std::ranges::contains(cursors_, grab.target, &PlayerCursor::held);
    if (cursor == nullptr || (solid == nullptr && !is_free_wire_end)) return;
    release(player);
    cursor->held = grab.target;
    cursor->pointer = clamped_to_world(grab.press);
    if (solid != nullptr) {
        cursor->tether = {solid->outline_point_near(solid->placement.to_local(cursor->pointer))};
    } else {
        wire_ends_[grab.target.index].terminal.reset();
    }
    update_position(*cursor, toggles);
}

void Puzzle::release(PlayerId player) {
    PlayerCursor* cursor = cursor_of(player);
    if (cursor == nullptr) return;
    if (holds(*cursor, Target::Kind::WireEnd))
        wire_ends_[held_index(*cursor)] = dropped_at(cursor->position, geometry_);
    cursor->held.reset();
    cursor->tether.clear();
    cursor->pull = 0;
}

void Puzzle::remove_cursor(PlayerId player) {
    release(player);
    std::erase_if(cursors_, [&](const PlayerCursor& cursor) { return cursor.player == player; });
}

void Puzzle::set_mass(std::size_t body, float mass) {
    geometry_.bodies[body].mass = mass;
    bodies_ = Bodies(geometry_);
}

void Puzzle::step(Toggles toggles) {
    for (const PlayerCursor& cursor : cursors_) {
        if (const std::optional<Vec2> pivot = pivot_of(cursor, geometry_);
            pivot && holds(cursor, Target::Kind::Body) && cursor.pull > 0) {
            bodies_.pull(held_index(cursor), *pivot, glm::normalize(cursor.position - *pivot) * cursor.pull);
        }
    }
    bodies_.step();
    for (std::size_t index = 0; Solid & body : geometry_.bodies) body.placement = bodies_.placement_of(index++);
    for (PlayerCursor& cursor : cursors_) update_hold(cursor, toggles);
    check_goals();
}

PuzzleState Puzzle::state() const {
    PuzzleState now{.cursors_needed = cursors_needed_, .is_complete = is_complete_, .wire_ends = wire_ends_};
    for (const Solid& body : geometry_.bodies) now.bodies.push_back(body.placement);
    return now;
}

void Puzzle::describe(Snapshot& snapshot) const {
    snapshot.solved_goals = solved_goals_;
    snapshot.is_lit = is_lit_;
    snapshot.is_complete = is_complete_;
    snapshot.cursors.assign(cursors_.begin(), cursors_.end());
    for (const Solid& body : geometry_.bodies) snapshot.bodies.push_back(body.placement);
    snapshot.wire_ends = wire_ends_;
}

PlayerCursor* Puzzle::cursor_of(PlayerId player) {
    const auto found = std::ranges::find(cursors_, player, &PlayerCursor::player);
    return found == cursors_.end() ? nullptr : &*found;
}

void Puzzle::update_position(PlayerCursor& cursor, Toggles toggles) const {
    const std::optional<Vec2> pivot = pivot_of(cursor, geometry_);
    cursor.position = cursor_position(cursor.pointer, pivot, geometry_, toggles.cursors_collide);
    cursor.pull = pivot ? pull_at(glm::distance(cursor.position, *pivot)) : 0;
}

void Puzzle::update_hold(PlayerCursor& cursor, Toggles toggles) {
    if (holds(cursor, Target::Kind::Body) && toggles.tethers_wrap) {
        const Solid& body = geometry_.bodies[held_index(cursor)];
        update_position(cursor, toggles);
        wrap_tether(cursor.tether, body.placement.to_local(cursor.position), body);
    } else if (cursor.tether.size() > 1) {
        cursor.tether.resize(1);
    }
    update_position(cursor, toggles);
    if (holds(cursor, Target::Kind::WireEnd)) wire_ends_[held_index(cursor)].position = cursor.position;
}

void Puzzle::check_goals() {
    solved_goals_ = 0;
    for (unsigned index = 0; const Goal& goal : geometry_.goals) {
        const Solid& body = geometry_.bodies[goal.body];
        const auto is_inside = [&](const Rect& piece) {
            return goal.area.contains(body.placement.to_world(piece.centre));
        };
        solved_goals_ |= (std::ranges::all_of(body.pieces, is_inside) ? 1U : 0U) << index++;
    }
    const bool has_circuit = !geometry_.parts.empty();
    is_lit_ = has_circuit && lights_the_bulb(wire_ends_);
    const bool is_solved = std::cmp_equal(std::popcount(solved_goals_), geometry_.goals.size()) &&
                           (has_circuit ? is_lit_ : !geometry_.goals.empty());
    ticks_solved_ = is_solved ? std::min(ticks_solved_ + 1, ticks_to_complete) : 0;
    is_complete_ = is_complete_ || ticks_solved_ == ticks_to_complete;
}

}  // namespace yard::cursors
