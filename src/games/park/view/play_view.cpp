#include "games/park/view/play_view.h"

#include <utility>

#include "games/park/view/target_marking.h"
#include "kits/palette/palette.h"

namespace yard::park {
namespace {

constexpr Colour ghost_paint = 0x8fe3ff;
constexpr float ghost_opacity = 0.5f;
/// Never solid, or it would be taken for something to steer round.
constexpr float rival_opacity = 0.7f;
constexpr float faded_opacity = 0.3f;
constexpr float fade_per_s = 3.5f;
/// Each faded node costs two more draws, and few maps need more.
constexpr int max_faded = 6;

}  // namespace

PlayView::PlayView(const Session& session)
    : session_(&session),
      scenery_(session.course().map, session.course().layout, model_cache_, built_),
      atmosphere_(session.course().map, session.course().layout, scenery_, built_, models::Viewpoint::Fixed),
      car_(session.course().map.vehicle()),
      dust_({Sprite::Shape::Puff, 0.45f}),
      confetti_({Sprite::Shape::Card, 0.15f}) {
    const Course& course = session.course();
    add_target(built_, scenery_, course.map.target);
    for (const maps::Prop& prop : course.layout.props) built_[scenery_.node_of(prop)].is_loose = true;
    scenery_ids_ = scene_.add_all(std::exchange(built_, {}));

    // The cars either side of a bay hide a wheel at most, and must stay solid to be steered between.
    const float above_car = course.map.spawn_position.y + std::max(course.car_size.y, 2.3f) + 0.3f;
    for (const NodeId id : scenery_ids_) {
        const Node& node = scene_[id];
        if (node.pose.position.y + node.local_bounds().max.y > above_car) tall_nodes_.push_back(id);
    }
}

void PlayView::show(const Session& session, const Replay* trail) {
    session_ = &session;
    trail_ = trail != nullptr ? trail_of(*trail, scenery_.ground()) : nullptr;
    seconds_since_play_ = 0;
    car_.reset();
    trails_.clear(scene_);
    dust_.clear();
    confetti_.clear();
    for (Flash& flash : flashes_) flash.seconds_left = 0;
    is_first_frame_ = true;
    has_celebrated_ = session.phase() == Phase::Parked;
}

void PlayView::update(float elapsed_s, Display display, const Replay* ghost, const net::RaceClient* race) {
    const Phase phase = session_->phase();
    seconds_since_play_ = phase == Phase::Playing || race != nullptr ? 0 : seconds_since_play_ + elapsed_s;
    if (phase == Phase::Paused) elapsed_s = 0;

    const models::MoodStyle& style = atmosphere_.style();
    const Pose car = session_->car_pose();
    if (const net::Rival* watched = race != nullptr ? race->watched() : nullptr) {
        camera_.follow(watched->pose, display, elapsed_s);
    } else if (std::exchange(is_first_frame_, false) || phase == Phase::Briefing) {
        camera_.show_whole(session_->course(), display);
    } else {
        camera_.follow(car, display, elapsed_s);
    }
    car_.update(car, session_->attempt().world().motion(), session_->input(), scenery_.ground(), elapsed_s);
    for (std::size_t index = 0; const maps::Prop& prop : session_->course().layout.props) {
        scene_.move(scenery_ids_[scenery_.node_of(prop)], session_->prop_pose(index++));
    }
    trails_.update(scene_, car_, scenery_.ground(), style.look.weather, elapsed_s,
                   phase == Phase::Playing && !display.reduced_motion);
    dust_.advance(elapsed_s);
    confetti_.advance(elapsed_s);
    show_impacts(elapsed_s, display);
    fade_what_hides_the_car(elapsed_s);
    if (phase == Phase::Parked && !std::exchange(has_celebrated_, true) && !display.reduced_motion) celebrate();

    scene_.begin_frame(display.reduced_motion ? 0 : elapsed_s);
    scenery_.floaters().bob(scene_, scenery_ids_);
    atmosphere_.add_to(scene_, scenery_, camera_.camera());
    if (!display.reduced_motion) atmosphere_.add_falling(scene_, camera_.camera());
    if (trail_) scene_.frame_nodes.push_back({.mesh = trail_, .casts_shadow = false, .weathering = 0});
    ghost_position_.reset();
    if (ghost != nullptr && display.shows_ghost && (phase == Phase::Playing || phase == Phase::Paused))
        add_ghost(*ghost);
    if (race != nullptr) add_rivals(*race);
    if (race == nullptr || !race->is_watching()) add_own_car(display);
    trails_.add_to(scene_);
    dust_.add_to(scene_);
    confetti_.add_to(scene_);
}

int PlayView::faded_things() const {
    return static_cast<int>(
        std::ranges::count_if(tall_nodes_, [this](NodeId node) { return scene_[node].opacity < 1; }));
}

void PlayView::add_own_car(Display display) {
    if (display.shows_guide_lines && session_->phase() == Phase::Playing && car_.is_in_reverse()) {
        guide_lines_.add_to(scene_, session_->course(), scenery_.ground(), session_->car_pose(),
                            session_->attempt().world().motion());
    }
    const models::MoodStyle& style = atmosphere_.style();
    const std::size_t body = scene_.frame_nodes.size();
    car_.add_to(scene_, style.has_lamps_lit() ? style.lamp_brightness : 0);
    // Until it moves, nothing else tells it from the parked cars.
    if (!session_->attempt().state().clock_started) {
        for (Node& part : std::span(scene_.frame_nodes).subspan(body)) part.outline = 0xffffff;
    }
}

void PlayView::add_ghost(const Replay& ghost) {
    const Pose pose = ghost.pose_at(session_->steps_on_clock());
    ghost_position_ = pose.position;
    add_other_car(pose, ghost_paint, ghost_opacity * opacity_beside_car(pose));
}

void PlayView::add_rivals(const net::RaceClient& race) {
    for (const auto& [racer, pose] : race.rivals())
        add_other_car(pose, racer.colour, race.is_watching() ? 1 : rival_opacity * opacity_beside_car(pose));
}

void PlayView::add_other_car(const Pose& pose, Colour paint, float opacity) {
    if (!other_car_) other_car_ = models::model_of(session_->course().map.vehicle());
    scene_.frame_nodes.push_back({.mesh = other_car_,
                                  .pose = pose,
                                  .tint = paint,
                                  .opacity = opacity,
                                  .casts_shadow = opacity == 1,
                                  .weathering = 0});
}

float PlayView::opacity_beside_car(const Pose& pose) const {
    return glm::smoothstep(0.3f, 3.0f, glm::distance(pose.position, session_->car_pose().position));
}

void PlayView::show_impacts(float elapsed_s, Display display) {
    static constexpr std::array<Colour, 2> dust_colours{palette::white, palette::cream};
    for (Flash& flash : flashes_) {
        flash.seconds_left -= elapsed_s;
        if (flash.seconds_left <= 0) scene_.edit(flash.node, [](Node& node) { node.outline.reset(); });
    }
    std::erase_if(flashes_, [](Flash flash) { return flash.seconds_left <= 0; });

    const auto& [floors, obstacles, props] = session_->course().layout;
    for (const Collision& hit : session_->new_impacts()) {
        const std::size_t node = hit.object < obstacles.size() ? scenery_.node_of(obstacles[hit.object])
                                                               : scenery_.node_of(props[hit.object - obstacles.size()]);
        scene_.edit(scenery_ids_[node],
                    [&](Node& struck) { struck.outline = hit.impact == maps::Impact::Hard ? 0xff4433 : 0xffd23e; });
        flashes_.push_back({scenery_ids_[node], impact_shown_s});
        if (display.reduced_motion) continue;
        dust_.emit({.origin = at_height(on_ground(hit.point), session_->car_pose().position.y + 0.4f),
                    .count = 3 + static_cast<int>(hit.speed_mps * 1.5f),
                    .speed_mps = 2.5f + hit.speed_mps / 2,
                    .lifetime_s = 0.6f,
                    .colours = dust_colours});
    }
}

void PlayView::fade_what_hides_the_car(float elapsed_s) {
    const Pose car = session_->car_pose();
    const Vec3 size = session_->course().car_size;
    const Vec3 toward_eye = glm::normalize(camera_.camera().offset);
    const auto hides_car = [&](const Node& node) {
        return std::ranges::any_of(std::array{-0.4f, 0.0f, 0.4f}, [&](float along) {
            return distance_to_box({car.to_world(size * Vec3(0, 0.45f, along)), toward_eye}, node).has_value();
        });
    };
    int faded = 0;
    for (const NodeId id : tall_nodes_) {
        const Node& node = scene_[id];
        const bool fades = faded < max_faded && hides_car(node);
        faded += fades ? 1 : 0;
        const float opacity = move_toward(node.opacity, fades ? faded_opacity : 1, fade_per_s * elapsed_s);
        if (opacity != node.opacity) scene_.edit(id, [&](Node& faded_node) { faded_node.opacity = opacity; });
    }
}

void PlayView::celebrate() {
    static constexpr std::array colours{palette::yellow, palette::red, palette::blue, palette::white, Colour{0x3be08a}};
    for (const DVec2 corner : session_->attempt().car_footprint().corners()) {
        confetti_.emit({.origin = at_height(Vec2(corner), session_->car_pose().position.y + 1),
                        .count = 18 + 10 * session_->attempt().stars(),
                        .speed_mps = 20,
                        .lifetime_s = 3,
                        .gravity_mps2 = 6,
                        .colours = colours});
    }
}

}  // namespace yard::park
