// What the page can do to a draft.
#include "apps/studio/draft.h"
#include "engine/bindings/draft.h"
#include "engine/render/stage.h"
#include "engine/studio/editor/actions.h"
#include "engine/studio/editor/commands.h"
#include "engine/studio/editor/fields.h"
#include "engine/studio/editor/intake.h"
#include "engine/studio/editor/stages.h"

namespace yard::studio {
namespace {

using Words = const std::string&;

Result<std::shared_ptr<Draft>> open_draft(Words text) {
    return read_project(text).transform([](Project project) { return std::make_shared<Draft>(std::move(project)); });
}

Result<void> follow(Draft& draft, Words text, Words summary) {
    return read_project(text).and_then([&](Project later) { return draft.editor.follow(std::move(later), summary); });
}

std::optional<std::string> carried_to(const Draft& draft, Words later_text) {
    const Result<Project> later = read_project(later_text);
    return later ? carried_over(draft.document().content(), *later).transform(write_project) : std::nullopt;
}

std::string name_of(const Draft& draft) {
    const Project& project = draft.document().content();
    return project.is_blank() ? "New exhibit" : project.exhibit.page.headline;
}

Result<void> attach(Draft& draft, std::shared_ptr<gltf::LoadedModel> model) {
    return draft.editor.attach(std::move(model));
}

Result<void> enter(Draft& draft, Words label, Words text) {
    const Edit edit = entering(draft.document(), {label, text}, draft.editor.model_size());
    draft.editor.apply(edit);
    return edit.verdict;
}

Result<void> rename_draft(Draft& draft, Words name) { return enter(draft, std::string(headline_label), name); }

void choose(Draft& draft, const std::vector<std::size_t>& parts, Choosing how) { draft.editor.choose(parts, how); }

void set_hidden(Draft& draft, const std::vector<std::size_t>& parts, bool is_hidden) {
    draft.editor.choose(parts, Choosing::Only);
    draft.editor.apply(hiding(draft.document(), is_hidden));
}

void draw(const Draft& draft, Stage& stage, double frame_s) {
    if (const exhibit::Viewer* viewer = draft.editor.viewer())
        stage.draw(viewer->scene(), std::array{viewer->view()}, frame_s);
}

}  // namespace

EMSCRIPTEN_BINDINGS(studio_commands) {
    emscripten::function("openDraft(text)", js::adapt<open_draft>);
    emscripten::function("blankDraft", +[] { return write_project({}); });

    js::bind_draft<Draft>(actions())
        .function("follow(text, summary)", js::adapt<follow>)
        .function(
            "saved", +[](const Draft& draft) { return write_project(draft.document().content()); })
        .function("carriedTo(laterDraft)", js::adapt<carried_to>)
        .function("name", &name_of)
        .function("rename(name)", js::adapt<rename_draft>)
        .function(
            "nameAsCopy", +[](Draft& draft) { draft.editor.apply(naming_as_copy(draft.document())); })

        .function(
            "modelHash", +[](const Draft& draft) { return draft.document().content().model_hash; })
        .function(
            "modelName", +[](const Draft& draft) { return draft.document().content().model_name; })
        .function("attach(model)", js::adapt<attach>)
        .function(
            "detach", +[](Draft& draft) { draft.editor.detach(); })

        .function("enter(label, text)", js::adapt<enter>)
        .function("choose(parts, how)", js::adapt<choose>)
        .function("setHidden(parts, isHidden)", js::adapt<set_hidden>)
        .function(
            "putInGroup(group)",
            +[](Draft& draft, unsigned group) { draft.editor.apply(grouping(draft.document(), group)); })
        .function(
            "putInStage(stage)",
            +[](Draft& draft, unsigned stage) { draft.editor.apply(staging(draft.document(), stage)); })
        .function(
            "delayStage(stage)",
            +[](Draft& draft, unsigned stage) { draft.editor.apply(delaying_stage(draft.document(), stage)); })
        .function(
            "setExplode(amount)", +[](Draft& draft, float amount) { draft.editor.set_explode(amount); })

        .function(
            "resize(width, height)",
            +[](Draft& draft, float width, float height) { draft.editor.resize({width, height}); })
        .function(
            "zoom(factor, x, y)",
            +[](Draft& draft, float factor, float /*x*/, float /*y*/) { draft.editor.zoom(factor); })
        .function(
            "animate(elapsedSeconds, isDark, reducedMotion)",
            +[](Draft& draft, float elapsed_s, bool is_dark, bool is_reduced) {
                return draft.editor.animate(elapsed_s, is_dark, is_reduced);
            })
        .function("draw(stage, frameSeconds)", &draw);
}

}  // namespace yard::studio
