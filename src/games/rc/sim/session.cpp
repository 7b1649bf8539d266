#include "games/rc/sim/session.h"

#include <cstdlib>

namespace yard::rc {
namespace {

/// A recovery that moves a car further than this is a cut, and not a glide.
constexpr float cut_beyond_m = 1;

Input merged(Input a, Input b) {
    const auto stronger = [](std::int8_t x, std::int8_t y) { return std::abs(x) >= std::abs(y) ? x : y; };
    return {stronger(a.steer, b.steer), stronger(a.pedal, b.pedal), a.brake || b.brake, a.recover || b.recover};
}

}  // namespace

Session::Session(const Venue& venue, Mode mode, std::vector<Controller> pads)
    : venue_(&venue), last_loose_(venue.loose.size()), pads_(std::move(pads)) {
    begin(mode);
    if (!round_->rules().is_multiplayer) phase_ = Phase::Briefing;
    news_.became_multiplayer = round_->rules().is_multiplayer;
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
    phase_ = Phase::Playing;
    steps_since_end_ = 0;
    clock_.reset();
    remember_poses();
}

void Session::play() {
    if (phase_ == Phase::Over) return;
    phase_ = Phase::Playing;
    reseat();
}

void Session::pause() {
    const bool shows_result = round_->rules().is_challenge() && round_->has_ended();
    if (phase_ == Phase::Playing && !shows_result) phase_ = Phase::Paused;
}

void Session::set_pads(std::vector<Controller> pads) {
    pads_ = std::move(pads);
    reseat();
}

void Session::seat_keyboard(bool is_wanted) {
    is_keyboard_wanted_ = is_wanted;
    reseat();
}

void Session::reseat() {
    const bool was_multiplayer = round_->rules().is_multiplayer;
    const bool gains_players = round_->rules().mode == Mode::Free && phase_ != Phase::Briefing && pads_.size() > 1;
    if (!was_multiplayer) {
        // The one car stays with its pad for as long as that is there.
        const auto first = std::ranges::min_element(
            pads_, {}, [&](const Controller& pad) { return pad == seats_.of(0) ? -1 : pad.index; });
        seats_ = {};
        if (first != pads_.end()) seats_.follow({*first});
        if (!gains_players) return;
        round_->roam_together();
        news_.became_multiplayer = true;
        news_.seat_changes.push_back({0, *first, true});
    }
    std::vector<Controller> present = pads_;
    if (is_keyboard_wanted_) present.emplace_back();
    for (const SeatChange& change : seats_.follow(std::move(present))) {
        news_.seat_changes.push_back(change);
        if (change.is_joining) {
            give_car(change.player);
        } else {
            round_->remove_car(change.player);
            watches_[change.player].reset();
        }
    }
}

void Session::give_car(std::size_t player) {
    round_->add_car(player);
    watch_afresh(player);
}

void Session::watch_afresh(std::size_t player) {
    const Car& car = round_->racer(player)->car;
    const ChaseCamera camera(car, round_->playground());
    watches_[player] = std::make_unique<Watch>(camera, camera.shot(), car.pose());
}

bool Session::drives(int controller, std::size_t player) const {
    if (!round_->rules().is_multiplayer && controller == Controller::keyboard) return player == 0;
    return seats_.of(player).transform([](const Controller& seated) { return seated.index; }) == controller;
}

Inputs Session::inputs_from(std::span<const Command> commands) const {
    Inputs inputs;
    for (const Command& command : commands) {
        for (std::size_t player = 0; player < max_players; ++player) {
            if (drives(command.controller, player)) inputs[player] = merged(inputs[player], command.input);
        }
    }
    return inputs;
}

int Session::advance(double elapsed_s, std::span<const Command> commands) {
    if (elapsed_s > stall_s) pause();
    if (phase_ != Phase::Playing) return 0;
    const Inputs inputs = inputs_from(commands);
    return clock_.run(std::min(elapsed_s, stall_s), [this] { remember_poses(); }, [&] { step(inputs); });
}

void Session::step(const Inputs& inputs) {
    if (recorder_) recorder_->record(*round_, inputs[0]);
    std::ranges::copy(round_->step(inputs), std::back_inserter(news_.events));
    move_cameras();
    if (round_->has_ended()) wait_out_result();
}

void Session::move_cameras() {
    for (std::size_t player = 0; player < max_players; ++player) {
        const Racer* racer = round_->racer(player);
        if (racer == nullptr) continue;
        ChaseCamera& camera = watches_[player]->camera;
        if (racer->was_recovered && glm::distance(camera.shot().focus, racer->car.pose().position) > cut_beyond_m) {
            watch_afresh(player);
        } else if (round_->has_ended()) {
            camera.circle(racer->car, round_->playground());
        } else {
            camera.follow(racer->car, round_->playground());
        }
    }
}

void Session::wait_out_result() {
    if (recorder_) news_.finished_run = std::exchange(recorder_, nullptr)->finish(*round_);
    if (steps_since_end_++ < result_steps) return;
    if (round_->rules().is_multiplayer) {
        round_->roam_together();
        steps_since_end_ = 0;
    } else {
        phase_ = Phase::Over;
    }
}

void Session::remember_poses() {
    for (std::size_t thing = 0; Pose & pose : last_loose_) pose = round_->playground().pose_of_loose(thing++);
    for (std::size_t player = 0; player < max_players; ++player) {
        if (const Racer* racer = round_->racer(player)) {
            watches_[player]->last_pose = racer->car.pose();
            watches_[player]->last_shot = watches_[player]->camera.shot();
        }
    }
}

float Session::steps_played() const { return std::max(round_->steps_played() - 1 + clock_.blend(), 0.0f); }

Pose Session::car_pose(std::size_t player) const {
    return interpolate(watches_[player]->last_pose, round_->racer(player)->car.pose(), clock_.blend());
}

Pose Session::loose_pose(std::size_t thing) const {
    return interpolate(last_loose_[thing], round_->playground().pose_of_loose(thing), clock_.blend());
}

Shot Session::shot(std::size_t player) const {
    const Watch& watch = *watches_[player];
    return {glm::mix(watch.last_shot.eye, watch.camera.shot().eye, clock_.blend()),
            glm::mix(watch.last_shot.focus, watch.camera.shot().focus, clock_.blend())};
}

}  // namespace yard::rc
