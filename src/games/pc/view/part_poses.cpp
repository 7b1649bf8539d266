#include "games/pc/view/part_poses.h"

#include "engine/core/angles.h"

namespace yard::pc {
namespace {

constexpr float flight_s = 0.45f;
/// It comes down slowly, so that the paste can be seen to spread.
constexpr float cooler_flight_s = 0.8f;
constexpr float squash_s = 0.09f;
constexpr float shake_s = 0.22f;
constexpr float hand_rate = 22;
constexpr float held_height = 0.3f;
constexpr float arrival_height = 1.5f;
/// Shares a second, when nothing holds it back.
constexpr float snap_rate = 9;
constexpr float swing_rate = 4;
/// A press takes it only so far, and it then snaps home.
constexpr float give_before_snap = 0.5f;

Pose about(Vec3 point, Quat turn) { return Pose{point, turn} * Pose{-point}; }

/// Returns whether it has moved.
bool step_toward(float& value, float goal, float step) {
    return std::exchange(value, move_toward(value, goal, step)) != goal;
}

}  // namespace

Pose Staging::seat(std::size_t slot) const {
    if (slot == bench_slot) return desk.on_box;
    if (!rides_on_board(slot) || has(Board)) return {};
    return has(bench_slot) ? desk.on_box : desk.home[Board];
}

Vec3 Staging::approach(std::size_t slot) const {
    return slot == bench_slot ? y_axis * 0.5f : seat(slot).rotation * way_out(slot);
}

std::size_t Staging::slot_of(Part part) const {
    return part == Board && !has(bench_slot) && !has(Board) ? bench_slot : std::size_t{part};
}

Pose Staging::rest(Part part) const {
    if (part == Board && has(bench_slot)) return desk.on_box;
    return work.part == part ? desk.ready(model, part, !has(Board)) : desk.home[part];
}

Pose Staging::own_turn(Part part, float twist) const {
    if (part == Processor && !has(part))
        return about(model.fixings.cpu_lid, rotation_about(x_axis, (state.cpu_turns - twist) * pi / 2));
    return is_reversed(state, part) ? about(model.box(part).centre(), facing(pi)) : Pose{};
}

void PartPoses::follow(const BenchViewState& before, const BenchViewState& after) {
    if (after.refusals > before.refusals) since_refused_s_ = 0;
    if (after.cpu_turns != before.cpu_turns) set_off(Processor, Vec3(0));
    for (const Part fan : {FanFront, FanRear}) {
        if (is_reversed(after, fan) != is_reversed(before, fan))
            set_off(fan, is_in(after.fitted, fan) ? way_out(fan) : y_axis);
    }
    // The rules know a stick by its slot, so one that goes in another changes its name, and so may those on the desk.
    const std::uint32_t present = after.fitted | after.on_desk;
    for (const Part stick : sticks_in_order) {
        if (is_in(after.fitted & ~before.fitted, stick) && is_stick(before.held))
            std::swap(tracks_[stick], tracks_[before.held]);
    }
    for (const Part stick : sticks_in_order) {
        for (const Part other : sticks_in_order) {
            if (is_in(present, stick) && !is_shown(stick) && !is_in(present, other) && is_shown(other)) {
                std::swap(tracks_[stick], tracks_[other]);
                set_off(stick, y_axis);
            }
        }
    }
}

void PartPoses::rearrange() {
    for (std::size_t part = 0; part < part_count; ++part) {
        if (tracks_[part].place < Place::Hand) set_off(static_cast<Part>(part), Vec3(0));
    }
}

PartPoses::Place PartPoses::place_of(const Staging& staging, Part part) {
    const BenchViewState& state = staging.state;
    if (part == Cables) return Place::Away;
    if (staging.has(part)) return Place::Fitted;
    if (state.held == part) return Place::Lifted;
    if (part == Board && staging.has(bench_slot)) return Place::Box;
    if (!is_in(state.on_desk, part)) return Place::Away;
    return staging.work.part == part && is_in(state.pickable, part) ? Place::Ready : Place::Desk;
}

bool PartPoses::advance(float elapsed_s, const Staging& staging, const Hold& hold, const std::optional<Pose>& in_hand) {
    bool has_moved = step_toward(since_refused_s_, 1, elapsed_s);
    const float tilt = hold.kind == Gesture::Tilt ? 1 - hold.share : 1;
    const bool is_tilted = staging.state.is_drive_tilted || !staging.has(NvmeDrive);
    has_moved |= step_toward(drive_tilt_, is_tilted ? tilt : 0, swing_rate * elapsed_s);

    has_moved |= step_toward(box_scale_, staging.has(Board) ? 0 : 1, elapsed_s / flight_s);

    // The board comes before all that rides on it.
    for (std::size_t index = 0; index < part_count; ++index) {
        const auto part = static_cast<Part>(index);
        Track& track = tracks_[part];
        const Track before = track;
        const bool is_carried = in_hand && hold.part == part;
        track.place = is_carried ? Place::Hand : place_of(staging, part);
        if (track.place != before.place) {
            // What is new to the bench comes down on to it.
            if (before.place == Place::Away) track.shown = Pose{y_axis * arrival_height} * goal_of(staging, part, hold);
            const bool was_in_air =
                before.place == Place::Away || before.place == Place::Lifted || before.place == Place::Hand;
            const Vec3 rise = was_in_air ? Vec3(0) : y_axis;
            set_off(part, before.place == Place::Fitted ? 2.0f * staging.approach(part) : rise);
        }
        has_moved |= fasten(elapsed_s, staging.state, part, hold.part == part ? hold : Hold{});
        fly(elapsed_s, staging, part, is_carried ? *in_hand : goal_of(staging, part, hold));
        has_moved |= track.shown != before.shown || track.place != before.place || before.flight < 1 ||
                     before.since_seated_s < squash_s;
    }
    return has_moved;
}

bool PartPoses::fasten(float elapsed_s, const BenchViewState& state, Part part, const Hold& hold) {
    float& share = fastened_[part];
    if (part == Processor) {
        const float swung = hold.kind == Gesture::Swing ? hold.share : 0;
        return step_toward(share, state.is_lever_up ? swung : 1 - swung, swing_rate * elapsed_s);
    }
    const auto screws = static_cast<float>(part_facts[part].screws);
    if (!is_in(state.fitted, part)) return step_toward(share, 0, snap_rate * elapsed_s);
    if (!is_in(state.loose, part))
        return step_toward(share, 1, (screws > 0 ? 2 / (screw_s * screws) : snap_rate) * elapsed_s);
    if (hold.kind == Gesture::Screw) return step_toward(share, hold.share, 1);
    // Screws that are in stay in, and only the one that was being driven backs out.
    const float kept = screws > 0 && share < 1 ? std::floor(share * screws + 1e-3f) / screws : 0;
    const float goal = hold.kind == Gesture::Press ? hold.share * give_before_snap : kept;
    if (share == 1 && screws > 0) return step_toward(share, 0, 1);
    return step_toward(share, goal, swing_rate * elapsed_s);
}

Pose PartPoses::goal_of(const Staging& staging, Part part, const Hold& hold) const {
    const Place place = tracks_[part].place;
    const Pose turn = staging.own_turn(part, hold.kind == Gesture::Twist ? hold.share : 0);
    if (place == Place::Fitted)
        return (rides_on_board(part) ? placement(Board) : Pose{}) * play_in_seat(staging, part, hold) * turn;
    if (place == Place::Desk) return staging.desk.home[part] * turn;
    Pose pose = staging.rest(part);
    if (place != Place::Lifted) return pose * turn;

    if (part == Processor && is_cpu_over_socket(staging.state)) {
        pose = placement(Board) * Pose{way_out(part) * 0.6f};
    } else {
        pose.position.y += held_height;
    }
    if (since_refused_s_ < shake_s) pose.position.z += 0.1f * portable::sin(since_refused_s_ / shake_s * 6 * pi);
    return pose * turn;
}

Pose PartPoses::play_in_seat(const Staging& staging, Part part, const Hold& hold) const {
    if (part == NvmeDrive && drive_tilt_ > 0) return staging.model.fixings.drive_hinge.swing(drive_tilt_);
    const Vec3 out = way_out(part);
    if (hold.kind == Gesture::TakeOut && hold.part == part) return {glm::normalize(out) * 0.08f * hold.share};
    if (part_facts[part].fastening != Motion::Press) return {};
    const float proud = 1 - fastened_[part];
    if (!is_stick(part)) return {out * (is_panel(part) ? 0.25f : 0.1f) * proud};
    return Pose{out * 0.2f * proud} * about(staging.model.box(part).centre(), rotation_about(z_axis, 0.045f * proud));
}

void PartPoses::set_off(Part part, Vec3 leaving) {
    Track& track = tracks_[part];
    if (track.place == Place::Away) return;
    track.from = track.shown;
    track.leaving = leaving;
    track.flight = 0;
}

void PartPoses::fly(float elapsed_s, const Staging& staging, Part part, const Pose& goal) {
    Track& track = tracks_[part];
    const bool is_seating = track.place == Place::Fitted;
    track.since_seated_s += elapsed_s;
    // Parts turn about their middles, and not about the machine's origin.
    const Pose middle{staging.model.box(part).centre()};
    const Pose to = goal * middle;
    if (track.place == Place::Hand) {
        track.flight = 1;
        const Pose now = interpolate(track.shown * middle, to, ease_share(hand_rate, elapsed_s));
        track.shown = glm::distance(now.position, to.position) < 1e-3f ? goal : staging.model.centred(part, now);
        return;
    }
    const float duration = is_seating && part == CpuCooler ? cooler_flight_s : flight_s;
    const bool was_flying = step_toward(track.flight, 1, elapsed_s / duration);
    if (track.flight == 1) {
        if (was_flying && is_seating && elapsed_s < duration) track.since_seated_s = 0;
        track.shown = goal;
        return;
    }

    const Pose from = track.from * middle;
    const float reach = glm::distance(from.position, to.position);
    Vec3 leaving = track.leaving * (is_fan(part) ? 1 : std::min(reach, 1.0f));
    Vec3 arriving = is_seating ? 2.0f * staging.approach(part) : y_axis;
    arriving *= std::min(reach / (2 * glm::length(arriving)), 1.0f);
    // From one side of the case to the other, it goes over the top.
    if (!is_seating && from.position.x * to.position.x < -1) leaving = arriving = y_axis * 7.0f;

    const float share = glm::smoothstep(0.0f, 1.0f, track.flight);
    const float rest = 1 - share;
    Pose now = interpolate(from, to, std::min(1.4f * share, 1.0f));
    now.position = glm::mix(from.position, to.position, glm::smoothstep(0.0f, 1.0f, share)) +
                   3 * share * rest * (leaving * rest + arriving * share);
    track.shown = staging.model.centred(part, now);
}

float PartPoses::scale(std::size_t part) const {
    const float seconds = tracks_[part].since_seated_s;
    return seconds < squash_s ? 1 - 0.03f * portable::sin(pi * seconds / squash_s) : 1;
}

}  // namespace yard::pc
