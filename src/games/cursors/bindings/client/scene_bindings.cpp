// What the page's painter is given: a level's scenery once, and a frame each time that it draws.
#include <ranges>

#include "engine/bindings/js.h"
#include "games/cursors/view/picture.h"

namespace yard::cursors {
namespace {

using Points = js::Typed<"Point[]">;
using Texts = js::Typed<"string[]">;
using Flags = js::Typed<"boolean[]">;
using Rects = js::Typed<"Rect[]">;
using Solids = js::Typed<"Solid[]">;
using Goals = js::Typed<"Goal[]">;
using Bodies = js::Typed<"Body[]">;
using Cursors = js::Typed<"Cursor[]">;
using WireEnds = js::Typed<"WireEnd[]">;
using MaybeFrame = js::Typed<"Frame | undefined">;

struct SolidView {
    Vec2 position;
    float angle, mass;
    Rects pieces;
};

struct GoalView {
    Rect area;
    unsigned body;
    bool is_for_a_shape;
};

struct Scenery {
    float world_side;
    js::Text title, hint, tint;
    Texts level_titles;
    Vec2 sign;
    Rect bounds;
    Solids walls, bodies;
    Goals goals;
    Points floor, parts, terminals;
};

struct BodyView : BodyPicture {
    Vec2 position;
    float angle;
};

struct CursorView {
    js::Text name, colour;
    Vec2 position;
    float heading, pull, stretch;
    Points tether;
    bool is_own;
};

struct WireEndView {
    Vec2 position;
    bool is_plugged;
};

struct Frame {
    Vec2 centre;
    float zoom;
    Bodies bodies;
    Cursors cursors;
    WireEnds wire_ends;
    Points offered_terminals;
    Flags solved_goals;
    bool is_lit, is_holding;
};

Solids solids_of(const std::vector<Solid>& solids) {
    return js::array_of(solids, [](const Solid& solid) {
        return SolidView{solid.placement.position(), solid.placement.angle(), solid.mass, js::array_of(solid.pieces)};
    });
}

Scenery scenery_of(const Client& client) {
    const Geometry& geometry = client.geometry();
    const auto goal_view = [&](const Goal& goal) {
        return GoalView{goal.area, goal.body, geometry.bodies[goal.body].kind == Solid::Kind::Shape};
    };
    return {world_side_px,
            js::text(geometry.sign.title),
            js::text(geometry.sign.hint),
            js::colour(geometry.tint),
            js::array_of(geometry.level_titles),
            geometry.sign.position,
            geometry.bounds(),
            solids_of(geometry.walls),
            solids_of(geometry.bodies),
            js::array_of(geometry.goals, goal_view),
            js::array_of(geometry.floor),
            js::array_of(geometry.parts),
            js::array_of(std::views::iota(0UZ, 2 * geometry.parts.size()),
                         [&](std::size_t index) { return geometry.terminal(index); })};
}

BodyView body_view(const BodyPicture& body) { return {body, body.placement.position(), body.placement.angle()}; }

CursorView cursor_view(const CursorPicture& cursor) {
    return {js::text(cursor.member->name),
            js::colour(cursor.member->colour),
            cursor.position,
            cursor.heading,
            cursor.pull,
            cursor.stretch,
            js::array_of(cursor.tether),
            cursor.is_own};
}

MaybeFrame frame_of(const Client& client) {
    if (!client.has_scene()) return emscripten::val::undefined();
    const Picture picture = picture_of(client);
    const Snapshot& shown = client.shown();
    const auto is_solved = [&](std::size_t goal) { return ((shown.solved_goals >> goal) & 1U) != 0; };
    return emscripten::val(
        Frame{client.camera().centre(), client.camera().zoom(), js::array_of(picture.bodies, body_view),
              js::array_of(picture.cursors, cursor_view),
              js::array_of(shown.wire_ends,
                           [](const WireEnd& end) { return WireEndView{end.position, end.terminal.has_value()}; }),
              js::array_of(picture.offered_terminals),
              js::array_of(std::views::iota(0UZ, client.geometry().goals.size()), is_solved), shown.is_lit,
              client.held().has_value()});
}

}  // namespace

EMSCRIPTEN_BINDINGS(cursors_scene) {
    js::declare<js::Text, Points, Texts, Flags, Rects, Solids, Goals, Bodies, Cursors, WireEnds, MaybeFrame>();

    emscripten::value_object<Rect>("Rect").field("centre", &Rect::centre).field("half", &Rect::half);
    emscripten::value_object<SolidView>("Solid")
        .field("position", &SolidView::position)
        .field("angle", &SolidView::angle)
        .field("mass", &SolidView::mass)
        .field("pieces", &SolidView::pieces);
    emscripten::value_object<GoalView>("Goal")
        .field("area", &GoalView::area)
        .field("body", &GoalView::body)
        .field("isForAShape", &GoalView::is_for_a_shape);
    emscripten::value_object<Scenery>("Scenery")
        .field("worldSide", &Scenery::world_side)
        .field("title", &Scenery::title)
        .field("hint", &Scenery::hint)
        .field("tint", &Scenery::tint)
        .field("floor", &Scenery::floor)
        .field("levelTitles", &Scenery::level_titles)
        .field("sign", &Scenery::sign)
        .field("bounds", &Scenery::bounds)
        .field("walls", &Scenery::walls)
        .field("bodies", &Scenery::bodies)
        .field("goals", &Scenery::goals)
        .field("parts", &Scenery::parts)
        .field("terminals", &Scenery::terminals);
    emscripten::value_object<BodyView>("Body")
        .field("position", &BodyView::position)
        .field("angle", &BodyView::angle)
        .field("label", &BodyView::label)
        .field("netPull", &BodyView::net_pull)
        .field("pullDirection", &BodyView::pull_direction)
        .field("speed", &BodyView::speed)
        .field("isHeld", &BodyView::is_held)
        .field("beatsItsMass", &BodyView::beats_its_mass)
        .field("isMoving", &BodyView::is_moving)
        .field("isHovered", &BodyView::is_hovered);
    emscripten::value_object<CursorView>("Cursor")
        .field("name", &CursorView::name)
        .field("colour", &CursorView::colour)
        .field("position", &CursorView::position)
        .field("heading", &CursorView::heading)
        .field("pull", &CursorView::pull)
        .field("stretch", &CursorView::stretch)
        .field("tether", &CursorView::tether)
        .field("isOwn", &CursorView::is_own);
    emscripten::value_object<WireEndView>("WireEnd")
        .field("position", &WireEndView::position)
        .field("isPlugged", &WireEndView::is_plugged);
    emscripten::value_object<Frame>("Frame")
        .field("centre", &Frame::centre)
        .field("zoom", &Frame::zoom)
        .field("bodies", &Frame::bodies)
        .field("cursors", &Frame::cursors)
        .field("wireEnds", &Frame::wire_ends)
        .field("offeredTerminals", &Frame::offered_terminals)
        .field("solvedGoals", &Frame::solved_goals)
        .field("isLit", &Frame::is_lit)
        .field("isHolding", &Frame::is_holding);

    emscripten::function("sceneryOf(client)", &scenery_of);
    emscripten::function("frameOf(client)", &frame_of);
}

}  // namespace yard::cursors
