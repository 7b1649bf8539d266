#include "games/rc/sim/session.h"

#include <cstdlib>

namespace yard::rc {
namespace {

/// The camera cuts, rather than glides, after a recovery that moves the car further than this.
constexpr float cut_beyond_m = 1;

Input merged(Input a, Input b) {
    const auto stronger = [](std::int8_t x, std::int8_t y) { return std::abs(x) >= std::abs(y) ? x : y; };
    return {stronger(a.steer, b.steer), stronger(a.pedal, b.pedal), a.brake || b.brake, a.recover || b.recover};
}

}  // namespace

Session::Session(const Venue& venue, Mode mode, ControllerRegistry& controllers)
    : venue_(&venue),
      last_loose_(venue.loose.size()),
      controllers_(&controllers),
      seats_(rules_of(mode).is_multiplayer) {
    begin(mode);
    if (!round_->rules().is_multiplayer) clock_.restart(PlayState::Briefing);
    updates_.became_multiplayer = round_->rules().is_multiplayer;
    reseat();
}

void Session::begin(Mode mode) {
    round_.reset();  // First, so that two worlds are never held at once.
    round_ = std::make_unique<Round>(*venue_, mode);
    const Rules& rules = round_->rules();
    for (std::size_t player = 0; player < max_players; ++player) {
        if (rules.is_multiplayer ? seats_.of(player).has_value() : player == 0) give_car(player);
    }
    recorder_ = rules.is_challenge() ? std::make_unique<Recorder>(*round_) : nullptr;
    steps_to_start_ = rules.can_end() ? countdown_steps : 0;
    if (rules.is_contest()) has_split_by_itself_ = false;
    clock_.restart();
    remember_poses();
}

void Session::play() {
    clock_.play();
    reseat();
}

void Session::pause() {
    if (!round_->has_ended()) clock_.pause();
}

void Session::on_pad_input(int pad) {
    const auto heard = std::ranges::find(controllers_->pads(), pad, &Controller::index);
    if (heard != controllers_->pads().end()) seats_.offer_to(*heard);
    reseat();
}

void Session::drop(std::size_t player) {
    const std::optional<Seat>& seat = seats_.of(player);
    if (!seat || !round_->rules().is_multiplayer) return;
    controllers_->drop(seat->controller);
    reseat();
    if (has_split_by_itself_ && seats_.count() == 1) drive_alone();
}

void Session::admit(int controller) {
    if (controller == Controller::keyboard) has_split_by_itself_ = false;
    controllers_->admit(controller);
    reseat();
}

void Session::reseat() {
    const bool had_drivers = seats_.count() > seats_.count_held();
    const std::vector<SeatChange> changes = seats_.follow(*controllers_);
    if (!round_->rules().is_multiplayer) {
        if (round_->rules().mode == Mode::Free && state() != PlayState::Briefing &&
            controllers_->admitted_pads().size() > 1)
            split();
    } else {
        for (const SeatChange& change : changes) apply(change);
        // An unused pad left, such as the duplicate of one that the system lists twice.
        const bool has_lost_nobody = std::ranges::any_of(changes, [](const SeatChange& change) {
            return change.kind == SeatChange::Kind::Left && !change.controller.is_used;
        });
        const int pad_seats = seats_.count() - (seats_.player_of(Controller::keyboard) ? 1 : 0);
        if (has_split_by_itself_ && has_lost_nobody && pad_seats == 1) drive_alone();
    }
    if (had_drivers && seats_.count_held() > 0 && seats_.count_held() == seats_.count()) pause();
}

/// Turns Free Driving into multiplayer. The existing car stays with its pad.
void Session::split() {
    round_->roam_together();
    seats_.share();
    has_split_by_itself_ = updates_.became_multiplayer = true;
    if (const std::optional<Seat>& first = seats_.of(0))
        updates_.seat_changes.push_back({SeatChange::Kind::Joined, 0, first->controller});
    for (const SeatChange& change : seats_.follow(*controllers_)) apply(change);
}

void Session::apply(const SeatChange& change) {
    updates_.seat_changes.push_back(change);
    if (change.kind == SeatChange::Kind::Joined) {
        give_car(change.player);
        if (change.controller.index == Controller::keyboard) controllers_->keyboard_player = change.player;
    } else if (change.kind == SeatChange::Kind::Left) {
        round_->remove_car(change.player);
        views_[change.player].reset();
    }
}

/// Back to Free Driving, in the car of the last player, or of the last with a pad.
void Session::drive_alone() {
    const std::optional<std::size_t> keyboard = seats_.player_of(Controller::keyboard);
    std::size_t last = keyboard.value_or(0);
    for (std::size_t player = 0; player < max_players; ++player) {
        if (seats_.of(player) && player != keyboard) last = player;
    }
    round_->roam_alone(last);
    views_ = {std::move(views_[last])};
    seats_.keep_only(last);
    seats_.follow(*controllers_);
    has_split_by_itself_ = false;
    updates_.became_single_player = true;
}

void Session::give_car(std::size_t player) {
    round_->add_car(player);
    reset_view(player);
}

void Session::reset_view(std::size_t player) {
    const Car& car = round_->racer(player)->car;
    const ChaseCamera camera(car, round_->world());
    views_[player] = std::make_unique<PlayerView>(camera, camera.shot(), car.pose());
}

Inputs Session::inputs_from(std::span<const Command> commands) const {
    Inputs inputs;
    for (const auto& [controller, input] : commands) {
        const bool is_lone_keyboard = !round_->rules().is_multiplayer && controller == Controller::keyboard;
        if (const std::optional<std::size_t> player = is_lone_keyboard ? 0 : seats_.player_of(controller))
            inputs[*player] = merged(inputs[*player], input);
    }
    return inputs;
}

int Session::advance(double elapsed_s, std::span<const Command> commands) {
    const Inputs inputs = inputs_from(commands);
    return clock_.run(elapsed_s, !round_->has_ended(), [this] { remember_poses(); }, [&] { step(inputs); });
}

void Session::step(Inputs inputs) {
    if (seats_.count_down()) reseat();
    if (steps_to_start_ > 0) {
        count_down();
        return;
    }
    for (std::size_t player = 0; player < max_players; ++player) {
        if (round_->rules().is_multiplayer && seats_.is_held(player))
            inputs[player] = braking(round_->racer(player)->car);
    }
    if (recorder_) recorder_->record(*round_, inputs[0]);
    std::ranges::copy(round_->step(inputs), std::back_inserter(updates_.events));
    move_cameras();
    if (recorder_ && round_->has_ended()) updates_.finished_run = std::exchange(recorder_, nullptr)->finish(*round_);
}

void Session::count_down() {
    if (round_->rules().is_multiplayer && seats_.count() == 0) return;
    if (steps_to_start_ % steps_per_second == 0) updates_.events.push_back({Event::Kind::Count});
    if (--steps_to_start_ == 0) updates_.events.push_back({Event::Kind::Go});
}

void Session::move_cameras() {
    for (std::size_t player = 0; player < max_players; ++player) {
        const Racer* racer = round_->racer(player);
        if (racer == nullptr) continue;
        ChaseCamera& camera = views_[player]->camera;
        if (racer->was_recovered && glm::distance(camera.shot().focus, racer->car.pose().position) > cut_beyond_m) {
            reset_view(player);
        } else if (round_->has_ended()) {
            camera.circle(racer->car, round_->world());
        } else {
            camera.follow(racer->car, round_->world());
        }
    }
}

void Session::remember_poses() {
    for (std::size_t thing = 0; Pose & pose : last_loose_) pose = round_->world().pose_of_loose(thing++);
    for (std::size_t player = 0; player < max_players; ++player) {
        if (const Racer* racer = round_->racer(player)) {
            views_[player]->last_pose = racer->car.pose();
            views_[player]->last_shot = views_[player]->camera.shot();
        }
    }
}

float Session::steps_played() const { return std::max(round_->steps_played() - 1 + clock_.blend(), 0.0f); }

Pose Session::car_pose(std::size_t player) const {
    return interpolate(views_[player]->last_pose, round_->racer(player)->car.pose(), clock_.blend());
}

Pose Session::loose_pose(std::size_t thing) const {
    return interpolate(last_loose_[thing], round_->world().pose_of_loose(thing), clock_.blend());
}

Shot Session::shot(std::size_t player) const {
    const PlayerView& view = *views_[player];
    return interpolate(view.last_shot, view.camera.shot(), clock_.blend());
}

}  // namespace yard::rc
