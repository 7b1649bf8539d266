// What the pointer does in the editor: a press begins a gesture, moves carry it on, and a release makes it one step.
#include <utility>

#include "games/park/editor/commands.h"
#include "games/park/editor/editor.h"

namespace yard::park::editor {
namespace {

/// A press is a click until the pointer has gone further than both of these.
constexpr double click_m = 0.08;
constexpr double click_px = 3;

}  // namespace

void Editor::press(const Press& press) {
    using enum Gesture::Role;
    drop_gesture();
    pointer_ = press.pixel;
    const DVec2 point = aim();
    if (press.pans || viewport_.is_3d()) {
        gesture_ = {press.pans || press.extends ? Pan : Swing, point};
        cursor_ = Cursor::Grabbing;
    } else if (tool_ == Tool::Brush) {
        gesture_ = {.role = Drag, .start = point, .drag = brushing(point, document_), .has_travelled = true};
    } else if (tool_ != Tool::Select) {
        gesture_ = {.role = Place, .start = point, .has_travelled = true};
    } else if (const auto handle = handle_at(document_, point, viewport_.metres_per_pixel());
               handle && !press.extends) {
        gesture_ = grab_handle(*handle, point);
    } else {
        gesture_ = grab_item(point, press.extends);
    }
    hovered_.clear();
    follow(*gesture_, {});
}

bool Editor::move(DVec2 pixel) {
    const DVec2 by_px = pixel - pointer_.value_or(pixel);
    pointer_ = pixel;
    if (gesture_) {
        follow(*gesture_, by_px);
        return true;
    }
    const std::string was_hovered = hovered_;
    hover();
    return tool_ != Tool::Select || hovered_ != was_hovered;
}

void Editor::release() {
    const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt);
    if (!gesture) return;
    if (std::optional<EditPreview> preview = std::exchange(preview_, std::nullopt)) {
        const bool is_made = document_.apply(std::move(preview->edit));
        if (is_made && gesture->role == Gesture::Role::Place) {
            if (has_all(document_.hidden(), document_.selection())) document_.toggle_hidden(document_.selection());
            if (tool_ == Tool::Carry) use_select();
            placed_at_ = preview->readout;
        }
    } else if (gesture->click && !gesture->has_travelled) {
        document_.select(*gesture->click);
    }
    selection_box_.reset();
    hover();
}

void Editor::lose_pointer() {
    drop_gesture();
    pointer_.reset();
    hover();
}

bool Editor::aim_menu(DVec2 pixel) {
    use_select();
    if (viewport_.is_3d()) return false;
    const Item* item = item_at(document_, viewport_.ground_at(pixel), viewport_.metres_per_pixel());
    if (item != nullptr && !document_.selection().contains(item->id)) document_.select({item->id});
    return item != nullptr;
}

void Editor::hover() {
    if (gesture_) return;
    preview_.reset();
    hovered_.clear();
    if (viewport_.is_3d()) {
        cursor_ = Cursor::Grab;
    } else if (tool_ == Tool::Select) {
        hover_to_select();
    } else {
        cursor_ = Cursor::Place;
        if (!pointer_) return;
        preview_ = tool_ == Tool::Brush ? brushing(aim(), document_)(aim()) : placing(carried_, aim(), snap, document_);
        if (preview_->readout == placed_at_) preview_.reset();
        if (preview_) placed_at_.clear();
    }
}

void Editor::hover_to_select() {
    cursor_ = Cursor::Arrow;
    if (!pointer_) return;
    if (const auto handle = handle_at(document_, aim(), viewport_.metres_per_pixel())) {
        cursor_ = handle->corner ? Cursor::Resize : Cursor::Rotate;
    } else if (const Item* item = item_at(document_, aim(), viewport_.metres_per_pixel());
               item != nullptr && !document_.locked().contains(item->id)) {
        hovered_ = item->id;
        cursor_ = Cursor::Move;
    }
}

Editor::Gesture Editor::grab_handle(const Handle& handle, DVec2 point) const {
    // There is a handle only where there is something that it suits.
    Items items = *eligible_items(document_, handle.corner ? changing : turning);
    return {Gesture::Role::Drag, point,
            handle.corner ? resizing(items.front(), *handle.corner, point, snap, document_.map())
                          : rotating(std::move(items), point, snap, document_.map())};
}

Editor::Gesture Editor::grab_item(DVec2 point, bool extends) {
    const Item* item = item_at(document_, point, viewport_.metres_per_pixel());
    Gesture gesture{
        .role = Gesture::Role::Box, .start = point, .selection_before = extends ? document_.selection() : Ids()};
    Ids& click = gesture.click.emplace(gesture.selection_before);
    if (item == nullptr) return gesture;
    if (click.erase(item->id) == 0) click.insert(item->id);
    if (extends || document_.locked().contains(item->id)) return gesture;

    if (!document_.selection().contains(item->id)) document_.select(click);
    gesture.role = Gesture::Role::Drag;
    gesture.drag = moving(*eligible_items(document_, changing), *item, point, snap, document_.map());
    return gesture;
}

void Editor::follow(Gesture& gesture, DVec2 by_px) {
    using enum Gesture::Role;
    const DVec2 point = aim();
    gesture.has_travelled |=
        glm::distance(point, gesture.start) >= std::max(click_m, click_px * viewport_.metres_per_pixel());
    if (gesture.role == Pan) viewport_.pin(gesture.start, pointer_.value_or(DVec2()));
    if (gesture.role == Swing) viewport_.swing(by_px);
    if (!gesture.has_travelled) return;
    if (gesture.role == Drag) preview_ = gesture.drag(point);
    if (gesture.role == Place) preview_ = placing(carried_, point, snap, document_);
    if (gesture.role == Box) {
        const DVec2 size = glm::abs(point - gesture.start);
        Ids ids = items_within(document_, selection_box_.emplace((point + gesture.start) / 2.0, size.x, size.y));
        ids.insert(gesture.selection_before.begin(), gesture.selection_before.end());
        document_.select(ids);
    }
}

void Editor::drop_gesture() {
    if (gesture_ && selection_box_) document_.select(gesture_->selection_before);
    gesture_.reset();
    preview_.reset();
    selection_box_.reset();
}

}  // namespace yard::park::editor
