// A draft as the page's panels see it. Parts, groups and stages go by their indexes.
#include "apps/studio/draft.h"
#include "engine/bindings/js.h"
#include "engine/studio/editor/actions.h"
#include "engine/studio/editor/fields.h"
#include "engine/studio/editor/stages.h"

namespace yard::studio {
namespace {

using EnabledActions = js::Typed<"Record<Parameters<Draft['perform']>[0], boolean>">;

struct ListedPart {
    js::Text name, label;
    std::optional<unsigned> group;
    bool is_hidden, has_words;
};

struct ListedGroup {
    js::Text id, label;
    bool is_xrayed;
};

/// What changes only with the document.
struct Outline {
    js::Array<ListedPart> parts;
    js::Array<ListedGroup> groups;
    js::Array<js::Array<unsigned>> stages;
};

struct State {
    EnabledActions can;
    js::Array<unsigned> selected;
    js::Text selection_label;
    std::optional<unsigned> shared_group;
    js::Array<editor::Field> page_fields, word_fields, travel_fields, group_fields;
    bool is_previewing, is_xray_on, snaps;
};

/// What may change in any frame.
struct Feedback {
    js::Text cursor, readout;
    bool is_refused;
    float pointer_x, pointer_y;
    js::Array<AxisHandle> handles;
    std::optional<int> active_axis;
    float explode;
    bool is_playing;
};

/// For tests and bug reports.
struct Probe {
    js::Array<Vec2> part_pixels;
    float shown_explode, azimuth;
};

js::Array<unsigned> indexes_of(const std::vector<std::size_t>& parts) {
    return js::array_of(parts, [](std::size_t part) { return static_cast<unsigned>(part); });
}

Outline outline_of(const Draft& draft) {
    const Exhibit& exhibit = draft.document().content().exhibit;
    const auto listed_part = [&](const exhibit::Part& part) {
        const exhibit::PartText& text = exhibit.texts[&part - exhibit.sidecar.parts.data()];
        return ListedPart{part.name, part.label, part.group, part.is_hidden, text != exhibit::PartText()};
    };
    const auto listed_group = [](const exhibit::Group& group) {
        return ListedGroup{group.id, group.label, group.is_xrayed};
    };
    return {js::array_of(exhibit.sidecar.parts, listed_part), js::array_of(exhibit.sidecar.groups, listed_group),
            js::array_of(stages_of(exhibit.sidecar), indexes_of)};
}

State state_of(const Draft& draft) {
    const Editor& editor = draft.editor;
    const Document& document = draft.document();
    EnabledActions can(js::val::object());
    for (const Action& action : actions()) can.set(js::to_js(action.name), action.applies_to(editor));
    const Fields fields = fields_of(document, editor.model_size());
    return {.can = can,
            .selected = indexes_of(document.selected()),
            .selection_label = document.selection_label(),
            .shared_group = document.shared_group(),
            .page_fields = fields.page,
            .word_fields = fields.words,
            .travel_fields = fields.travel,
            .group_fields = fields.group,
            .is_previewing = editor.is_previewing(),
            .is_xray_on = editor.is_xray_on(),
            .snaps = editor.snaps};
}

const char* css_cursor(const Editor& editor) {
    if (editor.is_dragging()) return "grabbing";
    if (editor.active_axis()) return "grab";
    const std::optional<std::size_t> part = editor.hovered();
    if (!part) return "default";
    return editor.can_grab(*part) ? "grab" : "pointer";
}

Feedback feedback_of(const Draft& draft) {
    const Editor& editor = draft.editor;
    const std::optional<std::size_t> part = editor.hovered();
    const Vec2 pointer = editor.pointer().value_or(Vec2(0));
    return {.cursor = css_cursor(editor),
            .readout = part ? draft.document().sidecar().parts[*part].label : std::string(),
            .pointer_x = pointer.x,
            .pointer_y = pointer.y,
            .handles = editor.handles(),
            .active_axis = editor.active_axis(),
            .explode = editor.explode(),
            .is_playing = editor.is_playing()};
}

std::optional<Probe> probe_of(const Draft& draft) {
    const exhibit::Viewer* viewer = draft.editor.viewer();
    if (viewer == nullptr) return std::nullopt;
    std::size_t index = 0;
    const auto pixel_of = [&](const exhibit::Part& /*part*/) {
        return draft.editor.viewport().pixel_of(viewer->middle_of(index++));
    };
    return Probe{js::array_of(viewer->sidecar().parts, pixel_of), viewer->explode(), viewer->orbit().azimuth};
}

}  // namespace

EMSCRIPTEN_BINDINGS(studio_state) {
    emscripten::function("outlineOf(draft)", js::adapt<outline_of>);
    emscripten::function("stateOf(draft)", js::adapt<state_of>);
    emscripten::function("feedbackOf(draft)", js::adapt<feedback_of>);
    emscripten::function("probeOf(draft)", js::adapt<probe_of>);
}

}  // namespace yard::studio
