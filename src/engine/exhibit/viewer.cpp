#include "engine/exhibit/viewer.h"

#include <cmath>
#include <utility>

#include "engine/core/angles.h"
#include "engine/exhibit/part_highlight.h"

namespace yard::exhibit {
namespace {

constexpr float explode_rate = 7;
constexpr float settled_gap = 0.001f;
constexpr float camera_rate = 5.5f;
constexpr float flight_s = 2.2f;
constexpr float flight_distance = 3;  // Times the distance at which it ends.
constexpr float focus_margin = 1.35f;
constexpr float framing_margin = 1.08f;
constexpr float dimmed_opacity = 0.05f;

float radius_of(const Bounds& box) { return glm::length(box.size()) / 2; }
Vec3 corner_of(const Bounds& box, int corner) {
    return box.min + box.size() * Vec3(corner & 1, corner >> 1 & 1, corner >> 2);
}

bool is_from_file(const Model& model) {
    return std::ranges::any_of(model.nodes, [](const Model::Node& node) {
        return !node.pieces.empty() && node.pieces.front().mesh->file_material;
    });
}

/// A bounding sphere would leave an exploded model small, so this fits their corners. `angle` looks at the origin
/// from a distance of 1.
Orbit closest_view_of(std::span<const Bounds> boxes, const Camera& angle, float margin) {
    const glm::mat3 to_view(angle.view_matrix());
    const Vec3 spread = Vec3(angle.aspect, 1, 0) * angle.half_height_m / margin;
    // Each corner is slid along the sides of the view to one depth, where the view must span them all.
    Bounds span;
    for (const Bounds& box : boxes) {
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 seen = to_view * corner_of(box, corner);
            span.min = glm::min(span.min, seen - spread * seen.z);
            span.max = glm::max(span.max, seen + spread * seen.z);
        }
    }
    const float eye_depth = std::max(span.size().x / spread.x, span.size().y / spread.y) / 2;
    return Orbit::from_eye(Vec3(Vec2(span.centre()), eye_depth) * to_view, span.centre() * to_view);
}

}  // namespace

Viewer::Viewer(Sidecar sidecar, const Model& model)
    : sidecar_(std::move(sidecar)),
      model_(model, sidecar_),
      plan_(sidecar_, model_),
      environment_(model_.bounds(), sidecar_.azimuth, is_from_file(model)),
      orbit_(environment_.orbit_settings(), {}) {
    open_at({}, {}, false);
}

void Viewer::open_at(const ViewState& state, const Display& display, bool flies_in,
                     const std::optional<SavedCamera>& saved_camera) {
    state_ = state;
    display_ = display;
    explode_ = state.explode;
    flight_left_s_ = flies_in && !display.reduced_motion ? flight_s : 0;
    reset_view();
    if (saved_camera) aim_at(*saved_camera);
    orbit_.glide(1);
    update_cutaway(1);
    lay_out();
}

bool Viewer::advance(float elapsed_s, const ViewState& state, const Display& display) {
    const bool is_new_subject = state.explode != state_.explode || state.selected != state_.selected ||
                                state.hidden_groups != state_.hidden_groups;
    const bool is_new_shape = display.free_aspect() != display_.free_aspect();
    const std::optional<SavedCamera> kept = is_new_shape && !is_new_subject ? saved_camera() : std::nullopt;
    if (!is_at_authored_view()) own_angle_ = orbit_.goal();
    is_stale_ |= std::exchange(state_, state) != state;
    is_stale_ |= std::exchange(display_, display) != display;
    if (kept) {
        aim_at(*kept);
    } else if (is_new_subject || is_new_shape) {
        orbit_.aim(framing(own_angle_));
    }
    is_stale_ |= update_cutaway(display.reduced_motion ? 1 : elapsed_s);
    model_.power(is_powered_, elapsed_s, display.reduced_motion);
    is_stale_ |= explode_ != state.explode || !orbit_.is_still() || flight_left_s_ > 0 || !model_.is_still();
    if (!std::exchange(is_stale_, false)) return false;

    const auto share = [&](float rate) { return display.reduced_motion ? 1 : ease_share(rate, elapsed_s); };
    explode_ = glm::mix(explode_, state.explode, share(explode_rate));
    if (std::abs(explode_ - state.explode) <= settled_gap) explode_ = state.explode;
    orbit_.glide(share(camera_rate));
    flight_left_s_ = std::max(flight_left_s_ - elapsed_s, 0.0f);
    lay_out();
    return true;
}

void Viewer::set_overlays(std::vector<ColourOverlay> overlays) {
    overlays_ = std::move(overlays);
    is_stale_ = true;
}

void Viewer::set_marked(std::vector<bool> marked) {
    is_stale_ |= marked != marked_;
    marked_ = std::move(marked);
}

void Viewer::revise(Sidecar sidecar, const Model& model) {
    const bool has_same_parts = std::ranges::equal(sidecar.parts, sidecar_.parts, [](const Part& a, const Part& b) {
        return a.name == b.name && a.nodes == b.nodes && a.is_hidden == b.is_hidden;
    });
    const bool has_same_top = sidecar.up == sidecar_.up;
    const bool has_same_light = sidecar.azimuth == sidecar_.azimuth;
    const Bounds old_bounds = bounds();
    const float old_lift = plan_.lift(explode_);
    sidecar_ = std::move(sidecar);
    if (!has_same_parts || !has_same_top) {
        model_ = ExhibitModel(model, sidecar_);
        cutaway_ = Cutaway(sidecar_.parts.size());
        state_.selected = state_.highlighted = -1;
    }
    if (!has_same_light || bounds().min != old_bounds.min || bounds().max != old_bounds.max)
        environment_ = Environment(bounds(), sidecar_.azimuth, is_from_file(model));
    plan_ = ExplodePlan(sidecar_, model_);
    shift_camera(y_axis * (plan_.lift(explode_) - old_lift));
    lay_out();
}

void Viewer::jump_to(float explode) {
    shift_camera(y_axis * (plan_.lift(explode) - plan_.lift(explode_)));
    orbit_.aim(orbit_.shown());
    state_.explode = explode_ = explode;
    lay_out();
}

void Viewer::shift_camera(Vec3 by) {
    Orbit shown = orbit_.shown();
    Orbit goal = orbit_.goal();
    shown.target += by;
    goal.target += by;
    orbit_ = OrbitCamera(environment_.orbit_settings(), shown);
    orbit_.aim(goal);
    is_stale_ = true;
}

void Viewer::pan(Vec2 drag) {
    const Camera seen = camera();
    shift_camera(Vec3(-2 * seen.half_height_m * drag, 0) * glm::mat3(seen.view_matrix()));
    is_camera_moved_ = true;
}

void Viewer::aim(const Orbit& goal) {
    orbit_.aim(goal);
    is_camera_moved_ = true;
}

void Viewer::frame(std::span<const Bounds> boxes) {
    const Orbit& goal = orbit_.goal();
    const Camera angle = orbit_.camera_at({{}, goal.azimuth, goal.polar, 1}, display_.free_aspect());
    aim(closest_view_of(boxes, angle, focus_margin));
}

void Viewer::frame_all() {
    orbit_.aim(framing(orbit_.goal()));
    is_camera_moved_ = false;
}

void Viewer::turn(Vec2 drag) {
    orbit_.turn(drag);
    is_camera_moved_ = is_stale_ = true;
}

void Viewer::zoom(float factor) {
    orbit_.zoom(factor);
    is_camera_moved_ = true;
}

std::optional<SavedCamera> Viewer::saved_camera() const {
    if (!is_camera_moved_) return std::nullopt;
    const Orbit& goal = orbit_.goal();
    const Bounds& model = model_.bounds();
    return SavedCamera{wrapped(goal.azimuth), goal.polar, goal.distance / fitting_distance(goal),
                       (goal.target - model.centre()) / radius_of(model)};
}

void Viewer::aim_at(const SavedCamera& saved_camera) {
    const Bounds& model = model_.bounds();
    Orbit goal{model.centre() + saved_camera.target * radius_of(model), saved_camera.azimuth,
               orbit_.allowed_polar(saved_camera.polar)};
    // A sidecar may have been changed since, and the link is to the part wherever it now goes.
    if (state_.selected >= 0) goal.target = framing(goal).target;
    goal.distance = saved_camera.distance * fitting_distance(goal);
    orbit_.aim(goal);
    is_camera_moved_ = true;
}

void Viewer::reset_view() {
    is_camera_moved_ = false;
    own_angle_ = {.azimuth = sidecar_.azimuth, .polar = orbit_.allowed_polar(sidecar_.polar)};
    orbit_.aim(framing(own_angle_));
}

bool Viewer::is_at_authored_view() const { return state_.selected >= 0 && sidecar_.parts[state_.selected].view; }

bool Viewer::update_cutaway(float elapsed_s) {
    const Orbit& goal = orbit_.goal();
    cutaway_.aim({state_.selected, goal.target + goal.toward_eye() * goal.distance, state_.explode}, model_, plan_);
    return cutaway_.fade(elapsed_s);
}

Orbit Viewer::framing(const Orbit& from) const {
    if (state_.selected >= 0) {
        const std::optional<Viewpoint>& view = sidecar_.parts[state_.selected].view;
        const Bounds box = box_of(state_.selected, state_.explode);
        const float distance = orbit_.distance_to_fit(radius_of(box) * focus_margin, display_.free_aspect());
        if (!view) return {box.centre(), from.azimuth, from.polar, distance};
        const Vec3 short_of_apart =
            plan_.offset_of(state_.selected, state_.explode) - plan_.offset_of(state_.selected, 1);
        return Orbit::from_eye(view->position + short_of_apart, view->target + short_of_apart);
    }
    const Camera angle = orbit_.camera_at({{}, from.azimuth, from.polar, 1}, display_.free_aspect());
    return closest_view_of(shown_boxes(), angle, framing_margin * sidecar_.frame);
}

std::vector<Bounds> Viewer::shown_boxes() const {
    std::vector<Bounds> boxes;
    for (std::size_t part = 0; part < sidecar_.parts.size(); ++part) {
        if (!is_hidden(part)) boxes.push_back(box_of(part, state_.explode));
    }
    if (boxes.empty()) boxes.push_back(model_.bounds());
    return boxes;
}

float Viewer::fitting_distance(const Orbit& orbit) const {
    if (state_.selected >= 0)
        return orbit_.distance_to_fit(radius_of(box_of(state_.selected, state_.explode)), display_.free_aspect());
    const Camera angle = orbit_.camera_at({{}, orbit.azimuth, orbit.polar, 1}, display_.free_aspect());
    const glm::mat3 to_view(angle.view_matrix());
    float distance = environment_.orbit_settings().min_distance;
    for (const Bounds& box : shown_boxes()) {
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 seen = to_view * (corner_of(box, corner) - orbit.target);
            const float reach = std::max(std::abs(seen.x) / angle.aspect, std::abs(seen.y));
            distance = std::max(distance, seen.z + reach / angle.half_height_m);
        }
    }
    return distance;
}

Camera Viewer::camera() const {
    Orbit orbit = orbit_.shown();
    const float left = flight_left_s_ / flight_s;
    orbit.distance *= glm::mix(1.0f, flight_distance, left * left * left);
    return display_.widened(orbit_.camera_at(orbit, display_.free_aspect()));
}

bool Viewer::is_hidden(std::size_t part) const {
    const std::optional<std::size_t> group = sidecar_.parts[part].group;
    return sidecar_.parts[part].is_hidden || (group && (state_.hidden_groups >> *group & 1U) != 0);
}

Bounds Viewer::box_of(std::size_t part, float explode) const {
    const Vec3 offset = plan_.offset_of(part, explode);
    return {model_.parts()[part].bounds.min + offset, model_.parts()[part].bounds.max + offset};
}

void Viewer::lay_out() {
    // Parts that are apart, or being read about, have left their lights behind and need some of the room's.
    const float examined = std::max(explode_, cutaway_.paleness());
    environment_.light(display_.is_dark, model_.light() * (1 - 0.5f * examined));
    nodes_.clear();
    pick_list_.clear();
    const std::span<Node> fixed = model_.add(nodes_, model_.remainder(), {});
    if (state_.is_isolated) {
        see_through(fixed, 1);
    } else {
        pick_list_.add(nodes_, fixed, std::nullopt);
    }
    first_nodes_.assign(1, nodes_.size());
    for (std::size_t part = 0; part < sidecar_.parts.size(); ++part) {
        if (!is_hidden(part)) add_part(part);
        first_nodes_.push_back(nodes_.size());
    }
    environment_.show(nodes_);
}

std::span<const Node> Viewer::nodes_of(std::size_t part) const {
    return nodes().subspan(first_nodes_[part], first_nodes_[part + 1] - first_nodes_[part]);
}

void Viewer::add_part(std::size_t index) {
    const Part& part = sidecar_.parts[index];
    const std::span<Node> nodes = model_.add(nodes_, model_.parts()[index], {plan_.offset_of(index, explode_)});
    const bool is_selected = std::cmp_equal(index, state_.selected);
    const bool is_dimmed = state_.is_isolated && !is_selected;
    const float left = cutaway_.opacity_of(index);
    const float xray = part.group && sidecar_.groups[*part.group].is_xrayed ? state_.xray : 0;
    if (part.is_pickable && xray <= 0.5f && !is_dimmed && left == 1) pick_list_.add(nodes_, nodes, index);
    see_through(nodes, xray);
    const float paleness = cutaway_.paleness_of(index);
    // The eye finds a little light far more easily in the dark.
    if (paleness > 0 && !is_dimmed)
        make_pale(nodes, environment_.backdrop(), paleness * (display_.is_dark ? 0.94f : 0.8f));
    if (std::cmp_equal(index, state_.highlighted) && !is_selected) exhibit::make_hovered(nodes);
    for (Node& node : nodes) {
        if (index < overlays_.size() && overlays_[index].albedo_mix > 0) node.overlay = overlays_[index];
        if (is_selected || (index < marked_.size() && marked_[index])) node.outline = selection_colour;
        if (is_dimmed) node.opacity = std::min(node.opacity, dimmed_opacity);
        node.opacity *= left;
        node.brightness *= 1 - 0.8f * cutaway_.paleness();  // Or coloured light would drown the part that is picked.
        node.casts_shadow &= !is_dimmed;
    }
    if (!nodes.empty())
        environment_.add_soft_shadow(box_of(index, explode_), nodes.front().opacity * (1 - 0.7f * paleness), camera());
}

std::optional<std::size_t> Viewer::part_at(Vec2 screen) const {
    return pick_list_.first_hit(camera().ray_through(screen), nodes_);
}

}  // namespace yard::exhibit
