// The editor's gestures: a click selects, a drag on a part or a handle moves the selection, and any other orbits.
#include "engine/studio/editor/commands.h"
#include "engine/studio/editor/editor.h"

namespace yard::studio {
namespace {

/// A finger wavers this much in a tap.
constexpr float click_slop_px = 6;

Vec3 middle_of(std::span<const Bounds> boxes) {
    Bounds whole;
    for (const Bounds& box : boxes) whole.include(box);
    return whole.centre();
}

}  // namespace

std::vector<AxisHandle> Editor::handles() const {
    if (!viewer_ || is_previewing_) return {};
    const std::vector<Bounds> boxes = selected_boxes(viewer_->explode());
    return boxes.empty() ? std::vector<AxisHandle>() : handles_at(viewport(), middle_of(boxes));
}

bool Editor::can_grab(std::size_t part) const {
    const bool is_selected = document_.selection().contains(document_.sidecar().parts[part].name);
    return !is_previewing_ && (view_.explode == 1 || is_selected);
}

void Editor::hover() {
    if (gesture_) return;
    hovered_.reset();
    active_axis_.reset();
    if (!viewer_ || !pointer_) return;
    active_axis_ = axis_under(handles(), *pointer_);
    if (!active_axis_) hovered_ = viewer_->part_at(viewport().screen_point(*pointer_));
}

void Editor::press(const Press& press) {
    drop_gesture();
    if (!viewer_) return;
    pointer_ = press.pixel;
    hover();
    const bool grabs = active_axis_ || (hovered_ && can_grab(*hovered_));
    gesture_ = {grabs ? Gesture::Role::Drag : Gesture::Role::Orbit, press, hovered_, active_axis_};
    if (press.pans) gesture_->role = Gesture::Role::Pan;
}

bool Editor::move(Vec2 pixel) {
    Vec2 from = std::exchange(pointer_, pixel).value_or(pixel);
    if (!gesture_) {
        const std::optional<std::size_t> before = hovered_;
        hover();
        return hovered_ != before;
    }
    Gesture& gesture = *gesture_;
    if (!gesture.has_travelled) {
        if (glm::distance(pixel, gesture.press.pixel) < click_slop_px) return false;
        gesture.has_travelled = true;
        from = gesture.press.pixel;
        hovered_.reset();
        if (gesture.role == Gesture::Role::Drag) begin_drag(gesture);
    }
    const Vec2 in_heights = (pixel - from) * Vec2(1, -1) / size_px_.y;
    if (drag_) {
        continue_drag(*drag_, gesture, pixel);
    } else if (gesture.role == Gesture::Role::Pan) {
        viewer_->pan(in_heights);
    } else {
        viewer_->turn(in_heights);
    }
    return true;
}

void Editor::begin_drag(const Gesture& gesture) {
    const exhibit::Sidecar& sidecar = document_.sidecar();
    if (gesture.part && !document_.selection().contains(sidecar.parts[*gesture.part].name))
        choose({&*gesture.part, 1}, gesture.press.extends ? Choosing::Toggle : Choosing::Only);

    const float shown = viewer_->explode();
    const Vec3 anchor = gesture.part ? viewer_->middle_of(*gesture.part) : middle_of(selected_boxes(shown));
    std::vector<Vec3> vectors = selected_vectors(document_);
    // A part goes where it is dropped, so one that is not yet apart sets out from where it stands.
    if (view_.explode < 1) {
        const exhibit::ExplodePlan& plan = viewer_->plan();
        const Vec3 lift_to_come = y_axis * (plan.lift(1) - plan.lift(shown));
        for (std::size_t next = 0; const std::size_t part : document_.selected())
            vectors[next++] -= plan.offset_of(part, 1) - plan.offset_of(part, shown) - lift_to_come;
    }
    drag_ = {viewport(), anchor, std::move(vectors)};
    playing_to_.reset();
    view_.explode = 1;
    viewer_->jump_to(1);
}

void Editor::continue_drag(Drag& drag, const Gesture& gesture, Vec2 pixel) {
    const Vec2 drag_px = pixel - gesture.press.pixel;
    active_axis_ = gesture.axis;
    if (!active_axis_ && snaps) active_axis_ = axis_along(handles_at(drag.viewport, drag.anchor), drag_px);
    const Vec3 travel = travel_for(drag.viewport, drag.anchor, drag_px, active_axis_);
    std::vector<Vec3> vectors = drag.vectors;
    for (Vec3& vector : vectors) vector += travel;
    drag.edit = moving(document_, vectors, model_size());
    viewer_->revise(drag.edit.content.exhibit.sidecar, loaded_->model);
}

void Editor::release() {
    if (drag_) {
        apply(std::move(drag_->edit));
    } else if (gesture_ && !gesture_->has_travelled && !gesture_->press.pans) {
        click(*gesture_);
    }
    drop_gesture();
}

void Editor::click(const Gesture& gesture) {
    // A handle is only for dragging, and may lie over the part that is meant.
    const std::optional<std::size_t> part = viewer_->part_at(viewport().screen_point(gesture.press.pixel));
    if (part) {
        choose({&*part, 1}, gesture.press.extends && !is_previewing_ ? Choosing::Toggle : Choosing::Only);
    } else if (!gesture.press.extends && !gesture.axis) {
        document_.select({});
    }
}

void Editor::lose_pointer() {
    drop_gesture();
    pointer_.reset();
    hover();
}

void Editor::drop_gesture() {
    gesture_.reset();
    if (std::exchange(drag_, std::nullopt)) revise();
}

}  // namespace yard::studio
