#include "games/rod/view/game.h"

#include <utility>

#include "engine/core/portable.h"
#include "engine/exhibit/part_highlight.h"
#include "games/rod/view/glints.h"
#include "games/rod/view/night_aids.h"
#include "games/rod/view/scenery/scenery.h"

namespace yard::rod {
namespace {

/// The rod is modelled finely enough for an exhibit.
constexpr float rod_coarseness = 1.7f;
/// The starting parts, with all that they need fitted.
constexpr std::string_view borrowed_rod = "1-12333304-3f7f86-020";
constexpr float faded_opacity = 0.2f;
/// Enough for the camera to swing in behind.
constexpr float watched_speed_mps = 4;
constexpr float fade_per_s = 4;
constexpr float aim_slack = 0.02f;  // For each metre from the eye.
constexpr float far_away = std::numeric_limits<float>::max();

}  // namespace

Game::Game() {
    const Scenery scenery = build_scenery();
    scene_.look.surroundings = scenery.surroundings;
    scene_.look.weather.wind = Wind::direction * 0.8f;
    standing_ = scene_.add_all(scenery.standing);
    scene_.add_all(scenery.decoration);
    lay_out(0);
}

void Game::open(Garage garage) {
    session_.edit_garage() = std::move(garage);
    camera_rig_.cut_to_front(session_.garage().car());
    parts_.reset();
    effects_.reset();
    scene_.tyre_marks.clear();
    lay_out(0);
}

void Game::start_lap() {
    if (session_.is_paused() || (race_ && race_->has_finished())) return;
    drawer_.clear();
    session_.start_lap();
    if (session_.lap()) camera_rig_.cut_to_rear(session_.garage().car());
}

net::RaceClient& Game::join_race(Colour paint) {
    if (!session_.garage().assembly().is_gate_open()) {
        hotrod::Build build = hotrod::build_from(borrowed_rod).value_or(hotrod::Build{});
        build.finish.paint = paint;
        open(Garage(build));
    }
    session_.set_shared(true);
    start_lap();
    session_.set_paused(true);
    return race_.emplace(hotrod::code_of(session_.garage().build()));
}

void Game::cancel() {
    if (!race_ && !session_.is_paused() && std::exchange(drawer_, "").empty()) session_.cancel();
}

bool Game::click(Vec2 screen) {
    drawer_.clear();
    return session_.click(cast(screen));
}

int Game::advance(double elapsed_s, Input input, const Display& display) {
    display_ = display;
    const int steps = session_.advance(elapsed_s, input);
    if (race_) race_->advance(elapsed_s, session_.car_pose());
    if (const std::optional<Run>& lap = session_.best(); race_ && lap && !race_->has_finished())
        race_->finish(lap->replay);
    // The hour is chosen in the menu too, so it changes during a pause.
    is_relit_ = daylight_.move_toward(display.hour, display.reduced_motion ? Daylight::change_s : elapsed_s);
    lay_out(session_.is_paused() && !race_ ? 0 : unless_stalled(elapsed_s));
    return steps;
}

void Game::lay_out(float elapsed_s) {
    const Garage& garage = session_.garage();
    const auto hovered_before = hovered_;
    seconds_ = glm::fract(seconds_ + elapsed_s);
    is_still_ = camera_rig_.is_still() && effects_.is_still() && !garage.assembly().carried();
    cues_.clear();
    scene_.begin_frame(wind_.strength() * elapsed_s);

    const float steer_before = effects_.rod_pose().steer;
    effects_.update({session_, elapsed_s, display_.reduced_motion, daylight_.darkness(), wind_.activity()}, cues_);
    follow_car(elapsed_s);
    rod_meshes_.paint(garage.finish());
    chassis_count_ = rod_meshes_.add_chassis(scene_.frame_nodes, effects_.rod_pose()).size();
    parts_.update({garage, effects_.rod_pose(), camera(), elapsed_s, display_.reduced_motion}, scene_, cues_);
    for (Node& node : scene_.frame_nodes) node.coarseness = rod_coarseness;
    scene_.frame_nodes.front().casts_shadow = false;  // The axles', which lies within the body's.
    fade_what_hides_the_rod(elapsed_s);
    show_pointer();
    if (race_ && race_->is_watching()) {
        for (Node& own : scene_.frame_nodes) own.opacity = 0;
    } else {
        lap_view_.update(session_, rod_meshes_, camera(), scene_.frame_nodes, cues_);
    }
    if (race_) rivals_.update(*race_, session_.car_pose().position, rod_meshes_, scene_.frame_nodes);
    for (const Cue cue : cues_) effects_.react(cue);
    effects_.add_to(scene_);

    for (PartId part = 0; part < garage.assembly().part_count(); ++part) is_still_ &= !parts_.is_in_flight(part);
    is_still_ &= cues_.empty() && hovered_ == hovered_before && garage.car().steer == steer_before;
    show_surroundings(elapsed_s);
}

void Game::follow_car(float elapsed_s) {
    const net::Rival* watched = race_ ? race_->watched() : nullptr;
    if (watched == nullptr)
        return camera_rig_.follow(session_.garage().car(), effects_.rod_pose().pose.position, elapsed_s);
    const Vec3 nose = watched->pose.rotation * x_axis;
    camera_rig_.follow({.heading = portable::atan2(-nose.z, nose.x), .speed_mps = watched_speed_mps},
                       watched->pose.position, elapsed_s);
}

void Game::show_surroundings(float elapsed_s) {
    const bool has_pointed = std::exchange(last_pointer_, pointer_) != pointer_;
    const bool is_active = !is_still_ || has_pointed || is_relit_ || session_.lap();
    const bool was_moving = wind_.strength() > 0 || (effects_.is_running() && wind_.activity() > 0);
    wind_.update(session_.garage().car(), is_active, elapsed_s, display_.reduced_motion);
    is_still_ &= !was_moving && !session_.lap();

    daylight_.apply_to(scene_.look);
    scene_.look.lens.heat_haze *= wind_.strength();
    marks_.add_to(scene_, session_.garage(), effects_.rod_pose());
    wind_.add_to(scene_, camera().target);
    add_glints(scene_, effects_.rod_pose().pose * effects_.rod_pose().lean, camera(), 1 - daylight_.darkness());
    add_night_aids(scene_, session_, camera(), daylight_.darkness());
}

void Game::fade_what_hides_the_rod(float elapsed_s) {
    const Camera view = camera();
    const float to_eye = glm::length(view.offset);
    const Ray sight{view.target, view.offset / to_eye};
    for (const NodeId id : standing_) {
        const Node& node = scene_[id];
        // The rod can be inside a heap's bounds, so test its triangles too. A node round the eye always fades.
        const bool hides = distance_to_box({eye(), sight.direction}, node) == 0.0f ||
                           (distance_to_box(sight, node).value_or(far_away) < to_eye &&
                            distance_to_surface(sight, node).value_or(far_away) < to_eye);
        const float opacity = move_toward(node.opacity, hides ? faded_opacity : 1, fade_per_s * elapsed_s);
        if (opacity == node.opacity) continue;
        is_still_ = false;
        scene_.edit(id, [&](Node& faded) { faded.opacity = opacity; });
    }
}

void Game::show_pointer() {
    const Garage& garage = session_.garage();
    const std::optional<PartId> carried = garage.assembly().carried();
    hovered_ = pointer_ && !session_.lap() ? cast(*pointer_).part : std::nullopt;
    if (highlighted_ && !hovered_)
        hovered_ = garage.spare(*highlighted_).or_else([&] { return garage.fitted(*highlighted_); });
    if (hovered_) exhibit::make_hovered(parts_.nodes_of(*hovered_, scene_.frame_nodes));

    // With no pointer, as between two taps, it takes the socket that is nearest the player.
    ghost_socket_ = garage.ghost_socket(pointer_ ? camera().ray_through(*pointer_) : Ray{eye(), y_axis});
    if (!carried || !ghost_socket_) return;
    const std::span<Node> ghost = add_ghost(scene_.frame_nodes, *carried, *ghost_socket_);
    exhibit::make_ghost(ghost, exhibit::ghost_pulse(display_.reduced_motion ? 0 : seconds_));
    for (Node& node : ghost) node.outline = node.overlay.colour;  // It may be on the far side.
}

std::span<Node> Game::add_ghost(std::vector<Node>& nodes, PartId part, SocketId socket) const {
    return rod_meshes_.add_part(nodes, hotrod::parts()[part].kind,
                                effects_.rod_pose().mount_of(hotrod::blueprint().sockets[socket]));
}

Pointer Game::cast(Vec2 screen) {
    const Garage& garage = session_.garage();
    const std::optional<PartId> carried = garage.assembly().carried();
    Pointer pointer{camera().ray_through(screen)};
    pointer.is_on_ground = distance_to_ground(pointer.ray).has_value();
    float nearest = distance_to_ground(pointer.ray).value_or(far_away);
    const auto try_nodes = [&](std::span<const Node> nodes, std::optional<PartId> part) {
        const float distance = exhibit::distance_to_part(pointer.ray, nodes).value_or(far_away);
        if (distance >= nearest) return;
        nearest = distance;
        pointer.part = part;
        pointer.is_on_ground = false;
    };

    for (PartId part = 0; part < garage.assembly().part_count(); ++part) {
        if (part != carried) try_nodes(parts_.nodes_of(part, scene_.frame_nodes), part);
    }
    try_nodes(std::span(scene_.frame_nodes).first(chassis_count_), std::nullopt);
    for (const NodeId id : standing_) {
        if (scene_[id].opacity == 1) try_nodes({&scene_[id], 1}, std::nullopt);
    }
    if (!pointer.part && !carried) pointer.part = loose_part_near(pointer.ray, nearest);
    if (const auto socket = garage.ghost_socket(pointer.ray); socket && carried) {
        std::vector<Node> ghost;
        pointer.is_on_ghost = exhibit::distance_to_part(pointer.ray, add_ghost(ghost, *carried, *socket)).has_value();
    }
    return pointer;
}

/// Picks by padded bounds, since some parts are hollow or smaller than a fingertip.
std::optional<PartId> Game::loose_part_near(const Ray& ray, float clear_distance) const {
    std::optional<PartId> found;
    for (PartId part = 0; part < hotrod::parts().size(); ++part) {
        if (session_.garage().assembly().state_of(part) != assembly::State::Loose) continue;
        const Bounds& box = rod_meshes_.bounds_of(hotrod::parts()[part].kind);
        const float slack = aim_slack * glm::distance(ray.origin, middle_of(part));
        const auto distance =
            distance_to_box(ray.in_frame_of(parts_.pose_of(part)), Bounds{box.min - slack, box.max + slack});
        if (distance.value_or(far_away) >= clear_distance) continue;
        if (!found || gap_between(ray, middle_of(part)) < gap_between(ray, middle_of(*found))) found = part;
    }
    return found;
}

Vec3 Game::middle_of(PartId part) const {
    return parts_.pose_of(part).to_world(rod_meshes_.bounds_of(hotrod::parts()[part].kind).centre());
}

}  // namespace yard::rod
