#include "games/park/editor/actions.h"

#include "games/park/editor/commands.h"
#include "games/park/editor/palette.h"

namespace yard::park::editor {
namespace {

constexpr double zoom_step = 1.25;

bool has_selection(const Editor& editor) { return !editor.document().selection().empty(); }

template <const CommandKind& Wanted>
bool allows(const Editor& editor) {
    return eligible_items(editor.document(), Wanted).has_value();
}

bool can_turn(const Editor& editor) {
    return editor.tool() == Tool::Card || editor.tool() == Tool::Carry || allows<turning>(editor);
}

template <int X, int Z>
void nudge_by(Editor& editor) {
    nudge(editor.edit(), {X, Z}, editor.snap);
}

template <Restack Way>
constexpr Action restacking(std::string_view name) {
    return {name, [](Editor& editor) { restack(editor.edit(), Way); },
            [](const Editor& editor) {
                const Result<Items> items = eligible_items(editor.document(), changing);
                return items && can_restack(editor.document().items(), ids_of(*items), Way);
            }};
}

void select_all(Editor& editor) {
    constexpr double wider_than_any_map_m = 4 * maps::max_coordinate_m;
    editor.use_select();
    editor.edit().select(items_within(editor.document(), {{}, wider_than_any_map_m, wider_than_any_map_m}));
}

void edit_zone(Editor& editor) {
    editor.use_select();
    add_or_select_zone(editor.edit());
    editor.focus(editor.document().selection());
}

void zoom_by(Editor& editor, double factor) { editor.zoom(factor, editor.viewport().size_px() / 2.0); }

constexpr std::array table{
    Action{"undo", [](Editor& editor) { editor.edit().undo(); },
           [](const Editor& editor) { return editor.document().can_undo(); }},
    Action{"redo", [](Editor& editor) { editor.edit().redo(); },
           [](const Editor& editor) { return editor.document().can_redo(); }},

    Action{"useSelect", [](Editor& editor) { editor.use_select(); }},
    Action{"useBrush", [](Editor& editor) { editor.use_brush(); }},
    Action{"escape", [](Editor& editor) { editor.escape(); }},
    Action{"selectAll", select_all},
    Action{"deselect", [](Editor& editor) { editor.edit().select({}); }, has_selection},

    Action{"rotate", [](Editor& editor) { editor.turn_a_quarter(); }, can_turn},
    Action{"left", nudge_by<-1, 0>, allows<changing>},
    Action{"right", nudge_by<1, 0>, allows<changing>},
    Action{"up", nudge_by<0, -1>, allows<changing>},
    Action{"down", nudge_by<0, 1>, allows<changing>},
    Action{"delete", [](Editor& editor) { remove(editor.edit()); }, allows<deleting>},
    Action{"duplicate", [](Editor& editor) { duplicate(editor.edit(), editor.snap); }, allows<copying>},
    Action{"carry", [](Editor& editor) { editor.carry_copy(); }, allows<copying>},
    restacking<Restack::Forward>("forward"),
    restacking<Restack::Backward>("backward"),
    restacking<Restack::ToFront>("toFront"),
    restacking<Restack::ToBack>("toBack"),
    Action{"lock", [](Editor& editor) { editor.edit().toggle_lock(editor.document().selection()); }, has_selection},
    Action{"hide", [](Editor& editor) { editor.edit().toggle_hidden(editor.document().selection()); }, has_selection},

    Action{"zone", edit_zone},
    Action{"reset", [](Editor& editor) { editor.replace(empty_lot(), "Reset the map"); }},

    Action{"focus", [](Editor& editor) { editor.focus(editor.document().selection()); }, has_selection},
    Action{"fit", [](Editor& editor) { editor.fit(); }},
    Action{"zoomIn", [](Editor& editor) { zoom_by(editor, zoom_step); },
           [](const Editor& editor) { return editor.viewport().width_m() > Viewport::min_width_m; }},
    Action{"zoomOut", [](Editor& editor) { zoom_by(editor, 1 / zoom_step); },
           [](const Editor& editor) { return editor.viewport().width_m() < Viewport::max_width_m; }},
    Action{"toggle3d", [](Editor& editor) { editor.toggle_3d(); }},
};

}  // namespace

std::span<const Action> actions() { return table; }

void perform(Editor& editor, std::string_view name) {
    std::ranges::find(table, name, &Action::name)->run(editor);
    editor.hover();
}

}  // namespace yard::park::editor
