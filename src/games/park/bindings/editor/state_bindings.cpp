// A draft as the page's panels see it.
#include <ranges>
#include <utility>

#include "engine/bindings/js.h"
#include "engine/core/bytes.h"
#include "games/park/bindings/editor/draft.h"
#include "games/park/editor/actions.h"
#include "games/park/editor/fields.h"

namespace yard::park::editor {
namespace {

using EnabledActions = js::Typed<"Record<Parameters<Draft['perform']>[0], boolean>">;

/// Of each kind. A map can have thousands.
constexpr std::size_t max_issues_listed = 50;

/// The id is empty for a selection of several items.
struct Row {
    js::Text id, label;
    bool is_locked, is_hidden;
};

struct Selection {
    Row row;
    js::Array<js::Text> ids;  ///< From back to front.
    js::Array<Field> fields;
};

enum class IssueKind : std::uint8_t { Error, Overlap, Advisory };

struct Issue {
    js::Text message, item_id;
    IssueKind kind;
};

struct Check {
    ParkingCheck::State state;
    js::Text finding;
    bool is_stale;
};

struct State {
    unsigned revision;
    js::Text name, id;
    unsigned rows_hash, items, roads, props, blocking_errors, overlaps, advisories;
    Tool tool;
    js::Text card;
    bool is_3d, has_zone;
    EnabledActions can;
    std::optional<Selection> selection;
    js::Array<Field> settings;
    js::Array<Issue> issues;
    std::optional<Check> check;
};

/// The cursor, its tooltip, and the position of the view.
struct Feedback {
    js::Text cursor, readout;
    bool is_refused;
    double pointer_x, pointer_y, x, z, centre_x, centre_z, width_metres;
};

const char* css_name(Cursor cursor) {
    switch (cursor) {
        case Cursor::Arrow: return "default";
        case Cursor::Move: return "move";
        case Cursor::Resize: return "nwse-resize";
        case Cursor::Place: return "crosshair";
        case Cursor::Rotate:
        case Cursor::Grab: return "grab";
        case Cursor::Grabbing: return "grabbing";
    }
    std::unreachable();
}

std::optional<Selection> selection_of(const Document& document) {
    Items items = document.selected_items();
    if (items.empty()) return std::nullopt;
    std::vector<Field> fields;
    if (Form form(fields); items.size() == 1) fill_in(form, items.front(), document.map());
    const auto all_in = [&](const Ids& marked) { return has_all(marked, document.selection()); };
    const Row row{items.size() == 1 ? items.front().id : "", label_of(items), all_in(document.locked()),
                  all_in(document.hidden())};
    return Selection{row, js::array_of(items, &Item::id), fields};
}

js::Array<Field> settings_of(maps::Map map) {
    std::vector<Field> fields;
    Form form(fields);
    fill_in(form, map);
    return fields;
}

js::Array<Issue> issues_of(const Document& document) {
    const js::Array<Issue> all(js::val::array());
    const auto add = [&](const auto& issues, IssueKind kind) {
        for (const maps::Issue& issue : std::views::take(issues, max_issues_listed))
            all.call<void>("push", js::to_js(Issue{issue.message, issue.item_id, kind}));
    };
    add(document.blocking_errors(), IssueKind::Error);
    add(document.overlaps(), IssueKind::Overlap);
    add(document.advisories(), IssueKind::Advisory);
    return all;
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
    EnabledActions can(js::val::object());
    for (const Action& action : actions()) can.set(js::to_js(action.name), action.applies_to(editor));
    const auto check = draft.check.transform(
        [&](const ParkingCheck& found) { return Check{found.state(), found.finding(), found.is_stale(document)}; });
    return {.revision = document.revision(),
            .name = map.name,
            .id = map.id,
            .rows_hash = hash_of_rows(document),
            .items = static_cast<unsigned>(document.items().size()),
            .roads = static_cast<unsigned>(map.roads.size()),
            .props = static_cast<unsigned>(map.objects.size()),
            .blocking_errors = static_cast<unsigned>(document.blocking_errors().size()),
            .overlaps = static_cast<unsigned>(document.overlaps().size()),
            .advisories = static_cast<unsigned>(document.advisories().size()),
            .tool = editor.tool(),
            .card = editor.card_id(),
            .is_3d = editor.viewport().is_3d(),
            .has_zone = map.zone.has_value(),
            .can = can,
            .selection = selection_of(document),
            .settings = settings_of(map),
            .issues = issues_of(document),
            .check = check};
}

js::Array<Row> rows_of(const Draft& draft) {
    const Document& document = draft.editor.document();
    return js::array_of(std::views::reverse(document.items()), [&](const Item& item) {
        return Row{item.id, item.label(), document.locked().contains(item.id), document.hidden().contains(item.id)};
    });
}

Feedback feedback_of(const Draft& draft) {
    const Editor& editor = draft.editor;
    const EditPreview* preview = editor.preview();
    const Viewport& view = editor.viewport();
    const DVec2 pointer = editor.pointer().value_or(DVec2());
    return {css_name(editor.cursor()),
            preview ? preview->edit.verdict.error_or(preview->readout) : "",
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
    emscripten::function("stateOf(draft)", js::adapt<state_of>);
    emscripten::function("rowsOf(draft)", js::adapt<rows_of>);
    emscripten::function("feedbackOf(draft)", js::adapt<feedback_of>);
}

}  // namespace yard::park::editor
