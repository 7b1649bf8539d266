// The bench's state, its time and its camera.
#include "games/pc/view/bench_view.h"

#include "games/pc/view/heat_map.h"

namespace yard::pc {
namespace {

/// Everything that moves has arrived after this long.
constexpr float long_enough_s = 10;
/// So that a clip is seen to snap before the camera leaves.
constexpr float linger_s = 0.2f;
/// The light is set for the case and the work in front of it, seen from the open side.
const Bounds lit_space{{-4.5f, 0, -3.5f}, {1.1f, 4.9f, 3.5f}};
constexpr float lit_azimuth = -1.12f;

}  // namespace

BenchView::BenchView(const BenchViewState& state)
    : state_(state),
      model_(picks_from(state.code)),
      desk_(model_, {}),
      leads_(state),
      environment_(lit_space, lit_azimuth) {
    environment_.remove_desk();
}

void BenchView::show(const BenchViewState& state) {
    if (state == state_) return;
    const BenchViewState before = std::exchange(state_, state);
    if (state.code != before.code) {
        model_ = BenchModel(picks_from(state.code));
        desk_ = DeskLayout(model_, desk_.plan);
        poses_.rearrange();
    }
    leads_.show(state);
    poses_.follow(before, state);
    attention_.follow(before, state);
    needs_shot_ |= state.code != before.code || state.on_desk != before.on_desk || state.starts != before.starts;
    drops_cpu_ &= state.held == Processor;
    hovered_.reset();
    if (state.open_leads != before.open_leads || (state.held >= 0 && state.held != Cables)) tapped_plug_.reset();

    // The keyboard, or a friend, may have done away with what the hand is on.
    const bool is_gone =
        handle_.gesture != Gesture::TakeOut && std::ranges::count(handles(), handle_.move, &Handle::move) == 0;
    if (const auto part = carried()) {
        if (!is_in(state.pickable, *part) || (before.held == *part && state.held != *part)) cancel();
    } else if (is_gone && gesture_.is_under_way() && handle_.gesture != Gesture::None) {
        cancel();
    }
    show_heat(!heat_.empty());
}

void BenchView::show_heat(bool is_on) {
    heat_ = is_on ? heat_overlays(state_.build()) : std::vector<ColourOverlay>();
    is_stale_ = true;
    is_settled_ = false;
}

bool BenchView::advance(float elapsed_s, const exhibit::Display& display) {
    const exhibit::Display before = std::exchange(display_, display);
    // The whole canvas decides, so that a drawer does not clear the desk as it opens.
    if (const DeskPlan plan = desk_plan_for(state_, display.aspect); plan != desk_.plan) {
        desk_ = DeskLayout(model_, plan);
        poses_.rearrange();
        needs_shot_ = true;
    }
    needs_shot_ |= (display.aspect != before.aspect || display.covered != before.covered) && !camera_.is_steered();

    act_on(gesture_.advance(elapsed_s));

    is_stale_ |= effects_.advance(state_, hold(), paste(), elapsed_s, display.reduced_motion);

    const bool is_instant = !std::exchange(has_begun_, true) || display.reduced_motion;
    const bool has_moved = move_things(is_instant ? long_enough_s : elapsed_s);
    if (drops_cpu_ && state_.cpu_turns == 0 && state_.is_lever_up && !poses_.is_flying(Processor)) {
        drops_cpu_ = false;
        play(Action::PlaceIn, Processor);
    }
    is_settled_ = !has_moved && moves_.empty() && !(is_in(state_.loose, CpuCooler) && effects_.is_cooler_clear());
    is_stale_ |= has_moved || display != before || hold().share != 0;
    if (!std::exchange(is_stale_, false)) return false;
    lay_out();
    return true;
}

bool BenchView::move_things(float elapsed_s) {
    // Nothing is taken from under a finger: the work, and the camera, wait for it.
    const bool is_busy = gesture_.is_under_way() && handle_.gesture != Gesture::None;
    if (gesture_.is_dragging() && handle_.gesture == Gesture::Plug)
        leads_.drag(static_cast<Lead>(handle_.move.target), sight().ray_through(gesture_.pixel()));
    bool has_moved = leads_.advance(elapsed_s);
    if (!is_busy) direct_camera();
    if (!is_busy || gesture_.is_dragging() || is_pasting_from_afar()) has_moved |= camera_.advance(elapsed_s, display_);

    // A finished gesture stands until the rules have answered it.
    const Hold shown = moves_.empty() || !gesture_.has_pointer() ? hold() : gesture_.hold();
    const std::optional<Part> part = carried();
    if (part) aimed_slot_ = slot_at(staging(), *part, sight(), gesture_.pixel());
    has_moved |= poses_.advance(elapsed_s, staging(), shown, part ? std::optional(pose_in_hand(*part)) : std::nullopt);
    return has_moved;
}

void BenchView::direct_camera() {
    const Work before = std::exchange(work_, attention_.work_in(state_));
    if (!std::exchange(needs_shot_, false) && work_ == before) return;
    camera_.go_to(shot_of(staging(), leads_, display_), before.is_fine() && work_ != before ? linger_s : 0);
}

void BenchView::turn(Vec2 drag) {
    if (gesture_.has_pointer()) return;
    camera_.turn(drag);
    hovered_.reset();
    is_stale_ = true;
}

void BenchView::reset_view() {
    attention_.turn_to(std::nullopt);
    attention_.leave_thin_paste(true);
    needs_shot_ = true;
}

}  // namespace yard::pc
