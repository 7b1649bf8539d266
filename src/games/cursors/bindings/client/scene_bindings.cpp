// What the page draws: a level's scenery, read once, and each frame.
#include <ranges>

#include "engine/bindings/js.h"
#include "engine/core/colour.h"
#include "games/cursors/view/picture.h"

namespace yard::cursors {
namespace {

/// The game has types of the same names.
namespace page {

struct Solid {
    Vec2 position;
    float angle, mass;
    js::Array<Rect> pieces;
};

struct Goal {
    Rect area;
    unsigned body;
    bool is_for_a_shape;
};

struct Scenery {
    float world_side;
    js::Text title, hint, tint;
    js::Array<js::Text> level_titles;
    Vec2 sign;
    Rect bounds;
    js::Array<Solid> walls, bodies;
    js::Array<Goal> goals;
    js::Array<Vec2> floor, parts, terminals;
};

struct Body {
    Vec2 position, label, pull_direction;
    float angle, net_pull, speed;
    bool is_held, beats_its_mass, is_moving, is_hovered;
};

struct Cursor {
    js::Text name, colour;
    Vec2 position;
    float heading, pull, stretch;
    js::Array<Vec2> tether;
    bool is_own;
};

struct WireEnd {
    Vec2 position;
    bool is_plugged;
};

struct Frame {
    Vec2 centre;
    float zoom;
    js::Array<Body> bodies;
    js::Array<Cursor> cursors;
    js::Array<WireEnd> wire_ends;
    js::Array<Vec2> offered_terminals;
    js::Array<bool> solved_goals;
    bool is_lit, is_holding;
};

}  // namespace page

js::Array<page::Solid> solids_of(const std::vector<Solid>& solids) {
    return js::array_of(solids, [](const Solid& solid) {
        return page::Solid{solid.placement.position(), solid.placement.angle(), solid.mass, solid.pieces};
    });
}

page::Scenery scenery_of(const Client& client) {
    const Geometry& geometry = client.geometry();
    const auto goal_view = [&](const Goal& goal) {
        return page::Goal{goal.area, goal.body, geometry.bodies[goal.body].kind == Solid::Kind::Shape};
    };
    return {world_side_px,
            geometry.sign.title,
            geometry.sign.hint,
            colour_text(geometry.tint),
            geometry.level_titles,
            geometry.sign.position,
            geometry.bounds(),
            solids_of(geometry.walls),
            solids_of(geometry.bodies),
            js::array_of(geometry.goals, goal_view),
            geometry.floor,
            geometry.parts,
            js::array_of(std::views::iota(0UZ, 2 * geometry.parts.size()),
                         [&](std::size_t index) { return geometry.terminal(index); })};
}

page::Body body_view(const BodyPicture& body) {
    return {body.placement.position(),
            body.label,
            body.pull_direction,
            body.placement.angle(),
            body.net_pull,
            body.speed,
            body.is_held,
            body.beats_its_mass,
            body.is_moving,
            body.is_hovered};
}

page::Cursor cursor_view(const CursorPicture& cursor) {
    return {cursor.member->name, colour_text(cursor.member->colour),
            cursor.position,     cursor.heading,
            cursor.pull,         cursor.stretch,
            cursor.tether,       cursor.is_own};
}

std::optional<page::Frame> frame_of(const Client& client) {
    if (!client.has_scene()) return std::nullopt;
    const Picture picture = picture_of(client);
    const Snapshot& shown = client.shown();
    const auto is_solved = [&](std::size_t goal) { return ((shown.solved_goals >> goal) & 1U) != 0; };
    return page::Frame{
        client.camera().centre(),
        client.camera().zoom(),
        js::array_of(picture.bodies, body_view),
        js::array_of(picture.cursors, cursor_view),
        js::array_of(shown.wire_ends,
                     [](const WireEnd& end) { return page::WireEnd{end.position, end.terminal.has_value()}; }),
        picture.offered_terminals,
        js::array_of(std::views::iota(0UZ, client.geometry().goals.size()), is_solved),
        shown.is_lit,
        client.held().has_value()};
}

}  // namespace

EMSCRIPTEN_BINDINGS(cursors_scene) {
    emscripten::function("sceneryOf(client)", js::adapt<scenery_of>);
    emscripten::function("frameOf(client)", js::adapt<frame_of>);
}

}  // namespace yard::cursors
