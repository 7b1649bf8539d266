#include "games/cursors/view/picture.h"

#include "engine/core/portable.h"
#include "games/cursors/common/rules.h"

namespace yard::cursors {
namespace {

/// Up and to the left, as a mouse pointer is.
constexpr float free_heading = radians(-115);
/// Well above what the rounding of a snapshot can make of standing still.
constexpr float least_motion_px_per_s = 3;

CursorPicture picture_of(const CursorState& cursor, const Member& member, const Client& client) {
    CursorPicture picture{
        &member, cursor.position, free_heading, {}, cursor.pull, cursor.pull / max_pull, cursor.player == client.you()};
    const Solid* solid = cursor.held ? client.geometry().solid_of(*cursor.held) : nullptr;
    if (solid == nullptr || cursor.tether.empty()) return picture;
    for (const Vec2 point : cursor.tether) picture.tether.push_back(solid->placement.to_world(point));
    const Vec2 toward = picture.tether.back() - cursor.position;
    picture.heading = portable::atan2(toward.y, toward.x);
    return picture;
}

/// The middle of an L is not on it, so this is the nearest point along the middle of a piece.
Vec2 label_of(const Solid& body) {
    const auto on_spine = [](const Rect& piece) {
        const Vec2 spine = piece.half - std::min(piece.half.x, piece.half.y);
        return glm::clamp(Vec2(0), piece.centre - spine, piece.centre + spine);
    };
    return on_spine(std::ranges::min(body.pieces, {}, [&](const Rect& piece) { return glm::length(on_spine(piece)); }));
}

BodyPicture picture_of(Target body, const Client& client) {
    const Solid& solid = client.geometry().bodies[body.index];
    BodyPicture picture{.placement = solid.placement,
                        .label = solid.placement.to_world(label_of(solid)),
                        .speed = client.speeds()[body.index]};
    Vec2 sum(0);
    for (const CursorState& cursor : client.shown().cursors) {
        if (cursor.held != body) continue;
        picture.is_held = true;
        const Vec2 stretch = cursor.position - pivot_of(cursor, client.geometry()).value_or(cursor.position);
        if (stretch != Vec2(0)) sum += glm::normalize(stretch) * cursor.pull;
    }
    picture.net_pull = glm::length(sum);
    if (picture.net_pull > 0) picture.pull_direction = sum / picture.net_pull;
    picture.beats_its_mass = picture.net_pull > solid.mass + 0.001f;
    picture.is_moving = picture.speed > least_motion_px_per_s;
    return picture;
}

}  // namespace

Picture picture_of(const Client& client) {
    Picture picture;
    if (!client.has_scene()) return picture;
    const std::optional<Target> hovered = client.hovered();
    for (Target body; body.index < client.geometry().bodies.size(); ++body.index) {
        picture.bodies.emplace_back(picture_of(body, client)).is_hovered = hovered == body;
    }
    for (const CursorState& cursor : client.shown().cursors) {
        const auto member = std::ranges::find(client.members(), cursor.player, &Member::id);
        if (member == client.members().end() || (cursor.player == client.you() && !client.shows_own_cursor())) continue;
        picture.cursors.push_back(picture_of(cursor, *member, client));
        if (!cursor.held || cursor.held->kind != Target::Kind::WireEnd) continue;
        if (const WireEnd end = dropped_at(cursor.position, client.geometry()); end.terminal)
            picture.offered_terminals.push_back(end.position);
    }
    return picture;
}

}  // namespace yard::cursors
