#include "games/rc/sim/round.h"

#include <utility>

#include "games/rc/sim/pitch/kick.h"

namespace yard::rc {
namespace {

using enum Event::Kind;

constexpr float checkpoint_reach_m = 3;
constexpr float prize_reach_m = 1;
constexpr float bay_reach_m = 1;
constexpr float start_clearance_m = 0.55f;

}  // namespace

Input braking(const Car& car) {
    return Input::from_shares(std::abs(car.forward_mps()) > 0.3f ? -car.forward_mps() * 10 : 0, 0);
}

Round::Round(const Venue& venue, Mode mode, Role role)
    : rules_(rules_of(mode)), role_(role), world_(venue, role != Role::Offline), taken_(venue.prizes.size()) {
    if (rules_.clock_s > 0) ends_at_ = (rules_.clock_s + rules_.grace_s) * steps_per_second;
    if (rules_.has_rivals) rules_.laps = venue.circuit->laps();
}

void Round::add_car(std::size_t index, const Entrant& entrant) {
    remove_car(index);
    racers_[index] = std::make_unique<Racer>(world_, clear_start(entrant.start.value_or(index)), entrant);
}

void Round::enter(std::size_t index, const Entrant& entrant) {
    if (!racers_[index] || !rules_.has_rivals || steps_played_ == 0) return add_car(index, entrant);
    racers_[index]->is_rival = entrant.is_rival;
}

/// Its own place if that is clear, or else the next that is. If toys have buried them all, it drops in from above.
Pose Round::clear_start(std::size_t index) const {
    const Venue& venue = world_.venue();
    const auto is_clear = [&](Vec3 spot) {
        for (const auto& racer : racers_) {
            if (racer && glm::distance(racer->car.pose().position, spot) < start_clearance_m) return false;
        }
        for (std::size_t thing = 0; thing < venue.loose.size(); ++thing) {
            if (!chassis::has_room(spot, world_.pose_of_loose(thing).position, venue.loose[thing].size)) return false;
        }
        return true;
    };
    // On a pitch, every other place is the other team's.
    for (std::size_t tried = 0; tried < max_racers; tried += rules_.has_ball ? 2 : 1) {
        const Pose& start = venue.starts[(index + tried) % max_racers];
        if (is_clear(start.position)) return start;
    }
    return venue.starts[index] * Pose{y_axis * 2.0f};
}

void Round::roam_alone(std::size_t index) {
    rules_ = rules_of(Mode::Free);
    racers_ = {std::move(racers_[index])};
}

std::span<const Event> Round::step(const Inputs& inputs) {
    events_.clear();
    Inputs taken;
    for (std::size_t index = 0; index < max_racers; ++index) {
        Racer* racer = racers_[index].get();
        if (racer == nullptr) continue;
        taken[index] = is_driving(*racer) ? inputs[index] : braking(racer->car);
        racer->car.drive(taken[index]);
    }
    step_world();
    for (std::size_t index = 0; index < max_racers; ++index) {
        if (racers_[index]) follow_car(index, taken[index]);
    }
    if (is_live() && rules_.has_prizes) collect_prizes();
    // With nobody there, a contest waits.
    if (is_live() && std::ranges::any_of(racers_, [](const auto& racer) { return racer != nullptr; })) run_clock();
    return events_;
}

void Round::step_world() {
    if (!rules_.has_ball) return world_.step();
    std::vector<Pose> cars;
    for (const std::unique_ptr<Racer>& racer : racers_) {
        if (racer) cars.push_back(racer->car.pose());
    }
    step_with_kicks(world_, cars);
}

Tally Round::tally() const {
    Tally tally{{}, taken_, scoreline_, ends_at_, has_ended_, winner_};
    for (std::size_t index = 0; index < max_racers; ++index) {
        if (racers_[index]) tally.racers[index] = static_cast<const Progress&>(*racers_[index]);
    }
    return tally;
}

void Round::restore(const Tally& tally, int steps_played) {
    for (std::size_t index = 0; index < max_racers; ++index) {
        if (racers_[index]) static_cast<Progress&>(*racers_[index]) = tally.racers[index];
    }
    taken_ = tally.taken;
    scoreline_ = tally.scoreline;
    ends_at_ = tally.ends_at;
    has_ended_ = tally.has_ended;
    winner_ = tally.winner;
    steps_played_ = steps_played;
}

void Round::follow_car(std::size_t index, Input input) {
    Racer& racer = *racers_[index];
    if (const std::optional<Impact> impact = racer.car.settle()) {
        events_.push_back({static_cast<Event::Kind>(impact->kind), index, impact->speed_mps, impact->point});
    }
    const Circuit::Incident incident = follow_course(index, input);
    if (incident == Circuit::Incident::Recovered) {
        racer.was_recovered = true;
        events_.push_back({Recovered, index, 0, racer.car.pose().position});
    }
    const std::optional<Jump> jump = racer.jump.follow(racer.car);
    if (jump && !racer.was_recovered && is_live() && rules_.scores_stunts && jump->points() > 0) {
        racer.score += jump->points();
        events_.push_back({Stunt, index, static_cast<float>(jump->points()), racer.car.pose().position, jump->name()});
    }
    if (racer.car.wheels_on_ground() > 0) racer.was_recovered = false;
    if (is_live() && has_reached_checkpoint(racer, incident)) pass_checkpoint(index);
    find_bay(index);
}

Circuit::Incident Round::follow_course(std::size_t index, Input input) {
    if (const Circuit* circuit = world_.venue().circuit.get()) return circuit->follow(*this, index, input.recover);
    Racer& racer = *racers_[index];
    return racer.recovery.update(racer.car, world_, input.recover) ? Circuit::Incident::Recovered
                                                                   : Circuit::Incident::None;
}

bool Round::has_reached_checkpoint(const Racer& racer, Circuit::Incident incident) const {
    if (world_.venue().circuit) return incident == Circuit::Incident::Checkpoint;
    const std::optional<Vec3> star = next_checkpoint(racer);
    return star && glm::distance(*star, racer.car.pose().position) <= checkpoint_reach_m;
}

void Round::find_bay(std::size_t index) {
    Racer& racer = *racers_[index];
    const std::optional<Vec3>& bay = world_.venue().bay;
    if (racer.has_found_bay || !bay || glm::distance(*bay, racer.car.pose().position) > bay_reach_m) return;
    racer.has_found_bay = true;
    events_.push_back({Bay, index, 0, *bay});
}

void Round::pass_checkpoint(std::size_t index) {
    Racer& racer = *racers_[index];
    const std::optional<Vec3> star = next_checkpoint(racer);
    if (!star) return;
    const int laps_before = laps_done(racer);
    ++racer.checkpoints;
    racer.checkpoint_at = steps_played_ + 1;
    racer.score += rules_.checkpoint_points;
    if (ends_at_) *ends_at_ += rules_.checkpoint_s * steps_per_second;
    events_.push_back({laps_done(racer) > laps_before ? Lap : Checkpoint, index, 0, *star});
}

/// Of two cars that reach a prize in one step, the nearer has it.
void Round::collect_prizes() {
    for (std::size_t prize = 0; prize < taken_.size(); ++prize) {
        if (taken_[prize]) continue;
        const Vec3 place = world_.venue().prizes[prize];
        std::optional<std::size_t> taker;
        float nearest_m = prize_reach_m;
        for (std::size_t index = 0; index < max_racers; ++index) {
            const float gap_m = racers_[index] ? glm::distance(racers_[index]->car.pose().position, place) : nearest_m;
            if (gap_m >= nearest_m) continue;
            nearest_m = gap_m;
            taker = index;
        }
        if (!taker) continue;
        taken_[prize] = true;
        racers_[*taker]->score += prize_points;
        events_.push_back({Prize, taker, prize_points, place});
    }
}

void Round::run_clock() {
    ++steps_played_;
    if (is_short_of_time() && steps_left() > 0 && steps_left() % steps_per_second == 0) events_.push_back({Alarm});
    if (rules_.has_ball) play_football();
    if (role_ == Role::Client) return;
    note_finishers();
    if (!is_over()) return;
    has_ended_ = true;
    winner_ = leader();
    events_.push_back(winner_ ? Event{Won, winner_, 0, racers_[*winner_]->car.pose().position} : Event{Lost});
}

void Round::play_football() {
    if (steps_played_ == scoreline_.line_up_at()) line_up();
    if (steps_played_ == scoreline_.kick_off_at) events_.push_back({Go});
    if (steps_played_ < scoreline_.kick_off_at || role_ == Role::Client) return;
    const Vec3 ball = world_.pose_of_loose(0).position;
    for (std::size_t team = 0; team < scoreline_.goals.size(); ++team) {
        const Bounds& goal = world_.venue().goals[1 - team];
        if (ball != glm::clamp(ball, goal.min, goal.max)) continue;
        scoreline_.add_goal(team, steps_played_);
        events_.push_back({Goal, {}, static_cast<float>(team), ball});
    }
}

void Round::line_up() {
    const Venue& venue = world_.venue();
    world_.restore_loose(0, {.pose = venue.loose[0].pose});
    for (std::size_t index = 0; index < max_racers; ++index) {
        if (!racers_[index]) continue;
        racers_[index]->car.place(venue.starts[index] * Pose{y_axis * chassis::ride_height_m});
        racers_[index]->was_recovered = true;
    }
}

void Round::note_finishers() {
    for (const std::unique_ptr<Racer>& racer : racers_) {
        if (!racer || racer->finished_at || !has_met_target(*racer)) continue;
        racer->finished_at = steps_played_;
        if (waits_for_all() && !racer->is_rival && !ends_at_) ends_at_ = steps_played_ + last_call_steps;
    }
}

bool Round::is_over() const {
    if (is_out_of_time() || scoreline_.is_decided()) return true;
    if (rules_.is_contest() && rules_.has_prizes) return !std::ranges::contains(taken_, false);
    const auto is_awaited = [](const auto& racer) { return racer && !racer->is_rival && !racer->finished_at; };
    if (waits_for_all() && std::ranges::any_of(racers_, is_awaited)) return false;
    return std::ranges::any_of(racers_, [](const auto& racer) { return racer && racer->finished_at; });
}

/// Of a round that is over.
std::optional<std::size_t> Round::leader() const {
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < max_racers; ++index) {
        const Racer* racer = racers_[index].get();
        if (racer == nullptr || place_of(index) > 1) continue;
        if (rules_.has_ball && scoreline_.leading_team() == team_of(index)) return index;
        const bool has_claim = racer->finished_at || (rules_.is_contest() && racer->score > 0);
        if (!has_claim) continue;
        if (found) return std::nullopt;
        found = index;
    }
    return found;
}

bool Round::has_met_target(const Racer& racer) const {
    const bool has_target = rules_.laps > 0 || rules_.points > 0;
    return has_target && laps_done(racer) >= rules_.laps && racer.score >= rules_.points;
}

bool Round::is_driving(const Racer& racer) const {
    return is_live() && !has_met_target(racer) && !scoreline_.is_lining_up(steps_played_);
}

int Round::laps_done(const Racer& racer) const {
    return rules_.laps == 0 ? 0 : racer.checkpoints / static_cast<int>(world_.venue().checkpoints.size());
}

std::optional<Vec3> Round::next_checkpoint(const Racer& racer) const {
    const std::vector<Vec3>& checkpoints = world_.venue().checkpoints;
    if (has_ended_ || laps_done(racer) >= rules_.laps) return std::nullopt;
    return checkpoints[racer.checkpoints % checkpoints.size()];
}

float Round::progress_of(std::size_t index) const {
    const Racer& racer = *racers_[index];
    if (rules_.has_ball) return static_cast<float>(scoreline_.goals[team_of(index)]);
    if (rules_.laps == 0) return static_cast<float>(racer.score);
    constexpr float beyond_any_gap_m = 1000;
    constexpr int beyond_any_race = 1 << 23;  // Less any step of play, it is still exact as a float.
    if (racer.finished_at) return static_cast<float>(beyond_any_race - *racer.finished_at);
    // Online, each screen has the cars in slightly different places, and they roll on after the end.
    if (has_ended_ && role_ != Role::Offline) return racer.checkpoints * beyond_any_gap_m;
    if (world_.venue().circuit) return racer.progress_m();
    const std::vector<Vec3>& checkpoints = world_.venue().checkpoints;
    return racer.checkpoints * beyond_any_gap_m -
           glm::distance(checkpoints[racer.checkpoints % checkpoints.size()], racer.car.pose().position);
}

int Round::place_of(std::size_t index) const {
    int place = 1;
    for (std::size_t other = 0; other < max_racers; ++other) {
        if (racers_[other] && progress_of(other) > progress_of(index)) ++place;
    }
    return place;
}

}  // namespace yard::rc
