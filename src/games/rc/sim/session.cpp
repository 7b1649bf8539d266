#include "games/rc/sim/session.h"

#include <cstdlib>

namespace yard::rc {
namespace {

/// Whatever goes further than this in a step has been put there, and is not seen to travel.
constexpr float cut_beyond_m = 1;

Input merged(Input a, Input b) {
    const auto stronger = [](std::int8_t x, std::int8_t y) { return std::abs(x) >= std::abs(y) ? x : y; };
    return {stronger(a.steer, b.steer), stronger(a.pedal, b.pedal), a.brake || b.brake, a.recover || b.recover};
}

Shot moved(Shot shot, Vec3 by) {
    shot.eye += by;
    shot.focus += by;
    return shot;
}

}  // namespace

Session::Session(ControllerRegistry& controllers, bool is_shared) : controllers_(&controllers), seats_(is_shared) {
    updates_.became_multiplayer = is_shared;
}

void Session::on_pad_input(int pad) {
    const auto heard = std::ranges::find(controllers_->pads(), pad, &Controller::index);
    if (heard != controllers_->pads().end()) seats_.offer_to(*heard);
    reseat();
}

void Session::drop(std::size_t player) {
    const std::optional<Seat>& seat = seats_.of(player);
    if (!seat || !seats_.is_shared()) return;
    controllers_->drop(seat->controller);
    reseat();
    if (has_split_by_itself_ && seats_.count() == 1) drive_alone();
}

void Session::admit(int controller) {
    if (controller == Controller::keyboard) keep_split();
    controllers_->admit(controller);
    reseat();
}

void Session::reseat() {
    const bool had_drivers = seats_.count() > seats_.count_held();
    const std::vector<SeatChange> changes = seats_.follow(*controllers_);
    if (!seats_.is_shared()) {
        if (wants_split()) split();
    } else {
        for (const SeatChange& change : changes) apply(change);
        // An unused pad left, such as the duplicate of one that the system lists twice.
        const bool has_lost_nobody = std::ranges::any_of(changes, [](const SeatChange& change) {
            return change.kind == SeatChange::Kind::Left && !change.controller.is_used;
        });
        const int pad_seats = seats_.count() - (seats_.player_of(Controller::keyboard) ? 1 : 0);
        if (has_split_by_itself_ && has_lost_nobody && pad_seats == 1) drive_alone();
    }
    if (had_drivers && seats_.count_held() > 0 && seats_.count_held() == seats_.count()) on_deserted();
}

/// The existing car stays with its pad.
void Session::split() {
    seats_.share(*controllers_);
    has_split_by_itself_ = updates_.became_multiplayer = true;
    on_split();
    if (const std::optional<Seat>& first = seats_.of(0))
        updates_.seat_changes.push_back({SeatChange::Kind::Joined, 0, first->controller});
    for (const SeatChange& change : seats_.follow(*controllers_)) apply(change);
}

void Session::apply(const SeatChange& change) {
    updates_.seat_changes.push_back(change);
    if (change.kind == SeatChange::Kind::Joined && change.controller.index == Controller::keyboard)
        controllers_->keyboard_player = change.player;
    on_seat_change(change);
}

/// In the car of the last player, or of the last with a pad.
void Session::drive_alone() {
    const std::optional<std::size_t> keyboard = seats_.player_of(Controller::keyboard);
    std::size_t last = keyboard.value_or(0);
    for (std::size_t player = 0; player < max_seats; ++player) {
        if (seats_.of(player) && player != keyboard) last = player;
    }
    on_alone(last);
    views_ = {std::move(views_[last])};
    views_[0]->racer = 0;
    last_poses_[0] = last_poses_[last];
    seats_.keep_only(last);
    seats_.follow(*controllers_);
    has_split_by_itself_ = false;
    updates_.became_single_player = true;
}

SeatInputs Session::inputs_from(std::span<const Command> commands) const {
    SeatInputs inputs;
    for (const auto& [controller, input] : commands) {
        const bool is_lone_keyboard = !seats_.is_shared() && controller == Controller::keyboard;
        if (const std::optional<std::size_t> player = is_lone_keyboard ? 0 : seats_.player_of(controller))
            inputs[*player] = merged(inputs[*player], input);
    }
    for (std::size_t player = 0; player < max_seats; ++player) {
        const std::optional<std::size_t> racer = racer_of(player);
        if (racer && seats_.is_shared() && seats_.is_held(player)) inputs[player] = braking(round().racer(*racer)->car);
    }
    return inputs;
}

void Session::count_down_holds() {
    if (seats_.count_down()) reseat();
}

std::optional<std::size_t> Session::racer_seen_by(std::size_t player) const {
    return views_[player] ? std::optional(views_[player]->racer) : std::nullopt;
}

Colour Session::colour_of(std::size_t racer) const {
    return round().rules().has_ball ? team_colours[team_of(racer)] : liveries_[racer].colour;
}

void Session::point_camera(std::size_t player, std::optional<std::size_t> racer) {
    views_[player].reset();
    if (!racer) return;
    const Car& car = round().racer(*racer)->car;
    const ChaseCamera camera(car, round().world());
    const Shot shot = moved(camera.shot(), -car.pose().position);
    views_[player] = std::make_unique<PlayerView>(*racer, camera, shot, shot);
}

void Session::move_cameras() {
    for (std::size_t player = 0; player < max_seats; ++player) {
        PlayerView* view = views_[player].get();
        if (view == nullptr) continue;
        const Racer& racer = *round().racer(view->racer);
        const Vec3 place = racer.car.pose().position;
        if (racer.was_recovered && glm::distance(view->camera.shot().focus, place) > cut_beyond_m) {
            point_camera(player, view->racer);
            continue;
        }
        const bool is_done = round().has_ended() || racer.finished_at;
        (view->camera.*(is_done ? &ChaseCamera::circle : &ChaseCamera::follow))(racer.car, round().world());
        view->shot = moved(view->camera.shot(), -place);
    }
}

void Session::remember_poses() {
    last_poses_.resize(max_racers + round().world().venue().loose.size());
    for (std::size_t body = 0; Pose & pose : last_poses_) pose = pose_of(body++);
    for (const std::unique_ptr<PlayerView>& view : views_) {
        if (view) view->last_shot = view->shot;
    }
}

Pose Session::pose_of(std::size_t body) const {
    if (body >= max_racers) return round().world().pose_of_loose(body - max_racers);
    const Racer* racer = round().racer(body);
    return racer != nullptr ? racer->car.pose() : Pose{};
}

Pose Session::drawn_pose(std::size_t body) const {
    const Pose& last = last_poses_[body];
    const Pose pose = pose_of(body);
    return glm::distance(last.position, pose.position) > cut_beyond_m ? pose : interpolate(last, pose, blend());
}

float Session::steps_played() const { return std::max(round().steps_played() - 1 + blend(), 0.0f); }

Shot Session::shot(std::size_t player) const {
    const PlayerView& view = *views_[player];
    return moved(interpolate(view.last_shot, view.shot, blend()), car_pose(view.racer).position);
}

}  // namespace yard::rc
