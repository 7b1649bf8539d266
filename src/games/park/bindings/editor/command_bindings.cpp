// What the page can do to a draft.
#include "engine/bindings/js.h"
#include "engine/core/json.h"
#include "games/park/bindings/editor/draft.h"
#include "games/park/editor/actions.h"
#include "games/park/editor/commands.h"
#include "games/park/editor/fields.h"
#include "games/park/editor/palette.h"
#include "kits/town/maps/map_file.h"
#include "kits/town/maps/package.h"

namespace yard::park::editor {
namespace {

/// Declared as the names of all the actions, so that the type checker catches one that does not exist.
EMSCRIPTEN_DECLARE_VAL_TYPE(ActionName)

Result<std::shared_ptr<Draft>> open_draft(const std::string& text) {
    return maps::read_map(text).transform([](maps::Map map) { return std::make_shared<Draft>(std::move(map)); });
}

Result<void> replace(Draft& draft, const std::string& text, const std::string& summary) {
    return maps::read_map(text).transform([&](maps::Map map) { draft.editor.replace(std::move(map), summary); });
}

/// Unlike replace(), it leaves the view, the selection and the locks alone.
Result<void> follow(Draft& draft, const std::string& text, const std::string& summary) {
    return maps::read_map(text).transform(
        [&](maps::Map map) { draft.editor.edit().apply({.content = std::move(map), .summary = summary}); });
}

std::string saved(const Draft& draft) { return maps::write_map(draft.editor.document().map(), maps::Spacing::Compact); }

js::Bytes packed(const Draft& draft) { return js::copy_of(maps::pack({saved(draft)})); }

Result<void> rename(Draft& draft, const std::string& name) {
    return enter_setting(draft.editor.edit(), {name_label, name});
}

void set_snap(Draft& draft, double road_m, double prop_m) { draft.editor.snap = {road_m, prop_m}; }

void paste_at_pointer(Draft& draft, const std::string& clipboard) {
    draft.editor.use_select();
    paste(draft.editor.edit(), clipboard, draft.editor.aim(), draft.editor.snap);
}

void fail_check(Draft& draft, std::string reason, std::optional<Vec2> blocked_at) {
    if (draft.check) draft.check->fail(std::move(reason), blocked_at);
}

void accept_run(Draft& draft, const std::string& replay) {
    if (draft.check) draft.check->accept(replay);
}

using Text = const std::string&;

}  // namespace

EMSCRIPTEN_BINDINGS(builder_commands) {
    static const std::string names = typescript_union(actions());
    emscripten::register_type<ActionName>(names.c_str());

    emscripten::function("openDraft(map)", js::adapt<open_draft>);
    emscripten::function("emptyLot", +[] { return maps::write_map(empty_lot(), maps::Spacing::Compact); });
    emscripten::constant("maxMapBytes", static_cast<int>(json::max_bytes));

    emscripten::class_<Draft>("Draft")
        .smart_ptr<std::shared_ptr<Draft>>("SharedDraft")
        .function("replace(map, summary)", js::adapt<replace>)
        .function("follow(map, summary)", js::adapt<follow>)
        .function("saved", &saved)
        .function("rename(name)", js::adapt<rename>)
        .function(
            "name", +[](const Draft& draft) { return draft.editor.document().map().name; })
        .function(
            "revision", +[](const Draft& draft) { return draft.editor.document().revision(); })
        .function("status", js::adapt<+[](const Draft& draft) { return draft.editor.document().status(); }>)
        .function(
            "exported", +[](const Draft& draft) { return maps::write_map(draft.editor.document().map()); })
        .function("packed", js::adapt<packed>)

        .function(
            "perform(action)",
            +[](Draft& draft, const ActionName& name) { perform(draft.editor, name.as<std::string>()); })
        .function(
            "useCard(id)", +[](Draft& draft, Text id) { draft.editor.use_card(id); })
        .function("setSnap(roadMetres, propMetres)", &set_snap)
        .function(
            "select(id)", +[](Draft& draft, Text id) { draft.editor.edit().select({id}); })
        .function(
            "focus(id)", +[](Draft& draft, Text id) { draft.editor.focus({id}); })
        .function(
            "toggleLock(id)", +[](Draft& draft, Text id) { draft.editor.edit().toggle_lock({id}); })
        .function(
            "toggleHidden(id)", +[](Draft& draft, Text id) { draft.editor.edit().toggle_hidden({id}); })
        .function(
            "enter(id, label, text)",
            +[](Draft& draft, Text id, Text label, Text text) { enter(draft.editor.edit(), id, {label, text}); })
        .function(
            "enterSetting(label, text)",
            +[](Draft& draft, Text label, Text text) {
                std::ignore = enter_setting(draft.editor.edit(), {label, text});
            })
        .function(
            "nameAsCopy", +[](Draft& draft) { name_as_copy(draft.editor.edit()); })
        .function(
            "copy", +[](Draft& draft) { return copy(draft.editor.edit()); })
        .function(
            "cut", +[](Draft& draft) { return cut(draft.editor.edit()); })
        .function("paste(text)", &paste_at_pointer)
        .function(
            "report(text)", +[](Draft& draft, Text text) { draft.editor.edit().report(text); })
        .function(
            "refuse(reason)", +[](Draft& draft, Text reason) { draft.editor.edit().refuse(reason); })

        .function(
            "resize(width, height)",
            +[](Draft& draft, double width, double height) { draft.editor.resize({width, height}); })
        .function(
            "press(x, y, adds, pans)",
            +[](Draft& draft, double x, double y, bool adds, bool pans) { draft.editor.press({{x, y}, adds, pans}); })
        .function(
            "move(x, y)", +[](Draft& draft, double x, double y) { return draft.editor.move({x, y}); })
        .function(
            "release", +[](Draft& draft) { draft.editor.release(); })
        .function(
            "losePointer", +[](Draft& draft) { draft.editor.lose_pointer(); })
        .function(
            "hover", +[](Draft& draft) { draft.editor.hover(); })
        .function(
            "aimMenu(x, y)", +[](Draft& draft, double x, double y) { return draft.editor.aim_menu({x, y}); })
        .function(
            "zoom(factor, x, y)",
            +[](Draft& draft, double factor, double x, double y) { draft.editor.zoom(factor, {x, y}); })

        .function(
            "beginCheck", +[](Draft& draft) { draft.check.emplace(draft.editor.document()); })
        .function("acceptRun(replay)", &accept_run)
        .function("failCheck(reason, blockedAt)", js::adapt<fail_check>)
        .function("clearCheck", +[](Draft& draft) { draft.check.reset(); });
}

}  // namespace yard::park::editor
