#include "engine/studio/editor/actions.h"

#include "engine/studio/editor/commands.h"

namespace yard::studio {
namespace {

constexpr float zoom_step = 1.3f;

bool has_model(const Editor& editor) { return editor.viewer() != nullptr; }
bool can_edit(const Editor& editor) { return has_model(editor) && !editor.is_previewing(); }

template <bool (*Test)(const exhibit::Part&)>
bool any_selected(const Editor& editor) {
    const Document& document = editor.document();
    const auto passes = [&](std::size_t part) { return Test(document.sidecar().parts[part]); };
    return can_edit(editor) && std::ranges::any_of(document.selected(), passes);
}

bool part_is_shown(const exhibit::Part& part) { return !part.is_hidden; }
bool part_is_hidden(const exhibit::Part& part) { return part.is_hidden; }
bool part_is_grouped(const exhibit::Part& part) { return part.group.has_value(); }
bool part_is_merged(const exhibit::Part& part) { return part.nodes.size() > 1; }
bool part_has_view(const exhibit::Part& part) { return part.view.has_value(); }
bool part_comes_away(const exhibit::Part& part) { return part.explode != Vec3(0); }

bool has_selection(const Editor& editor) { return can_edit(editor) && !editor.document().selection().empty(); }

void hide_selection(Editor& editor) { editor.apply(hiding(editor.document(), true)); }

void keep_in_place(Editor& editor) {
    const std::vector<Vec3> nowhere(editor.document().selection().size(), Vec3(0));
    editor.apply(moving(editor.document(), nowhere, editor.model_size()));
}

constexpr auto action_table = std::to_array<Action>({
    {"undo", [](Editor& editor) { editor.undo(); }, [](const Editor& editor) { return editor.document().can_undo(); }},
    {"redo", [](Editor& editor) { editor.redo(); }, [](const Editor& editor) { return editor.document().can_redo(); }},

    {"selectAll", [](Editor& editor) { editor.choose(listed_parts(editor.edit().sidecar()), Choosing::Only); },
     can_edit},
    {"next", [](Editor& editor) { editor.choose_next(1); }, has_model},
    {"previous", [](Editor& editor) { editor.choose_next(-1); }, has_model},
    {"escape", [](Editor& editor) { editor.escape(); }},

    {"merge", [](Editor& editor) { editor.apply(merging(editor.document())); },
     [](const Editor& editor) { return can_edit(editor) && editor.document().selection().size() > 1; }},
    {"separate", [](Editor& editor) { editor.apply(separating(editor.document(), *editor.loaded())); },
     any_selected<part_is_merged>},
    {"group", [](Editor& editor) { editor.apply(grouping_anew(editor.document())); }, has_selection},
    {"ungroup", [](Editor& editor) { editor.apply(grouping(editor.document(), {})); }, any_selected<part_is_grouped>},
    {"delete", hide_selection, any_selected<part_is_shown>},
    {"hide", hide_selection, any_selected<part_is_shown>},
    {"show", [](Editor& editor) { editor.apply(hiding(editor.document(), false)); }, any_selected<part_is_hidden>},

    {"left", [](Editor& editor) { editor.nudge(-x_axis); }},
    {"right", [](Editor& editor) { editor.nudge(x_axis); }},
    {"up", [](Editor& editor) { editor.nudge(y_axis); }},
    {"down", [](Editor& editor) { editor.nudge(-y_axis); }},
    {"nearer", [](Editor& editor) { editor.nudge(z_axis); }},
    {"further", [](Editor& editor) { editor.nudge(-z_axis); }},
    {"stayPut", keep_in_place, any_selected<part_comes_away>},
    {"planAgain", [](Editor& editor) { editor.plan_again(); }, can_edit},
    {"turnOver",
     [](Editor& editor) {
         editor.apply(turning_over(editor.document(), editor.loaded()->model));
         editor.fit();
     },
     can_edit},
    {"snap", [](Editor& editor) { editor.snaps = !editor.snaps; }, can_edit},

    {"setView", [](Editor& editor) { editor.keep_view(); },
     [](const Editor& editor) { return any_selected<part_is_shown>(editor) && editor.document().sole_part(); }},
    {"clearView", [](Editor& editor) { editor.apply(setting_view(editor.document(), {})); },
     any_selected<part_has_view>},
    {"setOpeningView",
     [](Editor& editor) { editor.apply(setting_opening_view(editor.document(), editor.viewer()->orbit())); }, can_edit},
    {"clearOpeningView",
     [](Editor& editor) {
         editor.apply(clearing_opening_view(editor.document()));
         editor.reset_view();
     },
     [](const Editor& editor) { return can_edit(editor) && has_opening_view(editor.document().sidecar()); }},

    {"look", [](Editor& editor) { editor.look_at_selection(); }, any_selected<part_is_shown>},
    {"fit", [](Editor& editor) { editor.fit(); }},
    {"zoomIn", [](Editor& editor) { editor.zoom(zoom_step); }},
    {"zoomOut", [](Editor& editor) { editor.zoom(1 / zoom_step); }},
    {"play", [](Editor& editor) { editor.toggle_playing(); }, has_model},
    {"xray", [](Editor& editor) { editor.toggle_xray(); },
     [](const Editor& editor) {
         return std::ranges::any_of(editor.document().sidecar().groups, &exhibit::Group::is_xrayed);
     }},
    {"preview", [](Editor& editor) { editor.toggle_preview(); }, has_model},
});

}  // namespace

std::span<const Action> actions() { return action_table; }

void perform(Editor& editor, std::string_view name) {
    const auto action = std::ranges::find(action_table, name, &Action::name);
    if (action != action_table.end() && action->applies_to(editor)) action->run(editor);
}

}  // namespace yard::studio
