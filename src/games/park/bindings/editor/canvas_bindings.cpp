// The palette, and the drawing of it and of a draft.
#include "engine/bindings/js.h"
#include "engine/core/text.h"
#include "engine/render/stage.h"
#include "engine/scene/side_by_side.h"
#include "games/park/bindings/editor/draft.h"
#include "games/park/editor_view/canvas.h"

namespace yard::park::editor {
namespace {

/// The game has types of the same names.
namespace page {

struct Card {
    js::Text id, label, group, footprint;
};

}  // namespace page

js::Array<page::Card> cards() {
    return js::array_of(palette(), [](const Card& card) {
        return page::Card{card.id, card.label, card.group,
                          printed("%.1f × %.1f m", card.item.size.x, card.item.size.z)};
    });
}

void draw(Canvas& canvas, const Draft& draft, Stage& stage, double frame_s) {
    canvas.show(draft.editor, draft.check ? &*draft.check : nullptr);
    stage.draw(canvas.scene(), std::array{View{canvas.camera()}}, frame_s);
}

void draw_cards(Canvas& canvas, const std::vector<std::string>& ids, Stage& stage) {
    std::vector<const Card*> wanted;
    wanted.reserve(ids.size());
    for (const std::string& id : ids) wanted.push_back(find_card(id));
    const Canvas::Thumbnails thumbnails = canvas.thumbnails_of(wanted);
    stage.draw(thumbnails.scene, side_by_side(thumbnails.cameras), 0);
}

}  // namespace

EMSCRIPTEN_BINDINGS(builder_canvas) {
    emscripten::function("cards", js::adapt<cards>);
    emscripten::function("roadSnaps", js::adapt<+[] { return js::array_of(road_snaps_m); }>);
    emscripten::function("propSnaps", js::adapt<+[] { return js::array_of(prop_snaps_m); }>);

    emscripten::class_<Canvas>("Canvas")
        .constructor()
        .function("draw(draft, stage, frameSeconds)", &draw)
        .function("drawCards(ids, stage)", js::adapt<draw_cards>);
}

}  // namespace yard::park::editor
