// The editor's tools and its view. What the pointer does is in editor_pointer.cpp.
#include "games/park/editor/editor.h"

#include "games/park/editor/commands.h"
#include "games/park/editor/palette.h"
#include "games/park/editor/transforms.h"

namespace yard::park::editor {

Editor::Editor(maps::Map map) : document_(std::move(map)) { fit(); }

Document& Editor::edit() {
    drop_gesture();
    placed_at_.clear();
    return document_;
}

void Editor::replace(maps::Map map, std::string summary) {
    use_select();
    edit().replace(std::move(map), std::move(summary));
    fit();
}

void Editor::use_select() { take_tool(Tool::Select); }
void Editor::use_brush() { take_tool(Tool::Brush); }

void Editor::use_card(std::string_view id) {
    const Card* card = find_card(id);
    if (card == nullptr) return;
    take_tool(Tool::Card, {card->item.can_be_copied() ? card->item : *document_.find(card->item.id)});
    card_id_ = card->id;
}

void Editor::carry_copy() {
    if (Result<Items> items = eligible_items(document_, copying)) {
        take_tool(Tool::Carry, std::move(*items));
        document_.report("Click to place the copy.");
    } else {
        document_.refuse(items.error());
    }
}

void Editor::turn_a_quarter() {
    Document& document = edit();
    if (carried_.empty()) {
        editor::turn_a_quarter(document);
    } else {
        carried_ = rotated(std::move(carried_), 90);
    }
}

void Editor::escape() {
    if (!gesture_ && tool_ == Tool::Select) document_.select({});
    use_select();
}

void Editor::zoom(double factor, DVec2 pixel) {
    viewport_.zoom(factor, pixel);
    if (pointer_) move(*pointer_);
}

void Editor::fit() {
    constexpr double margin_m = 4;
    Items items = document_.items();
    std::erase_if(items, is_ground);
    const Footprint bounds = bounds_of(items);
    viewport_.frame({bounds.centre, bounds.width + 2 * margin_m, bounds.length + 2 * margin_m});
}

void Editor::focus(const Ids& ids) {
    edit().select(ids);
    if (!document_.selection().empty()) viewport_.centre_on(bounds_of(document_.selected_items()).centre);
}

void Editor::toggle_3d() {
    use_select();
    viewport_.set_3d(!viewport_.is_3d());
}

void Editor::take_tool(Tool tool, Items carried) {
    std::ignore = edit();
    tool_ = tool;
    carried_ = std::move(carried);
    card_id_ = {};
    if (tool != Tool::Select) viewport_.set_3d(false);
}

}  // namespace yard::park::editor
