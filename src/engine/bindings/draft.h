// draft.h: binds what the shell asks of every editor's Draft, and what is the same in all of them. The shell's side is
// web/shell/editor/draft.ts.
#pragma once

#include "engine/bindings/js.h"
#include "engine/editor/action.h"
#include "engine/editor/document.h"

namespace yard::js {

/// Declared as the names of all the module's actions.
EMSCRIPTEN_DECLARE_VAL_TYPE(ActionName)

/// A `Draft` has a member `editor`, for which there is a function perform(editor, name). The caller adds the rest.
template <class Draft, class Editor>
emscripten::class_<Draft> bind_draft(std::span<const editor::Action<Editor>> actions) {
    static const std::string names = editor::typescript_union(actions);
    emscripten::register_type<ActionName>(names.c_str());

    emscripten::class_<Draft> bound("Draft");
    bound.template smart_ptr<std::shared_ptr<Draft>>("SharedDraft")
        .function(
            "revision", +[](const Draft& draft) { return draft.editor.document().revision(); })
        .function(
            "status", +[](const Draft& draft) { return to_wire(editor::Status(draft.editor.document().status())); })
        .function(
            "report(text)", +[](Draft& draft, const std::string& text) { draft.editor.edit().report(text); })
        .function(
            "refuse(reason)", +[](Draft& draft, const std::string& reason) { draft.editor.edit().refuse(reason); })
        .function(
            "perform(action)",
            +[](Draft& draft, const ActionName& name) { perform(draft.editor, name.as<std::string>()); })
        .function(
            "press(x, y, adds, pans)",
            +[](Draft& draft, double x, double y, bool adds, bool pans) { draft.editor.press({{x, y}, adds, pans}); })
        .function(
            "move(x, y)", +[](Draft& draft, double x, double y) { return draft.editor.move({x, y}); })
        .function(
            "release", +[](Draft& draft) { draft.editor.release(); })
        .function(
            "losePointer", +[](Draft& draft) { draft.editor.lose_pointer(); })
        .function("hover", +[](Draft& draft) { draft.editor.hover(); });
    return bound;
}

}  // namespace yard::js
