// What the pointer does at the bench, and the moves that come of it.
#include "games/pc/view/bench_view.h"

namespace yard::pc {
namespace {

/// From further off than this, the camera closes in on the place of what is being carried.
constexpr float carrying_distance = 15;
constexpr float small_part_distance = 6;
constexpr float pasting_distance = 4;
/// The cosine of the widest angle at which a drag still sets out for a place.
constexpr float least_heading = 0.7f;

}  // namespace

void BenchView::press(Vec2 screen) {
    const Sight seen = sight();
    handle_ = handle_under(screen).value_or(Handle{});
    hovered_.reset();
    Hold hold{handle_.gesture, handle_.part};
    if (hold.kind == Gesture::Screw) hold.share = poses_.fastened(hold.part);
    if (hold.kind == Gesture::Paste) hold.share = static_cast<float>(state_.paste) / max_paste;
    gesture_.press(screen * seen.half_size(), hold, seen.pixel_of(handle_.point));
    if (is_pasting_from_afar()) {
        camera_.close_in_on(handle_.point, pasting_distance);
        needs_shot_ = true;
    }
    is_stale_ = true;
    is_settled_ = false;
}

void BenchView::point_at(Vec2 screen) {
    const Vec2 pixel = screen * sight().half_size();
    if (gesture_.has_pointer()) {
        act_on(gesture_.move(pixel));
        return;
    }
    const auto looks = [this] { return std::pair(hovered_.value_or(Handle{}).move, aimed_slot_); };
    const auto before = looks();
    hovered_ = seen_handle_at(pixel);
    aimed_slot_ = state_.held < 0 ? std::nullopt : slot_at(staging(), static_cast<Part>(state_.held), sight(), pixel);
    is_stale_ |= looks() != before;
}

void BenchView::release() {
    act_on(gesture_.release());
    cancel();
}

void BenchView::cancel() {
    is_stale_ |= gesture_.has_pointer() || hovered_ || aimed_slot_;
    gesture_.cancel();
    leads_.release();
    hovered_.reset();
    aimed_slot_.reset();
}

bool BenchView::is_hidden(const Handle& handle, const Ray& ray) const {
    if (handle.part == Board || (handle.part == work_.part && work_.task != Task::Inspect)) return false;
    const std::optional<std::size_t> seen = pick_list_.first_hit(ray, nodes_);
    if (!seen || *seen == handle.part) return false;
    if (handle.gesture == Gesture::Carry) {
        if (*seen != Cables && is_in(state_.on_desk, *seen)) return false;
    } else {
        // A finger reaches round things in the case, but not through the tray from a part on its other side.
        const float tray_x = model_.box(Board).max.x;
        if (*seen == CaseFrame || *seen == Cables || (handle.point.x > tray_x) == (ray.origin.x > tray_x)) return false;
    }
    const float reach = distance_to_box(ray, handle.box).value_or(glm::distance(ray.origin, handle.point));
    return pick_list_.first_hit({ray.at(reach), -ray.direction}, nodes_).has_value();
}

std::optional<Handle> BenchView::seen_handle_at(Vec2 pixel) const {
    const Sight seen = sight();
    std::vector<Handle> all = handles();
    std::erase_if(all, [&](const Handle& handle) {
        return !seen.is_on(pixel, handle.box) || is_hidden(handle, seen.ray_through(pixel));
    });
    return handle_at(all, work_, seen, pixel);
}

std::optional<Handle> BenchView::handle_under(Vec2 screen) const {
    const Sight seen = sight();
    const Vec2 pixel = screen * seen.half_size();
    if (const auto handle = seen_handle_at(pixel)) return handle;
    // The glass is clear, so a closed case is opened by a hold anywhere on it.
    const bool is_on_closed_case = is_closed(state_) && seen.is_on(pixel, model_.box(CaseFrame));
    const Part part = is_on_closed_case ? PanelLeft : part_at(screen).value_or(CaseFrame);
    if (!is_in(state_.removable, part) || state_.held >= 0) return std::nullopt;
    const Ray ray = seen.ray_through(pixel);
    return Handle{Gesture::TakeOut, part, {Action::TakeOut, part}, ray.at(glm::length(seen.camera.offset))};
}

std::optional<Part> BenchView::part_at(Vec2 screen) const {
    const Sight seen = sight();
    const auto hit = pick_list_.first_hit(seen.camera.ray_through(screen), nodes_);
    if (hit.value_or(Board) == Board) {
        if (const auto small = small_part_at(staging(), seen, screen * seen.half_size())) return small;
    }
    return hit.transform([](std::size_t part) { return static_cast<Part>(part); });
}

void BenchView::act_on(Event event) {
    if (event == Event::None) return;
    is_stale_ = true;
    is_settled_ = false;
    switch (event) {
        case Event::Tapped: tap(); break;
        case Event::Grabbed: grab(); break;
        case Event::Dropped: drop(); break;
        default: complete();
    }
}

bool BenchView::is_in_free_area(Vec2 screen) const {
    const Vec2 share = glm::abs(screen - display_.free_centre()) / display_.free_size();
    return std::max(share.x, share.y) < 1;
}

bool BenchView::is_looking_round() const {
    if (!is_in_service(state_) || !is_panel(handle_.part) || state_.held == handle_.part) return false;
    const Vec2 to_place = sight().pixel_of(destination_of(handle_)) - gesture_.start();
    return glm::dot(glm::normalize(gesture_.pixel() - gesture_.start()), glm::normalize(to_place)) < least_heading;
}

bool BenchView::is_pasting_from_afar() const {
    return hold().kind == Gesture::Paste && work_.task != Task::Paste && state_.held < 0;
}

void BenchView::grab() {
    if (is_looking_round()) {
        cancel();
        return;
    }
    const Part part = handle_.part;
    tapped_plug_.reset();
    if (handle_.gesture == Gesture::Carry && state_.held != part) moves_.push_back(handle_.move);
    const Vec3 place = destination_of(handle_);
    if (is_in_free_area(camera().to_screen(place))) {
        // The shot for the wanted part is close enough already.
        if (work_.part == part && work_.task != Task::Inspect) return;
        camera_.close_in_on(place, rides_on_board(part) ? small_part_distance : carrying_distance);
    } else {
        const Work work{part == Cables ? Task::Plug : Task::Place, part, static_cast<Lead>(handle_.move.option)};
        camera_.go_to(shot_of({state_, model_, desk_, work}, leads_, display_));
    }
    needs_shot_ = true;
}

void BenchView::drop() {
    if (handle_.gesture == Gesture::Plug) {
        const auto lead = static_cast<Lead>(handle_.move.target);
        if (const auto connector = connector_at(staging(), leads_, lead, sight(), gesture_.pixel()))
            moves_.push_back({Action::Plug, lead, *connector});
    } else if (state_.held < 0 || state_.held == handle_.part) {
        const auto slot = slot_at(staging(), handle_.part, sight(), gesture_.pixel());
        // A wrong slot that is behind one of the page's panels cannot have been meant.
        const bool is_meant =
            slot == staging().slot_of(handle_.part) || is_in_free_area(gesture_.pixel() / sight().half_size());
        place_in(is_meant ? slot : std::nullopt);
    }
}

void BenchView::place_in(std::optional<std::size_t> slot) {
    drops_cpu_ = slot == Processor && state_.held == Processor;
    play(slot ? Action::PlaceIn : Action::PutDown, slot.value_or(0));
}

void BenchView::complete() {
    const Hold& hold = gesture_.hold();
    if (hold.kind == Gesture::Paste) {
        play(Action::ApplyPaste, std::max(static_cast<int>(std::round(hold.share * max_paste)) - state_.paste, 1));
    } else if (hold.kind == Gesture::Twist) {
        // The rules turn it only one way, so a quarter back is three quarters on.
        const auto quarters = static_cast<int>(std::round(hold.share + std::copysign(0.2f, hold.share)));
        moves_.insert(moves_.end(), quarters & 3, handle_.move);
        drops_cpu_ = true;
    } else {
        moves_.push_back(handle_.move);
    }
}

void BenchView::tap() {
    if (tap_connector()) return;
    const auto [gesture, part, move, point, box, is_small] = handle_;
    tapped_plug_ = gesture == Gesture::Plug ? std::optional(static_cast<Lead>(move.target)) : std::nullopt;
    attention_.leave_thin_paste(gesture != Gesture::Paste);
    const bool is_by_tool = state_.has_power_tools && (gesture == Gesture::Screw || gesture == Gesture::Clean);
    const bool is_off_screws = gesture == Gesture::Screw && !is_small;
    if (gesture == Gesture::Twist) {
        drops_cpu_ = true;
        if (state_.cpu_turns != 0) moves_.push_back(move);
    } else if (is_fan(part) && is_in(state_.turnable, part) && (state_.held == part || is_off_screws)) {
        play(Action::Turn, part);
    } else if (is_by_tool || gesture == Gesture::Tap || gesture == Gesture::Swing) {
        moves_.push_back(move);
    } else if (tapped_plug_ && !state_.is_diagnosis && (state_.held < 0 || state_.held == Cables)) {
        attention_.turn_to(Cables, tapped_plug_);
    } else if (state_.held >= 0) {
        tap_with(static_cast<Part>(state_.held));
    } else if (gesture == Gesture::Carry) {
        play(Action::Pick, part);
    } else if (gesture == Gesture::Paste) {
        attention_.turn_to(CpuCooler);
    } else {
        const bool is_on_dust = gesture == Gesture::Clean && part == CpuCooler;
        const bool is_on_part = gesture != Gesture::None && !is_panel(part) && !is_on_dust;
        tap_on(is_on_part ? part : part_at(gesture_.pixel() / sight().half_size()));
    }
}

bool BenchView::tap_connector() {
    const std::optional<Lead> lead = plug_in_hand();
    if (!lead) return false;
    const std::optional<Lead> connector = connector_at(staging(), leads_, *lead, sight(), gesture_.pixel());
    // A plug that hangs in front of a connector is what is meant, unless it is the one in hand and this is its own.
    const bool is_on_plug = handle_.gesture == Gesture::Plug && (handle_.move.target != *lead || connector != lead);
    if (!connector || is_on_plug) return false;
    moves_.push_back({Action::Plug, *lead, *connector});
    return true;
}

void BenchView::tap_with(Part held) {
    if (handle_.gesture == Gesture::Paste && held == CpuCooler && state_.paste == 0) return;
    const auto slot = held == Cables ? std::nullopt : slot_at(staging(), held, sight(), gesture_.pixel());
    const bool is_its_place = slot && is_place_for(staging(), held, *slot);
    if (handle_.gesture == Gesture::Carry && (handle_.part == held || !is_its_place)) {
        play(Action::Pick, handle_.part);
    } else {
        place_in(slot);
    }
}

void BenchView::tap_on(std::optional<Part> seen) {
    const Part part = seen.value_or(CaseFrame);
    const bool is_inspected = state_.is_diagnosis || is_in_service(state_);
    const bool is_in_question = work_.part == part || (is_reversed(state_, part) && !is_inspected);
    if (is_fan(part) && is_in(state_.turnable, part) && is_in_question) {
        play(Action::Turn, part);
        return;
    }
    if (part != CaseFrame &&
        (state_.is_diagnosis || is_in(state_.removable, part) || (is_inspected && part == Cables))) {
        play(Action::Pick, part);
    } else if (state_.selected >= 0) {
        play(Action::PutDown);
    }
    attention_.turn_to(seen);
}

Hold BenchView::hold() const { return gesture_.is_under_way() ? gesture_.hold() : Hold{}; }

float BenchView::paste() const {
    return hold().kind == Gesture::Paste ? hold().share * max_paste : static_cast<float>(state_.paste);
}

std::optional<Part> BenchView::carried() const {
    return gesture_.is_dragging() && handle_.gesture == Gesture::Carry ? std::optional(handle_.part) : std::nullopt;
}

std::optional<Lead> BenchView::plug_in_hand() const {
    if (tapped_plug_) return tapped_plug_;
    return state_.held == Cables && work_.task == Task::Plug ? std::optional(work_.lead) : std::nullopt;
}

Pose BenchView::pose_in_hand(Part part) const {
    const Staging now = staging();
    const Sight seen = sight();
    const std::size_t own = now.slot_of(part);
    const Pose middle{model_.box(part).centre()};
    const auto lined_up_with = [&](std::size_t slot) {
        return Pose{now.seat_box(slot).centre() + now.approach(slot), now.seat(slot).rotation};
    };
    const auto placement_at = [&](const Pose& pose) { return model_.centred(part, pose) * now.own_turn(part); };
    if (const auto spare = spare_drive_slot_at(now, part, seen, gesture_.pixel())) {
        // It waits there, to be seen to go across when it is let go.
        return placement_at(Pose{*spare} * lined_up_with(own));
    }
    const bool is_choosing_slot = aimed_slot_ && is_stick(part) && is_stick(*aimed_slot_);
    if (is_choosing_slot || (aimed_slot_ == own && state_.held_slot_glows))
        return placement_at(lined_up_with(aimed_slot_.value_or(own)));

    // It stays under the pointer. The nearer that is to its place, the more it takes the depth and the turn for it.
    const Pose from = now.rest(part) * middle;
    const Pose to = lined_up_with(own);
    const float come = glm::distance(gesture_.pixel(), gesture_.start());
    const float share = come / (come + glm::distance(gesture_.pixel(), seen.pixel_of(to.position)) + 1);
    Pose pose = interpolate(from, to, std::min(1.6f * share, 1.0f));
    const Ray ray = seen.ray_through(gesture_.pixel());
    const float depth =
        glm::mix(glm::distance(ray.origin, from.position), glm::distance(ray.origin, to.position), share);
    const float clearance = bounds_of_box(model_.box(part).size(), pose).size().y / 2 + (now.has(Board) ? 0.2f : 0.7f);
    const auto to_desk = distance_to_ground({ray.origin - y_axis * clearance, ray.direction});
    pose.position = ray.at(std::min(depth, to_desk.value_or(depth)));
    return placement_at(pose);
}

}  // namespace yard::pc
