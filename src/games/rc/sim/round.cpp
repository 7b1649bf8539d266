#include "games/rc/sim/round.h"

#include <utility>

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

Round::Round(const Venue& venue, Mode mode)
    : rules_(&rules_of(mode)),
      world_(venue),
      taken_(venue.prizes.size()),
      steps_left_((rules_->clock_s + rules_->grace_s) * steps_per_second) {}

void Round::add_car(std::size_t player) {
    remove_car(player);
    racers_[player] = std::make_unique<Racer>(world_, clear_start(player));
}

/// Its own place if that is clear, or else the next that is. If toys have buried them all, it drops in from above.
Pose Round::clear_start(std::size_t player) const {
    const Venue& venue = world_.venue();
    const auto is_clear = [&](Vec3 spot) {
        for (const auto& racer : racers_) {
            if (racer && glm::distance(racer->car.pose().position, spot) < start_clearance_m) return false;
        }
        for (std::size_t thing = 0; thing < venue.loose.size(); ++thing) {
            const float reach_m = (glm::length(venue.loose[thing].size) + chassis::body_size.z) / 2;
            if (glm::distance(world_.pose_of_loose(thing).position, spot) < reach_m) return false;
        }
        return true;
    };
    for (std::size_t tried = 0; tried < max_players; ++tried) {
        const Pose& start = venue.starts[(player + tried) % max_players];
        if (is_clear(start.position)) return start;
    }
    return venue.starts[player] * Pose{y_axis * 2.0f};
}

void Round::roam_alone(std::size_t player) {
    rules_ = &rules_of(Mode::Free);
    racers_ = {std::move(racers_[player])};
}

std::span<const Event> Round::step(const Inputs& inputs) {
    events_.clear();
    for (std::size_t player = 0; player < max_players; ++player) {
        if (Racer* racer = racers_[player].get()) racer->car.drive(is_live() ? inputs[player] : braking(racer->car));
    }
    world_.step();
    for (std::size_t player = 0; player < max_players; ++player) {
        if (racers_[player]) follow_car(player, is_live() ? inputs[player] : Input{});
    }
    if (is_live() && rules_->has_prizes) collect_prizes();
    // With nobody there, a contest waits.
    if (!has_ended_ && std::ranges::any_of(racers_, [](const auto& racer) { return racer != nullptr; })) run_clock();
    return events_;
}

void Round::follow_car(std::size_t player, Input input) {
    Racer& racer = *racers_[player];
    if (const std::optional<Impact> impact = racer.car.settle()) {
        events_.push_back({static_cast<Event::Kind>(impact->kind), player, impact->speed_mps, impact->point});
    }
    if (racer.recovery.update(racer.car, world_, input.recover)) {
        racer.was_recovered = true;
        events_.push_back({Recovered, player, 0, racer.car.pose().position});
    }
    const std::optional<Jump> jump = racer.jump.follow(racer.car);
    if (jump && !racer.was_recovered && is_live() && rules_->scores_stunts && jump->points() > 0) {
        racer.score += jump->points();
        events_.push_back({Stunt, player, static_cast<float>(jump->points()), racer.car.pose().position, jump->name()});
    }
    if (racer.car.wheels_on_ground() > 0) racer.was_recovered = false;
    if (is_live()) pass_checkpoint(player);
    find_bay(player);
}

void Round::find_bay(std::size_t player) {
    Racer& racer = *racers_[player];
    const std::optional<Vec3>& bay = world_.venue().bay;
    if (racer.has_found_bay || !bay || glm::distance(*bay, racer.car.pose().position) > bay_reach_m) return;
    racer.has_found_bay = true;
    events_.push_back({Bay, player, 0, *bay});
}

void Round::pass_checkpoint(std::size_t player) {
    Racer& racer = *racers_[player];
    const std::optional<Vec3> star = next_checkpoint(racer);
    if (!star || glm::distance(*star, racer.car.pose().position) > checkpoint_reach_m) return;
    const int laps_before = laps_done(racer);
    ++racer.checkpoints;
    racer.score += rules_->checkpoint_points;
    steps_left_ += rules_->checkpoint_s * steps_per_second;
    events_.push_back({laps_done(racer) > laps_before ? Lap : Checkpoint, player, 0, *star});
}

/// Of two cars that reach a prize in one step, the nearer has it.
void Round::collect_prizes() {
    for (std::size_t prize = 0; prize < taken_.size(); ++prize) {
        if (taken_[prize]) continue;
        const Vec3 place = world_.venue().prizes[prize];
        std::optional<std::size_t> taker;
        float nearest_m = prize_reach_m;
        for (std::size_t player = 0; player < max_players; ++player) {
            const float gap_m =
                racers_[player] ? glm::distance(racers_[player]->car.pose().position, place) : nearest_m;
            if (gap_m >= nearest_m) continue;
            nearest_m = gap_m;
            taker = player;
        }
        if (!taker) continue;
        taken_[prize] = true;
        racers_[*taker]->score += prize_points;
        events_.push_back({Prize, *taker, prize_points, place});
    }
}

void Round::run_clock() {
    ++steps_played_;
    if (rules_->clock_s > 0) --steps_left_;
    if (is_short_of_time() && steps_left_ > 0 && steps_left_ % steps_per_second == 0) events_.push_back({Alarm});
    judge();
}

void Round::judge() {
    std::vector<std::size_t> leaders;
    const bool has_target = rules_->laps > 0 || rules_->points > 0;
    const bool is_out_of_time = rules_->clock_s > 0 && steps_left_ == 0;
    const bool is_hunt_over =
        rules_->is_contest() && !has_target && (is_out_of_time || !std::ranges::contains(taken_, false));
    for (std::size_t player = 0; player < max_players; ++player) {
        const Racer* racer = racers_[player].get();
        if (racer == nullptr) continue;
        const bool has_finished = has_target && laps_done(*racer) >= rules_->laps && racer->score >= rules_->points;
        if (has_finished || (is_hunt_over && racer->score > 0 && place_of(*racer) == 1)) leaders.push_back(player);
    }
    if (leaders.empty() && !is_out_of_time && !is_hunt_over) return;
    end(leaders.size() == 1 ? std::optional(leaders.front()) : std::nullopt);
}

void Round::end(std::optional<std::size_t> winner) {
    has_ended_ = true;
    winner_ = winner;
    events_.push_back(winner ? Event{Won, *winner, 0, racers_[*winner]->car.pose().position} : Event{Lost});
}

int Round::laps_done(const Racer& racer) const {
    return rules_->laps == 0 ? 0 : racer.checkpoints / static_cast<int>(world_.venue().checkpoints.size());
}

std::optional<Vec3> Round::next_checkpoint(const Racer& racer) const {
    const std::vector<Vec3>& checkpoints = world_.venue().checkpoints;
    if (has_ended_ || laps_done(racer) >= rules_->laps) return std::nullopt;
    return checkpoints[racer.checkpoints % checkpoints.size()];
}

float Round::progress_of(const Racer& racer) const {
    if (rules_->laps == 0) return static_cast<float>(racer.score);
    const std::vector<Vec3>& checkpoints = world_.venue().checkpoints;
    constexpr float beyond_any_gap_m = 1000;
    return racer.checkpoints * beyond_any_gap_m -
           glm::distance(checkpoints[racer.checkpoints % checkpoints.size()], racer.car.pose().position);
}

int Round::place_of(const Racer& racer) const {
    return 1 + static_cast<int>(std::ranges::count_if(
                   racers_, [&](const auto& other) { return other && progress_of(*other) > progress_of(racer); }));
}

}  // namespace yard::rc
