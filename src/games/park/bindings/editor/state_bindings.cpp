// A draft as the page's panels see it.
#include <ranges>
#include <utility>

#include "engine/bindings/js.h"
#include "engine/bindings/names.h"
#include "engine/core/bytes.h"
#include "games/park/bindings/editor/draft.h"
#include "games/park/editor/actions.h"
#include "games/park/editor/fields.h"

namespace yard::park::editor {
namespace {

using ActionNames = js::Typed<"Record<Parameters<Draft['perform']>[0], boolean>">;
using Texts = js::Typed<"string[]">;
using Fields = js::Typed<"Field[]">;
using Rows = js::Typed<"Row[]">;
using Issues = js::Typed<"Issue[]">;
using MaybeSelection = js::Typed<"Selection | undefined">;
using MaybeCheck = js::Typed<"Check | undefined">;
using FieldType = js::Typed<"'number' | 'text' | 'colour' | 'toggle' | 'choice' | 'vehicle' | 'fact'">;
using ToolName = js::Typed<"'select' | 'card' | 'carry' | 'brush'">;
using CheckState = js::Typed<"'working' | 'parked' | 'failed'">;

constexpr std::array css_cursors{"default", "move", "nwse-resize", "grab", "crosshair", "grab", "grabbing"};

/// A map can have thousands, and nobody reads so far.
constexpr std::size_t max_issues_listed = 50;

struct FieldView {
    FieldType type;
    js::Text label, value, unit;
    double min, max, step;
    Texts options;
};

/// An item, or in a selection several: then the id is empty.
struct Row {
    js::Text id, label;
    bool is_locked, is_hidden;
};

struct Selection {
    Row row;
    Texts ids;  ///< From back to front.
    Fields fields;
};

using IssueKind = js::Typed<"'error' | 'overlap' | 'advisory'">;

struct IssueView {
    js::Text message, item_id;
    IssueKind kind;
};

struct Check {
    CheckState state;
    js::Text finding;
    bool is_stale;
};

struct State {
    unsigned revision;
    js::Text name, id, status;
    bool status_is_error;
    unsigned status_serial, rows_hash, items, roads, props, blocking_errors, overlaps, advisories;
    ToolName tool;
    js::Text card;
    bool is_3d, has_zone;
    ActionNames can;
    MaybeSelection selection;
    Fields settings;
    Issues issues;
    MaybeCheck check;
};

/// What follows the pointer, and where the view is.
struct Feedback {
    js::Text cursor, readout;
    bool is_refused;
    double pointer_x, pointer_y, x, z, centre_x, centre_z, width_m;
};

Fields fields_of(const std::vector<Field>& fields) {
    return js::array_of(fields, [](const Field& field) {
        const auto& [type, label, value, unit, range, options] = field;
        return FieldView{js::name_in<FieldType>(type),
                         js::text(label),
                         js::text(value),
                         js::text(unit),
                         range.min,
                         range.max,
                         range.step,
                         js::array_of(options, js::text)};
    });
}

MaybeSelection selection_of(const Document& document) {
    Items items = document.selected_items();
    if (items.empty()) return emscripten::val::undefined();
    std::vector<Field> fields;
    if (Form form(fields); items.size() == 1) fill_in(form, items.front(), document.map());
    const auto all_in = [&](const Ids& marked) { return has_all(marked, document.selection()); };
    const Row row{js::text(items.size() == 1 ? items.front().id : ""), js::text(label_of(items)),
                  all_in(document.locked()), all_in(document.hidden())};
    return emscripten::val(Selection{row, js::array_of(items, std::mem_fn(&Item::id)), fields_of(fields)});
}

Fields settings_of(maps::Map map) {
    std::vector<Field> fields;
    Form form(fields);
    fill_in(form, map);
    return fields_of(fields);
}

Issues issues_of(const Document& document) {
    const auto listed = [](const auto& issues, const char* kind) {
        return js::array_of(std::views::take(issues, max_issues_listed), [&](const maps::Issue& issue) {
            return IssueView{js::text(issue.message), js::text(issue.item_id), emscripten::val(kind)};
        });
    };
    return listed(document.blocking_errors(), "error")
        .call<emscripten::val>("concat", listed(document.overlaps(), "overlap"),
                               listed(document.advisories(), "advisory"));
}

/// Lets the page keep its lists of thousands of rows through the edits that do not change them.
unsigned hash_of_rows(const Document& document) {
    ByteWriter rows;
    for (const Item& item : document.items()) rows.text(item.id + item.label());
    for (const Ids* marked : {&document.locked(), &document.hidden()}) {
        rows.varint(marked->size());
        for (const std::string& id : *marked) rows.text(id);
    }
    return static_cast<unsigned>(rows.hash());
}

State state_of(const Draft& draft) {
    const Editor& editor = draft.editor;
    const Document& document = editor.document();
    const maps::Map& map = document.map();
    emscripten::val can = emscripten::val::object();
    for (const Action& action : actions())
        can.set(js::text(action.name), action.applies == nullptr || action.applies(editor));
    const auto check = draft.check.transform([&](const ParkingCheck& found) {
        return Check{js::name_in<CheckState>(found.state()), js::text(found.finding()), found.is_stale(document)};
    });
    return {.revision = document.revision(),
            .name = js::text(map.name),
            .id = js::text(map.id),
            .status = js::text(document.status().text),
            .status_is_error = document.status().is_error,
            .status_serial = document.status().serial,
            .rows_hash = hash_of_rows(document),
            .items = static_cast<unsigned>(document.items().size()),
            .roads = static_cast<unsigned>(map.roads.size()),
            .props = static_cast<unsigned>(map.objects.size()),
            .blocking_errors = static_cast<unsigned>(document.blocking_errors().size()),
            .overlaps = static_cast<unsigned>(document.overlaps().size()),
            .advisories = static_cast<unsigned>(document.advisories().size()),
            .tool = js::name_in<ToolName>(editor.tool()),
            .card = js::text(editor.card_id()),
            .is_3d = editor.viewport().is_3d(),
            .has_zone = map.zone.has_value(),
            .can = can,
            .selection = selection_of(document),
            .settings = settings_of(map),
            .issues = issues_of(document),
            .check = js::maybe(check)};
}

Rows rows_of(const Draft& draft) {
    const Document& document = draft.editor.document();
    return js::array_of(std::views::reverse(document.items()), [&](const Item& item) {
        return Row{js::text(item.id), js::text(item.label()), document.locked().contains(item.id),
                   document.hidden().contains(item.id)};
    });
}

Feedback feedback_of(const Draft& draft) {
    const Editor& editor = draft.editor;
    const EditPreview* preview = editor.preview();
    const Viewport& view = editor.viewport();
    const DVec2 pointer = editor.pointer().value_or(DVec2());
    return {js::text(css_cursors[std::to_underlying(editor.cursor())]),
            js::text(preview ? preview->edit.verdict.error_or(preview->readout) : ""),
            preview && !preview->edit.verdict,
            pointer.x,
            pointer.y,
            editor.aim().x,
            editor.aim().y,
            view.centre().x,
            view.centre().y,
            view.width_m()};
}

}  // namespace

EMSCRIPTEN_BINDINGS(builder_state) {
    js::declare<IssueKind, ActionNames, Texts, Fields, Rows, Issues, MaybeSelection, MaybeCheck, FieldType, ToolName,
                CheckState>();

    emscripten::value_object<FieldView>("Field")
        .field("type", &FieldView::type)
        .field("label", &FieldView::label)
        .field("value", &FieldView::value)
        .field("unit", &FieldView::unit)
        .field("min", &FieldView::min)
        .field("max", &FieldView::max)
        .field("step", &FieldView::step)
        .field("options", &FieldView::options);
    emscripten::value_object<Row>("Row")
        .field("id", &Row::id)
        .field("label", &Row::label)
        .field("isLocked", &Row::is_locked)
        .field("isHidden", &Row::is_hidden);
    emscripten::value_object<Selection>("Selection")
        .field("row", &Selection::row)
        .field("ids", &Selection::ids)
        .field("fields", &Selection::fields);
    emscripten::value_object<IssueView>("Issue")
        .field("message", &IssueView::message)
        .field("itemId", &IssueView::item_id)
        .field("kind", &IssueView::kind);
    emscripten::value_object<Check>("Check")
        .field("state", &Check::state)
        .field("finding", &Check::finding)
        .field("isStale", &Check::is_stale);
    emscripten::value_object<State>("State")
        .field("revision", &State::revision)
        .field("name", &State::name)
        .field("id", &State::id)
        .field("status", &State::status)
        .field("statusIsError", &State::status_is_error)
        .field("statusSerial", &State::status_serial)
        .field("rowsHash", &State::rows_hash)
        .field("items", &State::items)
        .field("roads", &State::roads)
        .field("props", &State::props)
        .field("blockingErrors", &State::blocking_errors)
        .field("overlaps", &State::overlaps)
        .field("advisories", &State::advisories)
        .field("tool", &State::tool)
        .field("card", &State::card)
        .field("is3d", &State::is_3d)
        .field("hasZone", &State::has_zone)
        .field("can", &State::can)
        .field("selection", &State::selection)
        .field("settings", &State::settings)
        .field("issues", &State::issues)
        .field("check", &State::check);
    emscripten::value_object<Feedback>("Feedback")
        .field("cursor", &Feedback::cursor)
        .field("readout", &Feedback::readout)
        .field("isRefused", &Feedback::is_refused)
        .field("pointerX", &Feedback::pointer_x)
        .field("pointerY", &Feedback::pointer_y)
        .field("x", &Feedback::x)
        .field("z", &Feedback::z)
        .field("centreX", &Feedback::centre_x)
        .field("centreZ", &Feedback::centre_z)
        .field("widthMetres", &Feedback::width_m);

    emscripten::function("stateOf(draft)", &state_of);
    emscripten::function("rowsOf(draft)", &rows_of);
    emscripten::function("feedbackOf(draft)", &feedback_of);
}

}  // namespace yard::park::editor
