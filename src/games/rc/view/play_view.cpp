#include "games/rc/view/play_view.h"

#include "engine/core/angles.h"
#include "games/rc/sim/shop/toy_colour.h"

namespace yard::rc {
namespace {

constexpr float star_grows_beyond_m = 22;  ///< Or it would be lost among the toys.
constexpr float ghost_clear_m = 1;         ///< Nearer than this to the eye, it would fill the view.

struct GhostLook {
    float opacity;
    ColourOverlay overlay;
    std::optional<Colour> outline;
};

constexpr GhostLook floor_ghost{0.4f, {.colour = 0xbfeaff, .albedo_mix = 0.8f, .unlit_mix = 0.3f}, std::nullopt};
/// A deck can be any colour, so this is light within and dark at its edge.
constexpr GhostLook track_ghost{0.75f, {.colour = 0x7fe6ff, .albedo_mix = 0.8f, .unlit_mix = 0.55f}, 0x10204a};

}  // namespace

PlayView::PlayView(const Venue& venue, VenueScene venue_scene)
    : venue_(&venue),
      props_(std::move(venue_scene.props)),
      venue_sprites_(std::move(venue_scene.sprites)),
      fill_air_(venue_scene.fill_air),
      car_art_(venue_scene.car_art),
      effects_(car_art_->roll) {
    for (const VenueScene::Prop& prop : props_) venue_scene.nodes[prop.node].is_loose = true;
    venue_ids_ = scene_.add_all(venue_scene.nodes);
    scene_.look = venue_scene.look;
    scene_.occluders = std::move(venue_scene.occluders);
}

void PlayView::set_car_model(std::optional<ImportedCar> imported) {
    if (imported) imported->scale_by(chassis::wheelbase_m / (imported->hub(0).z - imported->hub(2).z));
    imported_ = std::move(imported);
}

void PlayView::clear_round() {
    effects_.clear();
    scene_.tyre_marks.clear();
    animations_ = {};
}

void PlayView::update(const Session* session, const Replay* ghost, float elapsed_s, const Display& display) {
    if (session != nullptr && session->is_frozen()) elapsed_s = 0;
    if (!display.reduced_motion) seconds_ += elapsed_s;
    scene_.begin_frame(display.reduced_motion ? 0 : elapsed_s);
    scene_.sprites = venue_sprites_;
    place_loose_things(session);
    panels_ = session != nullptr ? panels_of(*session) : std::vector<Panel>();
    views_.clear();
    ghost_position_.reset();
    if (session == nullptr || panels_.empty()) {
        show_waiting_car(session == nullptr, display);
        return;
    }
    for (const Panel& panel : panels_) views_.push_back(view_of(session->shot(panel.player), panel, display));
    add_cars(*session, elapsed_s, display);
    if (ghost != nullptr) add_ghost(*session, *ghost);
    add_pickups(session->round());
    effects_.advance(elapsed_s);
    effects_.add_to(scene_);
}

void PlayView::place_loose_things(const Session* session) {
    for (std::size_t thing = 0; thing < props_.size(); ++thing) {
        const auto& [node, offset] = props_[thing];
        const Pose pose = (session != nullptr ? session->loose_pose(thing) : venue_->loose[thing].pose) * offset;
        // Rounding alone would keep a resting toy from being drawn as a still one.
        constexpr Vec3 corner(1, 2, 3);
        const Pose& drawn = scene_[venue_ids_[node]].pose;
        if (glm::distance(pose.to_world(corner), drawn.to_world(corner)) > 1e-4f) scene_.move(venue_ids_[node], pose);
    }
}

/// Off to the side that the menu leaves free: the right on a wide screen, and the top on a tall one.
void PlayView::show_waiting_car(bool has_car, const Display& display) {
    const Pose& start = venue_->starts.front();
    const Pose pose = start * Pose{y_axis * chassis::ride_height_m, facing(radians(138))};
    if (has_car) {
        add_car(0, waiting_model_, racer_colours[0], pose, {.steering = -0.7f});
        CarView::add_shadow(scene_, start.position, y_axis, pose);
    }
    const Quat swing = start.rotation * facing(0.14f * portable::sin(seconds_ * 0.3f) + 0.1f);
    const bool is_wide = display.aspect > 1;
    const Vec3 focus = pose.position + swing * (is_wide ? Vec3(0.17f * display.aspect, 0.11f, 0) : Vec3(0, -0.36f, 0));
    const Vec3 eye = at_height(on_ground(focus - swing * z_axis * 0.7f), pose.position.y + 0.16f);
    views_.push_back({camera_along(eye, focus - eye, spread_across(display.aspect), display.aspect)});
    if (fill_air_ != nullptr) fill_air_(scene_, views_.back().camera, Vec3(0));
}

void PlayView::add_car(std::size_t racer, std::uint8_t model, Colour colour, const Pose& pose,
                       const CarAnimation& animation) {
    CarView::add_lights(scene_, pose, animation, car_art_->beam_strength);
    if (racer == 0 && imported_ && model == car_art_->imported_model) {
        CarView::add_imported(scene_.frame_nodes, *imported_, pose, animation, colour);
    } else {
        const auto own = std::ranges::find(panels_, racer, &Panel::racer);
        car_art_->add_car(scene_.frame_nodes, model, pose, animation, colour, viewers::view(own - panels_.begin()));
    }
}

void PlayView::add_cars(const Session& session, float elapsed_s, const Display& display) {
    const Round& round = session.round();
    for (std::size_t racer = 0; racer < max_racers; ++racer) {
        if (round.racer(racer) == nullptr) continue;
        const Car& car = round.racer(racer)->car;
        const Pose pose = session.car_pose(racer);
        animations_[racer].follow(car, elapsed_s);
        add_car(racer, round.racer(racer)->model, session.colour_of(racer), pose, animations_[racer]);
        const auto ground = round.world().ground_under(pose.position, 20);
        if (ground && ground->normal.y > 0.3f)
            CarView::add_shadow(scene_, pose.position - y_axis * ground->distance_m, ground->normal, pose);
        effects_.follow(scene_.tyre_marks, racer, car, pose, display.reduced_motion ? 0 : elapsed_s);
    }
    if (fill_air_ == nullptr || display.reduced_motion) return;
    for (std::size_t view = 0; const Panel& panel : panels_)
        fill_air_(scene_, views_[view++].camera, round.racer(panel.racer)->car.velocity().linear);
}

void PlayView::add_ghost(const Session& session, const Replay& ghost) {
    if (session.round().has_ended() || session.steps_played() > ghost.track.size() * Replay::steps_per_pose) return;
    const Pose pose = ghost.pose_at(session.steps_played());
    ghost_position_ = pose.position;
    const float gap_m = std::min(glm::distance(pose.position, session.shot(0).eye),
                                 2 * glm::distance(pose.position, session.car_pose(0).position));
    const Racer* first = session.round().racer(0);
    const std::uint8_t model = first != nullptr ? first->model : 0;
    const GhostLook& look = venue_->circuit ? track_ghost : floor_ghost;
    for (Node& node : car_art_->add_car(scene_.frame_nodes, model, pose, {}, 0xffffff, 0)) {
        node.opacity = look.opacity * glm::smoothstep(0.3f, ghost_clear_m, gap_m);
        node.casts_shadow = false;
        node.overlay = look.overlay;
        // An outline cannot fade, and would be drawn over the player's car.
        if (gap_m > ghost_clear_m) node.outline = look.outline;
    }
}

void PlayView::add_pickups(const Round& round) {
    std::vector<Node>& nodes = scene_.frame_nodes;
    for (std::size_t prize = 0; prize < venue_->prizes.size(); ++prize) {
        if (!round.is_prize_left(prize)) continue;
        const float phase = 2 * seconds_ + prize;
        nodes.push_back(
            {.mesh = prize_,
             .pose = {venue_->prizes[prize] + y_axis * (0.04f * portable::sin(phase)), facing(wrapped(phase))},
             .tint = toy_colour::rainbow[prize % toy_colour::rainbow.size()]});
    }
    for (std::size_t view = 0; view < panels_.size(); ++view) {
        const std::optional<Vec3> star = round.next_checkpoint(*round.racer(panels_[view].racer));
        if (!star || venue_->circuit) continue;  // A track has arches instead.
        // Its spin starts from facing the player, so with reduced motion it is never edge-on.
        const Vec3 sight = *star - views_[view].camera.target;
        nodes.push_back({.mesh = star_,
                         .pose = {*star + y_axis * (0.1f * portable::sin(3 * seconds_)),
                                  facing(wrapped(heading_along(sight) + 2.5f * seconds_))},
                         .scale = std::max(1.0f, glm::length(sight) / star_grows_beyond_m),
                         .casts_shadow = false,
                         .outline = 0xffffff,
                         .viewers = viewers::view(view)});
    }
}

}  // namespace yard::rc
