// What the page can do to a draft.
#include "engine/bindings/draft.h"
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
    emscripten::function("openDraft(map)", js::adapt<open_draft>);
    emscripten::function("emptyLot", +[] { return maps::write_map(empty_lot(), maps::Spacing::Compact); });
    emscripten::constant("maxMapBytes", static_cast<int>(json::max_bytes));

    js::bind_draft<Draft>(actions())
        .function("replace(map, summary)", js::adapt<replace>)
        .function("follow(map, summary)", js::adapt<follow>)
        .function("saved", &saved)
        .function("rename(name)", js::adapt<rename>)
        .function(
            "name", +[](const Draft& draft) { return draft.editor.document().map().name; })
        .function(
            "exported", +[](const Draft& draft) { return maps::write_map(draft.editor.document().map()); })
        .function("packed", js::adapt<packed>)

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
            "resize(width, height)",
            +[](Draft& draft, double width, double height) { draft.editor.resize({width, height}); })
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
