// The bench's state, its camera, and where things are.
#include "games/pc/view/bench_view.h"

#include "games/pc/view/heat_map.h"
#include "games/pc/view/machine/machine.h"

namespace yard::pc {
namespace {

constexpr float units_per_mm = 0.01f;
constexpr float snap_radii = 1.6f;
constexpr float long_ago_s = 10;
constexpr float camera_rate = 4;
/// More side on than the exhibit, to see into the case.
constexpr Orbit opening_angle{.azimuth = -1.12f, .polar = 1.25f};
constexpr Orbit far_side_angle{.azimuth = 1, .polar = 1.25f};

bool is_far_side_work(const BenchViewState& view_state) {
    return view_state.next_slot == SataDrive || view_state.next_slot == PanelRight;
}

exhibit::ExhibitModel exhibit_model_of(const BenchViewState& view_state) {
    exhibit::Sidecar sidecar;
    for (const PartFacts& part : part_facts) sidecar.parts.emplace_back().nodes.emplace_back(part.id);
    return {build_machine(picks_from(view_state.code)), sidecar};
}

}  // namespace

BenchView::BenchView(const BenchViewState& view_state)
    : view_state_(view_state),
      model_(exhibit_model_of(view_state)),
      environment_(model_.bounds(), opening_angle.azimuth),
      orbit_(environment_.orbit_settings(), {}) {
    seconds_seated_.fill(long_ago_s);
    reset_view();
    orbit_.glide(1);
    lay_out();
}

void BenchView::show(const BenchViewState& view_state) {
    if (view_state == view_state_) return;
    const Orbit framed = framing(opening_angle);
    const BenchViewState before = std::exchange(view_state_, view_state);
    if (view_state.code != before.code) model_ = exhibit_model_of(view_state);
    const std::bitset<slot_count> seated(view_state.fitted & ~before.fitted);
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
        if (seated[slot] && seated.count() == 1) seconds_seated_[slot] = 0;
    }
    if (view_state.refusals > before.refusals) seconds_refused_ = 0;
    if (framing(opening_angle) != framed) orbit_.aim(framing(orbit_.goal()));
    if (is_far_side_work(view_state) != is_far_side_work(before)) reset_view();
    show_heat(!heat_.empty());
    lay_out();
}

void BenchView::show_heat(bool is_on) {
    heat_ = is_on ? heat_overlays(view_state_.build()) : std::vector<ColourOverlay>();
    is_stale_ = true;
}

bool BenchView::advance(float elapsed_s, const exhibit::Display& display) {
    const exhibit::Display before = std::exchange(display_, display);
    if (display.free_aspect() != before.free_aspect()) orbit_.aim(framing(orbit_.goal()));
    model_.power(view_state_.is_powered, elapsed_s, display.reduced_motion);

    const bool is_settling = std::ranges::min(seconds_seated_) < cable_draw_s || seconds_refused_ < shake_s;
    const bool is_pulsing = view_state_.held >= 0 && view_state_.held_slot_glows && !display.reduced_motion;
    is_stale_ |= display != before || is_settling || is_pulsing || !orbit_.is_still() || !model_.is_still();
    if (!std::exchange(is_stale_, false)) return false;

    const float passed_s = display.reduced_motion ? long_ago_s : elapsed_s;
    for (float& seconds : seconds_seated_) seconds += passed_s;
    seconds_refused_ += passed_s;
    seconds_ = is_pulsing ? glm::fract(seconds_ + elapsed_s) : 0;
    orbit_.glide(ease_share(camera_rate, passed_s));
    lay_out();
    return true;
}

void BenchView::turn(Vec2 drag) {
    orbit_.turn(drag);
    is_stale_ = true;
}

void BenchView::reset_view() { orbit_.aim(framing(is_far_side_work(view_state_) ? far_side_angle : opening_angle)); }

void BenchView::point_at(std::optional<Vec2> screen, bool is_dragging) {
    pointer_ = screen;
    is_dragging_ = is_dragging;
    is_stale_ |= view_state_.held >= 0;
}

Orbit BenchView::framing(const Orbit& from) const {
    const bool is_bench_work = has(bench_slot) && rides_on_board(view_state_.next_slot);
    Bounds box = box_of(is_bench_work ? bench_slot : CaseFrame);
    if (!has(Board)) box.include(box_of(bench_slot));
    const float radius = glm::length(box.size()) / 2 * (has(Board) || is_bench_work ? 0.95f : 0.8f);
    return {box.centre(), from.azimuth, from.polar, orbit_.distance_to_fit(radius, display_.free_aspect())};
}

Vec3 BenchView::bench_offset() const {
    const Bounds& board = model_.parts()[Board].bounds;
    return {-0.6f - board.max.x, bench_height - board.min.y,
            model_.parts()[CaseFrame].bounds.min.z - 0.9f - board.max.z};
}

Pose BenchView::placement_in(assembly::SocketId slot) const {
    if (slot == bench_slot || (rides_on_board(slot) && !has(Board))) return {bench_offset()};
    const bool is_flipped =
        (slot == FanFront && view_state_.is_front_flipped) || (slot == FanRear && view_state_.is_rear_flipped);
    if (!is_flipped) return {};
    const Vec3 middle = model_.parts()[slot].bounds.centre();
    return Pose{middle, rotation_about(y_axis, pi)} * Pose{-middle};
}

Bounds BenchView::box_of(assembly::SocketId slot) const {
    const Bounds& box = model_.parts()[part_in(slot)].bounds;
    Bounds placed;
    for (const Vec3 corner : {box.min, box.max}) placed.include(placement_in(slot).to_world(corner));
    return placed;
}

float BenchView::miss_of(assembly::SocketId slot, const Ray& ray) const {
    return gap_between(ray, middle_of(slot)) / (part_facts[part_in(slot)].slot_radius_mm * units_per_mm);
}

std::optional<assembly::SocketId> BenchView::slot_at(Vec2 screen) const {
    if (view_state_.held < 0) return std::nullopt;
    const Ray ray = camera().ray_through(screen);
    const assembly::SocketId own = view_state_.held_slot;
    // A big part reaches well beyond its slot's radius, and a click on its shape plainly means it.
    const bool is_on_own = miss_of(own, ray) <= snap_radii || distance_to_box(ray, box_of(own));
    if (is_on_own || (view_state_.is_forgiving && distance_to_box(ray, box_of(CaseFrame)))) return own;
    std::optional<assembly::SocketId> nearest;
    for (assembly::SocketId slot = 0; slot < slot_count; ++slot) {
        if (!is_in(view_state_.open, slot) || miss_of(slot, ray) > snap_radii) continue;
        if (!nearest || miss_of(slot, ray) < miss_of(*nearest, ray)) nearest = slot;
    }
    return nearest;
}

std::optional<std::size_t> BenchView::part_at(Vec2 screen) const {
    return pick_list_.first_hit(camera().ray_through(screen), nodes_);
}

float BenchView::xray() const {
    if (!heat_.empty()) return 1;
    if (!view_state_.is_diagnosis) return 0;
    return display_.is_dark ? 0.7f : 1;
}

}  // namespace yard::pc
