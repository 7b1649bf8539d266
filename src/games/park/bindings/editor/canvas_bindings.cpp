// The palette, and the drawing of it and of a draft.
#include "engine/bindings/js.h"
#include "engine/core/text.h"
#include "engine/render/stage.h"
#include "games/park/bindings/editor/draft.h"
#include "games/park/editor_view/canvas.h"

namespace yard::park::editor {
namespace {

using Cards = js::Typed<"Card[]">;
using CardIds = js::Typed<"readonly string[]">;
using Steps = js::Typed<"number[]">;

struct CardView {
    js::Text id, label, group, footprint;
};

Cards cards() {
    return js::array_of(palette(), [](const Card& card) {
        return CardView{js::text(card.id), js::text(card.label), js::text(card.group),
                        js::text(printed("%.1f × %.1f m", card.item.size.x, card.item.size.z))};
    });
}

void draw(Canvas& canvas, const Draft& draft, Stage& stage, double frame_s) {
    canvas.show(draft.editor, draft.check ? &*draft.check : nullptr);
    stage.draw(canvas.scene(), std::array{View{canvas.camera()}}, frame_s);
}

/// Side by side, from left to right.
void draw_cards(Canvas& canvas, const CardIds& ids, Stage& stage) {
    std::vector<const Card*> wanted;
    for (const emscripten::val& id : ids.value) wanted.push_back(find_card(id.as<std::string>()));
    const Canvas::Thumbnails portraits = canvas.thumbnails_of(wanted);
    const float share = 1.0f / wanted.size();
    std::vector<View> views;
    for (const Camera& camera : portraits.cameras) views.push_back({camera, {share * views.size(), 0}, {share, 1}});
    stage.draw(portraits.scene, views, 0);
}

}  // namespace

EMSCRIPTEN_BINDINGS(builder_canvas) {
    js::declare<Cards, CardIds, Steps>();

    emscripten::value_object<CardView>("Card")
        .field("id", &CardView::id)
        .field("label", &CardView::label)
        .field("group", &CardView::group)
        .field("footprint", &CardView::footprint);
    emscripten::function("cards", &cards);
    emscripten::function("roadSnaps", +[]() -> Steps { return js::array_of(road_snaps_m); });
    emscripten::function("propSnaps", +[]() -> Steps { return js::array_of(prop_snaps_m); });

    emscripten::class_<Canvas>("Canvas")
        .constructor()
        .function("draw(draft, stage, frameSeconds)", &draw)
        .function("drawCards(ids, stage)", &draw_cards);
}

}  // namespace yard::park::editor
