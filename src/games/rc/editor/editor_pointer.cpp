// What the editor makes of the pointer.
#include "engine/core/angles.h"
#include "engine/core/text.h"
#include "engine/editor/snapping.h"
#include "games/rc/editor/commands.h"
#include "games/rc/editor/editor.h"
#include "games/rc/editor/palette.h"

namespace yard::rc::editor {
namespace {

constexpr float click_slack_px = 5;
constexpr double move_snap_m = 0.25;
constexpr double turn_snap_degrees = 5;

float snapped(float value, double step = move_snap_m) {
    return static_cast<float>(yard::editor::nearest_multiple(value, step));
}

/// Its height is a surface's, and so stays as it is.
Vec3 snapped_across(Vec3 place) { return {snapped(place.x), place.y, snapped(place.z)}; }

/// The first fault that an edit would bring, if it brings more than it mends.
const TrackFault* added_fault(const Analysis& before, const Analysis& after) {
    if (after.faults.size() <= before.faults.size()) return nullptr;
    const auto found = std::ranges::find_if(after.faults, [&](const TrackFault& fault) {
        return fault.kind != TrackFault::Kind::Open && std::ranges::none_of(before.faults, [&](const TrackFault& old) {
                   return old.kind == fault.kind && old.strand == fault.strand && old.piece == fault.piece;
               });
    });
    return found != after.faults.end() ? &*found : nullptr;
}

}  // namespace

void Editor::press(const Press& press) {
    drop_gesture();
    pointer_ = press.pixel;
    offered_card_.clear();
    Gesture gesture{Gesture::Role::Look, press, handle_at(document_, viewport_, press.pixel)};
    if (press.pans) {
        gesture.role = Gesture::Role::Pan;
    } else if (tool_ == Tool::Select && press.extends) {
        gesture.role = Gesture::Role::Box;
    } else if (tool_ == Tool::Select && gesture.handle) {
        gesture.role = Gesture::Role::Drag;
        if (!document_.selection().contains(gesture.handle->part)) document_.select({gesture.handle->part});
    }
    hovered_ = gesture.role == Gesture::Role::Drag ? gesture.handle : std::nullopt;
    gesture_ = gesture;
}

bool Editor::move(Vec2 pixel) {
    const Vec2 by_px = pixel - pointer_.value_or(pixel);
    pointer_ = pixel;
    if (gesture_) {
        Gesture& gesture = *gesture_;
        gesture.has_travelled |= glm::distance(pixel, gesture.press.pixel) > click_slack_px;
        if (gesture.has_travelled) follow(gesture, pixel, by_px);
        return gesture.has_travelled;
    }
    const std::optional<Handle> before = hovered_;
    const bool had_preview = preview_.has_value();
    hover();
    const bool is_same = before && hovered_ ? before->is(*hovered_) : !before && !hovered_;
    return had_preview || preview_ || !is_same;
}

void Editor::release() {
    if (!gesture_) return;
    const Gesture gesture = *gesture_;
    if (!gesture.has_travelled) {
        if (gesture.role != Gesture::Role::Pan) click(gesture);
    } else if (gesture.role == Gesture::Role::Box) {
        Parts parts = parts_between(document_.track(), viewport_, gesture.press.pixel, pointer_.value_or(Vec2()));
        parts.insert(document_.selection().begin(), document_.selection().end());
        document_.select(parts);
    } else if (preview_) {
        apply(std::move(preview_->edit));
    } else if (readout_.is_refused) {
        document_.refuse(readout_.text);
    }
    drop_gesture();
}

void Editor::lose_pointer() {
    drop_gesture();
    pointer_.reset();
    hovered_.reset();
}

void Editor::hover() {
    if (gesture_) return;
    drop_gesture();
    if (tool_ == Tool::Prop && document_.plan().prop(carried_.kind) == nullptr) use(Tool::Select);
    hovered_ = pointer_ ? handle_at(document_, viewport_, *pointer_) : std::nullopt;
    if (pointer_) {
        if (std::optional<Edit> change = addition_at(*pointer_, hovered_.has_value())) show(std::move(*change));
    } else if (!offered_card_.empty() && !document_.track().is_closed) {
        show(extending(document_, offered_card_));
    }
    if (tool_ == Tool::Prop) hovered_.reset();
}

std::optional<Vec2> Editor::box_corner() const {
    if (!gesture_ || gesture_->role != Gesture::Role::Box || !gesture_->has_travelled) return std::nullopt;
    return gesture_->press.pixel;
}

void Editor::follow(const Gesture& gesture, Vec2 pixel, Vec2 by_px) {
    if (gesture.role == Gesture::Role::Drag && gesture.handle) {
        drag(*gesture.handle, gesture.press.pixel, pixel);
    } else if (gesture.role == Gesture::Role::Look && !viewport_.is_from_above()) {
        viewport_.orbit(by_px);
    } else if (gesture.role != Gesture::Role::Box) {
        viewport_.pan(by_px);
    }
}

void Editor::drag(const Handle& handle, Vec2 from, Vec2 to) {
    const Track& track = document_.track();
    const Vec3 origin = position_at(track, handle.part);
    Parts parts = document_.selection();
    if (handle.role == Handle::Role::Height) {
        const float rise_m = snapped((from.y - to.y) * viewport_.metres_per_pixel(origin));
        show(moving(document_, parts, y_axis * rise_m), printed("%.2f m up", std::max(origin.y + rise_m, 0.0f)));
        return;
    }
    const std::optional<Vec3> start = viewport_.point_at(from, handle.position.y);
    const std::optional<Vec3> end = viewport_.point_at(to, handle.position.y);
    if (!start || !end) return;
    if (handle.role == Handle::Role::Heading) {
        const float turn = wrapped(heading_along(*end - origin) - heading_along(*start - origin));
        const float degrees = snapped(turn / radians(1), turn_snap_degrees);
        show(turning(document_, parts, degrees), printed("%+.0f°", degrees));
        return;
    }
    Vec3 by_m = snapped_across(*end - *start);
    if (handle.role == Handle::Role::Prop && parts.size() == 1) {
        // Its foot stays where it was from the pointer, and comes down on whatever is there.
        const Vec2 foot = viewport_.pixel_of(origin) + to - from;
        by_m = snapped_across(surface_at(document_, viewport_, foot, handle.part).value_or(origin)) - origin;
    }
    if (handle.role == Handle::Role::Piece) parts.insert(point_after(track, handle.part));
    show(moving(document_, parts, by_m));
}

void Editor::click(const Gesture& gesture) {
    const std::optional<Handle>& handle = gesture.handle;
    if (tool_ == Tool::Shortcut) {
        if (handle) pick_for_shortcut(*handle);
    } else if (gesture.role == Gesture::Role::Box) {
        Parts parts = document_.selection();
        if (handle && parts.erase(handle->part) == 0) parts.insert(handle->part);
        document_.select(parts);
    } else if (std::optional<Edit> change = addition_at(gesture.press.pixel, handle.has_value())) {
        if (apply(std::move(*change)) && !gesture.press.extends) use(Tool::Select);
    } else {
        document_.select(handle ? Parts{handle->part} : Parts{});
    }
}

void Editor::pick_for_shortcut(const Handle& handle) {
    if (!handle.part.is_on_lap()) return;
    const Track& track = document_.track();
    const Part next = point_after(track, handle.part);
    const auto apart_m = [&](Part part) { return glm::distance(position_at(track, part), handle.position); };
    const Part picked = apart_m(next) < apart_m(handle.part) ? next : handle.part;
    const Parts& earlier = document_.selection();
    if (earlier.size() != 1 || !earlier.begin()->is_on_lap()) {
        document_.select({picked});
    } else if (apply(adding_shortcut(document_, earlier.begin()->index, picked.index))) {
        use(Tool::Select);
    }
}

std::optional<Edit> Editor::addition_at(Vec2 pixel, bool is_on_part) const {
    if (tool_ == Tool::Prop) {
        return surface_at(document_, viewport_, pixel).transform([&](Vec3 place) {
            return placing(document_, {carried_.kind, snapped_across(place), carried_.heading_degrees});
        });
    }
    if (tool_ != Tool::Select || is_on_part || document_.track().is_closed) return std::nullopt;
    return ground_at(document_, viewport_, pixel).transform([&](Vec3 place) {
        return extending_to(document_, snapped_across(place));
    });
}

void Editor::show(Edit change, std::string note) {
    if (!change.verdict) {
        readout_ = {change.verdict.error(), true};
        return;
    }
    if (!preview_ || preview_->edit.content != change.content) {
        Analysis analysis(change.content, document_.plan());
        preview_ = {std::move(change), std::move(analysis)};
    }
    const TrackFault* fault = added_fault(document_.analysis(), preview_->analysis);
    readout_ = {fault != nullptr ? std::string(fault->advice()) : std::move(note), fault != nullptr};
}

void Editor::drop_gesture() {
    gesture_.reset();
    preview_.reset();
    readout_ = {};
}

}  // namespace yard::rc::editor
