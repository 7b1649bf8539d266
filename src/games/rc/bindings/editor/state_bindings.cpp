// A draft as the page's panels see it.
#include "engine/bindings/js.h"
#include "games/rc/bindings/editor/draft.h"
#include "games/rc/editor/actions.h"
#include "games/rc/editor/fault_groups.h"
#include "games/rc/editor/fields.h"
#include "games/rc/editor/palette.h"

namespace yard::rc::editor {
namespace {

using EnabledActions = js::Typed<"Record<Parameters<Draft['perform']>[0], boolean>">;

struct Card {
    js::Text id, label;
};

struct Selection {
    js::Text label;
    bool is_point;
    js::Array<Field> fields;
};

struct Fault {
    js::Text advice;
    unsigned pieces;
};

struct Check {
    js::Text verdict;
    bool has_passed, is_stale;
};

struct State {
    VenueId venue;
    bool is_closed, is_from_above, has_medals;
    unsigned pieces, props;
    float length_metres;
    Tool tool;
    js::Text carried;
    EnabledActions can;
    std::optional<Selection> selection;
    js::Array<Field> settings;
    js::Array<Fault> faults;  ///< One for each group.
    std::optional<Check> check;
};

/// The cursor, its tooltip, and the far corner of a selection box.
struct Feedback {
    js::Text cursor, readout;
    bool is_refused;
    float pointer_x, pointer_y;
    std::optional<Vec2> box_corner;
};

std::optional<Selection> selection_of(const Document& document) {
    const Parts& parts = document.selection();
    if (parts.empty()) return std::nullopt;
    return Selection{document.label_of(parts), !std::ranges::min(parts).is_prop(), selection_fields(document)};
}

js::Array<Fault> faults_of(const Document& document) {
    return js::array_of(grouped(document.analysis().faults),
                        [](const FaultGroup& group) { return Fault{group.front().advice(), group.size()}; });
}

State state_of(const Draft& draft) {
    const Editor& editor = draft.editor;
    const Document& document = editor.document();
    const Track& track = document.track();
    EnabledActions can(js::val::object());
    for (const Action& action : actions()) can.set(js::to_js(action.name), action.applies_to(editor));
    const auto check = editor.check().transform([&](const LapCheck& found) {
        return Check{found.lap.verdict(), !found.lap.failure, editor.fresh_check() == nullptr};
    });
    return {.venue = track.venue,
            .is_closed = track.is_closed,
            .is_from_above = editor.viewport().is_from_above(),
            .has_medals = track.medals.has_value(),
            .pieces = track.piece_count(),
            .props = track.props.size(),
            .length_metres = document.analysis().layout.lap_m(),
            .tool = editor.tool(),
            .carried = editor.carried().kind,
            .can = can,
            .selection = selection_of(document),
            .settings = setting_fields(document),
            .faults = faults_of(document),
            .check = check};
}

const char* css_cursor(const Editor& editor) {
    if (editor.is_dragging()) return "grabbing";
    if (editor.tool() != Tool::Select || editor.preview()) return "crosshair";
    if (!editor.hovered()) return "default";
    return editor.hovered()->role == Handle::Role::Height ? "ns-resize" : "grab";
}

Feedback feedback_of(const Draft& draft) {
    const Editor& editor = draft.editor;
    // With the pointer on a card, it goes beside the piece that the card offers.
    const Vec2 pointer =
        editor.pointer().value_or(editor.viewport().pixel_of(editor.shown_track().points.back().position));
    return {css_cursor(editor), editor.readout().text, editor.readout().is_refused, pointer.x,
            pointer.y,          editor.box_corner()};
}

js::Array<Card> prop_cards(const Draft& draft) {
    return js::array_of(draft.document().plan().props, [](const PropKind& kind) { return Card{kind.id, kind.name}; });
}

js::Array<Card> palette() {
    return js::array_of(piece_cards(), [](const PieceCard& card) { return Card{card.id, card.label}; });
}

Vec2 pixel_of(const Draft& draft, Vec3 place) { return draft.editor.viewport().pixel_of(place); }

}  // namespace

EMSCRIPTEN_BINDINGS(editor_state) {
    emscripten::function("stateOf(draft)", js::adapt<state_of>);
    emscripten::function("feedbackOf(draft)", js::adapt<feedback_of>);
    emscripten::function("pixelOf(draft, place)", js::adapt<pixel_of>);
    emscripten::function("pieceCards", js::adapt<palette>);
    emscripten::function("propCards(draft)", js::adapt<prop_cards>);
}

}  // namespace yard::rc::editor
