// What the page can do to a draft.
#include "engine/bindings/draft.h"
#include "games/rc/bindings/editor/draft.h"
#include "games/rc/editor/actions.h"
#include "games/rc/editor/commands.h"
#include "games/rc/editor/fields.h"
#include "games/rc/track/track_file.h"
#include "games/rc/track/track_limits.h"
#include "games/rc/track/track_link.h"

namespace yard::rc::editor {
namespace {

using Words = const std::string&;

Result<Track> read_for_editing(Words text) {
    Result<Track> track = read_track(text);
    if (!track) return track;
    return check_props(*track, plan_of(track->venue)).transform([&] { return std::move(*track); });
}

Result<std::shared_ptr<Draft>> open_draft(Words text) {
    return read_for_editing(text).transform([](Track track) { return std::make_shared<Draft>(std::move(track)); });
}

Result<void> replace(Draft& draft, Words text, Words summary) {
    return read_for_editing(text).transform([&](Track track) { draft.editor.replace(std::move(track), summary); });
}

/// Unlike replace(), it leaves the view and the selection alone.
Result<void> follow(Draft& draft, Words text, Words summary) {
    return read_for_editing(text).transform(
        [&](Track track) { draft.editor.edit().apply({.content = std::move(track), .summary = summary}); });
}

/// In an object, since a failure is text too.
struct Linked {
    js::Text track;
};

Result<Linked> track_in_link(Words bytes) {
    return unpack_track(bytes).transform([](const Track& track) { return Linked{write_track(track)}; });
}

std::string saved(const Draft& draft) { return write_track(draft.document().track()); }
js::Bytes packed(const Draft& draft) { return js::copy_of(pack_track(draft.document().track())); }

Result<void> enter_setting(Draft& draft, Words label, Words text) {
    const VenueId before = draft.document().track().venue;
    const Edit edit = entering_setting(draft.document(), {label, text});
    draft.editor.apply(edit);
    if (draft.document().track().venue != before) draft.editor.start_view();
    return edit.verdict;
}

Result<void> rename(Draft& draft, Words name) { return enter_setting(draft, std::string(name_label), name); }

void name_as_copy(Draft& draft) {
    Track track = draft.document().track();
    track.name += " (copy)";
    Edit edit = draft.document().edit_to(std::move(track), {}, "Made a copy");
    if (edit.verdict) draft.editor.apply(std::move(edit));
}

void enter(Draft& draft, Words label, Words text) { draft.editor.apply(entering(draft.document(), {label, text})); }
void set_medals(Draft& draft, int lap_steps) { draft.editor.apply(setting_medals(draft.document(), lap_steps)); }

void zoom(Draft& draft, float factor, float x, float y) {
    draft.editor.viewport().zoom(factor, {x, y});
    draft.editor.hover();
}

}  // namespace

EMSCRIPTEN_BINDINGS(editor_commands) {
    emscripten::function("openDraft(track)", js::adapt<open_draft>);
    emscripten::function("trackInLink(bytes)", js::adapt<track_in_link>);
    emscripten::function("newTrack", +[] { return write_track(new_track(plan_of(VenueId::Shop))); });
    emscripten::constant("maxTrackBytes", static_cast<int>(track_limits::file_bytes));

    js::bind_draft<Draft>(actions())
        .function("replace(track, summary)", js::adapt<replace>)
        .function("follow(track, summary)", js::adapt<follow>)
        .function("saved", &saved)
        .function("exported", &saved)
        .function("packed", js::adapt<packed>)
        .function("rename(name)", js::adapt<rename>)
        .function("nameAsCopy", &name_as_copy)
        .function(
            "name", +[](const Draft& draft) { return draft.document().track().name; })

        .function(
            "extend(card)", +[](Draft& draft, Words id) { draft.editor.extend(id); })
        .function(
            "offer(card)", +[](Draft& draft, Words id) { draft.editor.offer(id); })
        .function(
            "useProp(kind)", +[](Draft& draft, Words kind) { draft.editor.use(Tool::Prop, kind); })
        .function(
            "focus(list, index)",
            +[](Draft& draft, unsigned list, unsigned index) { draft.editor.focus({list, index}); })
        .function(
            "showFault(group)", +[](Draft& draft, unsigned group) { draft.editor.show_fault(group); })
        .function("enter(label, text)", &enter)
        .function("enterSetting(label, text)", js::adapt<enter_setting>)
        .function("setMedals(lapSteps)", &set_medals)

        .function(
            "resize(width, height)",
            +[](Draft& draft, float width, float height) { draft.editor.viewport().resize({width, height}); })
        .function("zoom(factor, x, y)", &zoom)
        .function(
            "animate(elapsedSeconds, reducedMotion)", +[](Draft& draft, float elapsed_s, bool is_reduced) {
                return draft.editor.animate(elapsed_s, is_reduced);
            });
}

}  // namespace yard::rc::editor
