#include "games/rc/editor/actions.h"

#include "engine/core/angles.h"
#include "games/rc/editor/closing.h"
#include "games/rc/editor/commands.h"

namespace yard::rc::editor {
namespace {

constexpr float nudge_m = 0.5f;
constexpr float lift_m = 0.25f;
constexpr float turn_step_degrees = 15;
constexpr float pan_step_px = 60;
constexpr float zoom_step = 1.25f;

const Parts& selected(const Editor& editor) { return editor.document().selection(); }
bool has_selection(const Editor& editor) { return !selected(editor).empty(); }
bool has_one_point(const Editor& editor) {
    return selected(editor).size() == 1 && !selected(editor).begin()->is_prop();
}
bool is_closed(const Editor& editor) { return editor.document().track().is_closed; }
bool is_open(const Editor& editor) { return !is_closed(editor); }
bool can_take_back(const Editor& editor) { return is_open(editor) && editor.document().track().points.size() > 2; }
bool can_turn(const Editor& editor) { return has_selection(editor) || editor.tool() == Tool::Prop; }
bool has_rival_time(const Editor& editor) {
    return editor.fresh_check() != nullptr && !editor.fresh_check()->lap.failure;
}

void move_selection(Editor& editor, Vec3 by_m) { editor.apply(moving(editor.document(), selected(editor), by_m)); }

/// Along whichever of the venue's axes is nearest to that way on the screen. With no selection, the view goes there.
template <int Right, int Up>
void nudge(Editor& editor) {
    if (!has_selection(editor)) {
        editor.viewport().pan(Vec2(-Right, Up) * pan_step_px);
        return;
    }
    const float heading = std::round(editor.viewport().heading() / radians(90)) * radians(90);
    move_selection(editor, glm::round(facing(heading) * Vec3(-Right, 0, Up)) * nudge_m);
}

void take_back(Editor& editor) {
    const Document& document = editor.document();
    if (editor.apply(deleting(document, {last_point(document.track())}))) editor.focus(last_point(document.track()));
}

/// After the end of an open track, the new end is selected, so that the key can be pressed again.
void delete_selection(Editor& editor) {
    if (is_open(editor) && selected(editor) == Parts{last_point(editor.document().track())}) {
        take_back(editor);
    } else if (editor.apply(deleting(editor.document(), selected(editor)))) {
        editor.edit().select({});
    }
}

template <int Step>
void select_neighbour(Editor& editor) {
    const std::vector<Part> parts = parts_of(editor.document().track());
    const auto count = static_cast<int>(parts.size());
    int index = Step > 0 ? -1 : 0;
    if (has_selection(editor)) index = std::ranges::find(parts, std::ranges::min(selected(editor))) - parts.begin();
    editor.focus(parts[(index + Step + count) % count]);
}

void select_all(Editor& editor) {
    const std::vector<Part> parts = parts_of(editor.document().track());
    editor.use(Tool::Select);
    editor.edit().select({parts.begin(), parts.end()});
}

void close_loop(Editor& editor) {
    editor.use(Tool::Select);
    if (!editor.apply(closing(editor.document()))) return;
    editor.edit().select({});
    editor.fit();
}

void reopen(Editor& editor) {
    if (editor.apply(reopening(editor.document()))) editor.focus(last_point(editor.document().track()));
}

/// Between the two points that are selected, or else two that are yet to be picked.
void add_shortcut(Editor& editor) {
    const std::vector<Part> ends = in_order(selected(editor));
    if (ends.size() == 2 && ends[1].is_on_lap()) {
        editor.apply(adding_shortcut(editor.document(), ends[0].index, ends[1].index));
    } else {
        editor.use(editor.tool() == Tool::Shortcut ? Tool::Select : Tool::Shortcut);
    }
}

void zoom_middle(Editor& editor, float factor) { editor.viewport().zoom(factor, editor.viewport().size_px() / 2.0f); }
void turn_view(Editor& editor, float degrees) {
    editor.viewport().look_along(editor.viewport().heading() + radians(degrees));
}

void toggle_top_view(Editor& editor) {
    editor.viewport().set_from_above(!editor.viewport().is_from_above());
    editor.fit();
}

void take_rival_medals(Editor& editor) {
    editor.apply(setting_medals(editor.document(), static_cast<int>(editor.fresh_check()->lap.run.outcome.steps)));
}

constexpr auto all_actions = std::to_array<Action>({
    {"undo", [](Editor& editor) { editor.edit().undo(); },
     [](const Editor& editor) { return editor.document().can_undo(); }},
    {"redo", [](Editor& editor) { editor.edit().redo(); },
     [](const Editor& editor) { return editor.document().can_redo(); }},
    {"escape", [](Editor& editor) { editor.escape(); }},
    {"selectAll", select_all},
    {"next", select_neighbour<1>},
    {"previous", select_neighbour<-1>},

    {"left", nudge<-1, 0>},
    {"right", nudge<1, 0>},
    {"up", nudge<0, 1>},
    {"down", nudge<0, -1>},
    {"raise", [](Editor& editor) { move_selection(editor, y_axis * lift_m); }, has_selection},
    {"lower", [](Editor& editor) { move_selection(editor, y_axis * -lift_m); }, has_selection},
    {"turnLeft", [](Editor& editor) { editor.turn(turn_step_degrees); }, can_turn},
    {"turnRight", [](Editor& editor) { editor.turn(-turn_step_degrees); }, can_turn},
    {"insert", [](Editor& editor) { editor.apply(splitting(editor.document(), *selected(editor).begin())); },
     has_one_point},
    {"delete", delete_selection, has_selection},

    {"takeBack", take_back, can_take_back},
    {"close", close_loop, is_open},
    {"reopen", reopen, is_closed},
    {"shortcut", add_shortcut},

    {"check", [](Editor& editor) { editor.check_lap(); }},
    {"clearCheck", [](Editor& editor) { editor.clear_check(); }},
    {"rivalMedals", take_rival_medals, has_rival_time},
    {"clearMedals", [](Editor& editor) { editor.apply(setting_medals(editor.document(), std::nullopt)); },
     [](const Editor& editor) { return editor.document().track().medals.has_value(); }},

    {"fit", [](Editor& editor) { editor.fit(); }},
    {"topView", toggle_top_view},
    {"zoomIn", [](Editor& editor) { zoom_middle(editor, zoom_step); }},
    {"zoomOut", [](Editor& editor) { zoom_middle(editor, 1 / zoom_step); }},
    {"viewLeft", [](Editor& editor) { turn_view(editor, 45); }},
    {"viewRight", [](Editor& editor) { turn_view(editor, -45); }},
});

}  // namespace

std::span<const Action> actions() { return all_actions; }

void perform(Editor& editor, std::string_view name) {
    const Action& action = *std::ranges::find(all_actions, name, &Action::name);
    if (action.applies_to(editor)) action.run(editor);
}

}  // namespace yard::rc::editor
