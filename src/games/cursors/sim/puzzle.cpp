#include "games/cursors/sim/puzzle.h"

#include <bit>
#include <utility>

#include "games/cursors/common/rules.h"
#include "games/cursors/sim/circuit.h"
#include "games/cursors/sim/tether.h"
#include "games/cursors/sim/vote.h"

namespace yard::cursors {
namespace {

constexpr std::uint32_t usual_crew = Arrangement().crew;

/// Each further cursor that a heavy body needs adds a whole cursor's pull, so there is as much to spare as for two.
Geometry arranged(Geometry geometry, const Arrangement& arrangement) {
    for (std::size_t index = 0; Solid & body : geometry.bodies) {
        body.placement = arrangement.bodies[index++];
        if (crew_for(body.mass) > 1) body.mass += max_pull * (arrangement.crew - usual_crew);
    }
    return geometry;
}

bool holds(const Hand& hand, Target::Kind kind) { return hand.held && hand.held->kind == kind; }
std::size_t held_index(const Hand& hand) { return hand.held.value_or(Target()).index; }

}  // namespace

Arrangement first_arrangement(const Level& level, std::size_t players) {
    Arrangement arrangement{.crew = std::max<std::uint32_t>(two_thirds_of(players), usual_crew)};
    for (const Solid& body : level.geometry.bodies) arrangement.bodies.push_back(body.placement);
    for (const Vec2 end : level.wire_ends) arrangement.wire_ends.push_back({end});
    return arrangement;
}

Puzzle::Puzzle(Geometry geometry, const Arrangement& arrangement)
    : geometry_(arranged(std::move(geometry), arrangement)),
      crew_(arrangement.crew),
      bodies_(geometry_),
      wire_ends_(arrangement.wire_ends),
      is_complete_(arrangement.is_complete) {}

bool Puzzle::has_cursor(PlayerId player) const { return std::ranges::contains(hands_, player, &Hand::player); }

void Puzzle::point(PlayerId player, Vec2 pointer, Toggles toggles) {
    Hand* hand = hand_of(player);
    if (hand == nullptr) hand = &hands_.emplace_back(CursorState{.player = player});
    hand->pointer = clamped_to_world(pointer);
    settle(*hand, toggles);
}

void Puzzle::grab(PlayerId player, const Grab& grab, Toggles toggles) {
    Hand* hand = hand_of(player);
    const Solid* solid = geometry_.solid_of(grab.target);
    const bool is_free_wire_end = grab.target.kind == Target::Kind::WireEnd && grab.target.index < wire_ends_.size() &&
                                  !std::ranges::contains(hands_, grab.target, &Hand::held);
    if (hand == nullptr || (solid == nullptr && !is_free_wire_end)) return;
    release(player);
    hand->held = grab.target;
    hand->pointer = clamped_to_world(grab.press);
    if (solid != nullptr) {
        hand->tether = {solid->outline_point_near(solid->placement.to_local(hand->pointer))};
    } else {
        wire_ends_[grab.target.index].terminal.reset();
    }
    settle(*hand, toggles);
}

void Puzzle::release(PlayerId player) {
    Hand* hand = hand_of(player);
    if (hand == nullptr) return;
    if (holds(*hand, Target::Kind::WireEnd)) wire_ends_[held_index(*hand)] = dropped_at(hand->position, geometry_);
    hand->held.reset();
    hand->tether.clear();
    hand->pull = 0;
}

void Puzzle::remove_cursor(PlayerId player) {
    release(player);
    std::erase_if(hands_, [&](const Hand& hand) { return hand.player == player; });
}

void Puzzle::reweigh(std::size_t body, float mass) {
    geometry_.bodies[body].mass = mass;
    bodies_ = Bodies(geometry_);
}

void Puzzle::step(Toggles toggles) {
    for (const Hand& hand : hands_) {
        if (const std::optional<Vec2> pivot = pivot_of(hand, geometry_);
            pivot && holds(hand, Target::Kind::Body) && hand.pull > 0) {
            bodies_.pull(held_index(hand), *pivot, glm::normalize(hand.position - *pivot) * hand.pull);
        }
    }
    bodies_.step();
    for (std::size_t index = 0; Solid & body : geometry_.bodies) body.placement = bodies_.placement_of(index++);
    for (Hand& hand : hands_) update_hold(hand, toggles);
    judge();
}

Arrangement Puzzle::arrangement() const {
    Arrangement now{.crew = crew_, .is_complete = is_complete_, .wire_ends = wire_ends_};
    for (const Solid& body : geometry_.bodies) now.bodies.push_back(body.placement);
    return now;
}

void Puzzle::describe(Snapshot& snapshot) const {
    snapshot.solved_goals = solved_goals_;
    snapshot.is_lit = is_lit_;
    snapshot.is_complete = is_complete_;
    snapshot.cursors.assign(hands_.begin(), hands_.end());
    for (const Solid& body : geometry_.bodies) snapshot.bodies.push_back(body.placement);
    snapshot.wire_ends = wire_ends_;
}

Hand* Puzzle::hand_of(PlayerId player) {
    const auto found = std::ranges::find(hands_, player, &Hand::player);
    return found == hands_.end() ? nullptr : &*found;
}

void Puzzle::settle(Hand& hand, Toggles toggles) const {
    const std::optional<Vec2> pivot = pivot_of(hand, geometry_);
    hand.position = cursor_position(hand.pointer, pivot, geometry_, toggles.cursors_collide);
    hand.pull = pivot ? pull_at(glm::distance(hand.position, *pivot)) : 0;
}

void Puzzle::update_hold(Hand& hand, Toggles toggles) {
    if (holds(hand, Target::Kind::Body) && toggles.tethers_wrap) {
        const Solid& body = geometry_.bodies[held_index(hand)];
        settle(hand, toggles);
        rewind(hand.tether, body.placement.to_local(hand.position), body);
    } else if (hand.tether.size() > 1) {
        hand.tether.resize(1);
    }
    settle(hand, toggles);
    if (holds(hand, Target::Kind::WireEnd)) wire_ends_[held_index(hand)].position = hand.position;
}

void Puzzle::judge() {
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
