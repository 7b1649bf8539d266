#include "games/rc/sim/local_session.h"

namespace yard::rc {

LocalSession::LocalSession(const Venue& venue, Mode mode, ControllerRegistry& controllers, Field* field)
    : Session(controllers, rules_of(mode).is_multiplayer), field_(field) {
    begin(venue, mode);
    if (!seats().is_shared()) clock_.restart(PlayState::Briefing);
    reseat();
}

void LocalSession::begin(const Venue& venue, Mode mode) {
    // A time trial is tried again and again, so it counts down only the last second.
    const int countdown = round_ && mode == Mode::Trial ? steps_per_second : countdown_steps;
    round_.reset();  // First, so that two worlds are never held at once.
    round_ = std::make_unique<Round>(venue, mode);
    remember_poses();
    const Rules& rules = round_->rules();
    if (field_ != nullptr) field_->begin(*round_);
    for (std::size_t racer = 0; racer < max_racers; ++racer) {
        if (rules.is_multiplayer ? racer < max_seats && seats().of(racer) : racer == 0) {
            give_car(racer);
        } else if (has_rival_for(racer)) {
            give_car_to_rival(racer);
        }
    }
    recorder_ = rules.is_challenge() ? std::make_unique<Recorder>(*round_) : nullptr;
    steps_to_start_ = rules.can_end() ? countdown : 0;
    if (rules.is_contest()) keep_split();
    clock_.restart();
}

void LocalSession::play() {
    clock_.play();
    reseat();
}

void LocalSession::pause() {
    if (!round_->has_ended()) clock_.pause();
}

int LocalSession::advance(double elapsed_s, std::span<const Command> commands) {
    return clock_.run(elapsed_s, !round_->has_ended(), [this] { remember_poses(); }, [&] { step(commands); });
}

std::optional<std::size_t> LocalSession::racer_of(std::size_t player) const {
    const Racer* racer = round_->racer(player);
    return racer != nullptr && !racer->is_rival ? std::optional(player) : std::nullopt;
}

bool LocalSession::wants_split() const {
    return round_->rules().mode == Mode::Free && state() != PlayState::Briefing &&
           controllers().admitted_pads().size() > 1;
}

void LocalSession::on_seat_change(const SeatChange& change) {
    if (change.kind == SeatChange::Kind::Joined) give_car(change.player);
    if (change.kind != SeatChange::Kind::Left) return;
    point_camera(change.player, std::nullopt);
    if (has_rival_for(change.player)) return give_car_to_rival(change.player);
    round_->remove_car(change.player);
}

void LocalSession::give_car(std::size_t player) {
    round_->enter(player, field_ != nullptr ? field_->entrant(player, false) : Entrant());
    set_livery(player, numbered_liveries()[player]);
    last_poses()[player] = pose_of(player);
    point_camera(player, player);
}

void LocalSession::give_car_to_rival(std::size_t racer) {
    round_->enter(racer, field_->entrant(racer, true));
    set_livery(racer, field_->rival_livery(racer));
    last_poses()[racer] = pose_of(racer);
}

void LocalSession::step(std::span<const Command> commands) {
    count_down_holds();
    if (steps_to_start_ > 0) {
        count_down();
        return;
    }
    Inputs inputs;
    std::ranges::copy(inputs_from(commands), inputs.begin());
    for (std::size_t racer = 0; has_rival_for(racer); ++racer) {
        if (round_->racer(racer)->is_rival) inputs[racer] = field_->drive(*round_, racer);
    }
    if (recorder_) recorder_->record(*round_, inputs[0]);
    std::ranges::copy(round_->step(inputs), std::back_inserter(updates().events));
    move_cameras();
    if (recorder_ && round_->has_ended()) updates().finished_run = std::exchange(recorder_, nullptr)->finish(*round_);
}

void LocalSession::count_down() {
    if (seats().is_shared() && seats().count() == 0) return;
    if (steps_to_start_ % steps_per_second == 0) updates().events.push_back({Event::Kind::Count});
    if (--steps_to_start_ == 0) updates().events.push_back({Event::Kind::Go});
}

}  // namespace yard::rc
