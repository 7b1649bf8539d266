#include "games/rc/net/prediction.h"

namespace yard::rc {
namespace {

/// Between two frames. Older ones are of no use, as after a spell in the background.
constexpr std::size_t snapshots_kept = 4;
/// A like event within this many steps is the same one, which a correction has moved.
constexpr std::uint32_t same_event_steps = 15;
constexpr std::size_t announcements_kept = 64;

bool is_same_place(const Pose& a, const Pose& b) {
    constexpr Vec3 corner(0.1f, 0.2f, 0.3f);
    return glm::distance(a.to_world(corner), b.to_world(corner)) < 1e-4f;
}

/// Run again from just after a crash, the touch that is left of it is taken for a fresh knock.
bool repeats(Event::Kind kind, Event::Kind earlier) {
    return kind == earlier || (kind == Event::Kind::Knock && earlier == Event::Kind::Crash);
}

}  // namespace

Prediction::Prediction(const Venue& venue, Mode mode, const Entrant& car)
    : round_(venue, mode, Round::Role::Client), car_(car) {
    restart();
}

void Prediction::restart() {
    step_ = own_inputs_from_ = 0;
    frames_.clear();
    own_inputs_.clear();
    announced_.clear();
    snapshots_.clear();
    tally_.reset();
    rests_.clear();
    for (const LooseThing& toy : round_.world().venue().loose) rests_.emplace_back(toy.pose);
}

bool Prediction::receive(Lineup lineup) {
    lineup_ = std::move(lineup);
    return true;
}

bool Prediction::receive(Tally tally) {
    if (tally.taken.size() != round_.world().venue().prizes.size()) return false;
    for (std::size_t team = 0; tally_ && round_.rules().has_ball && team < team_names.size(); ++team) {
        if (tally.scoreline.goals[team] > tally_->scoreline.goals[team])
            events_.push_back(
                {Event::Kind::Goal, {}, static_cast<float>(team), round_.world().pose_of_loose(0).position});
    }
    if (tally_ && !tally_->has_ended && tally.has_ended) {
        const Racer* winner = tally.winner ? round_.racer(*tally.winner) : nullptr;
        events_.push_back(winner != nullptr ? Event{Event::Kind::Won, tally.winner, 0, winner->car.pose().position}
                                            : Event{Event::Kind::Lost});
    }
    tally_ = std::move(tally);
    return true;
}

bool Prediction::receive(const ToyChanges& changes) {
    for (const std::uint32_t toy : changes.moved) {
        if (toy >= rests_.size()) return false;
        rests_[toy].reset();
    }
    for (const auto& [toy, pose] : changes.rested) {
        if (toy >= rests_.size()) return false;
        rests_[toy] = unpack(pose);
    }
    return true;
}

bool Prediction::receive(Snapshot snapshot) {
    if (std::ranges::any_of(snapshot.toys, [&](const auto& entry) { return entry.toy >= rests_.size(); })) return false;
    snapshots_.push_back(std::move(snapshot));
    while (snapshots_.back().step - snapshots_.front().step >= snapshots_kept * steps_per_snapshot ||
           snapshots_.size() > snapshots_kept)
        snapshots_.pop_front();
    return true;
}

void Prediction::predict(const OwnInputs& own) {
    if (own_inputs_from_ + own_inputs_.size() != step_) {
        own_inputs_.clear();
        own_inputs_from_ = step_;
    }
    own_inputs_.push_back(own);
    run_step();
}

void Prediction::reconcile() {
    if (snapshots_.empty()) return;
    const std::uint32_t present = step_;
    rewind(snapshots_.front().step);
    for (const Snapshot& snapshot : std::exchange(snapshots_, {})) {
        while (step_ < snapshot.step) run_step();
        apply(snapshot);
    }
    std::erase_if(frames_, [this](const Frame& frame) { return frame.step <= step_; });
    for (; !own_inputs_.empty() && own_inputs_from_ < step_; ++own_inputs_from_) own_inputs_.pop_front();
    while (step_ < present) run_step();
}

void Prediction::run_step() {
    Inputs inputs = expected_inputs_;
    if (const std::uint32_t index = step_ - own_inputs_from_; index < own_inputs_.size()) {
        for (std::size_t racer = 0; racer < max_racers; ++racer)
            inputs[racer] = own_inputs_[index][racer].value_or(inputs[racer]);
    }
    if (step_ >= lineup_.start_step.value_or(UINT32_MAX)) {
        for (const Event& event : round_.step(inputs)) announce(event);
    }
    if (++step_ % steps_per_snapshot != 0) return;
    round_off(round_);
    remember();
}

void Prediction::remember() {
    const auto known = std::ranges::find(frames_, step_, &Frame::step);
    Frame& frame = known != frames_.end() ? *known : frames_.emplace_back(step_);
    for (std::size_t index = 0; index < max_racers; ++index) {
        const Racer* racer = round_.racer(index);
        frame.racers[index] = racer != nullptr
                                  ? std::optional(RacerState{racer->car.state(), racer->recovery, racer->place})
                                  : std::nullopt;
    }
    frame.toys.resize(rests_.size());
    for (std::size_t toy = 0; physics::BodyState & state : frame.toys) state = round_.world().state_of_loose(toy++);
}

/// With no frame for it, as on joining, whatever the snapshot leaves out stays as it is.
void Prediction::rewind(std::uint32_t step) {
    step_ = step;
    const auto frame = std::ranges::find(frames_, step, &Frame::step);
    if (frame == frames_.end()) return;
    for (std::size_t toy = 0; toy < rests_.size(); ++toy) {
        if (!rests_[toy]) restore_toy(toy, frame->toys[toy]);
    }
    for (std::size_t index = 0; const std::optional<RacerState>& state : frame->racers) {
        Racer* racer = round_.racer(index++);
        if (racer == nullptr || !state) continue;
        racer->car.restore(state->car);
        racer->recovery = state->recovery;
        racer->place = state->place;
    }
}

void Prediction::apply(const Snapshot& snapshot) {
    for (const auto& [toy, body] : snapshot.toys) restore_toy(toy, unpack(body));
    for (std::size_t toy = 0; const std::optional<Pose>& rest : rests_) {
        if (rest) restore_toy(toy, {.pose = *rest, .is_asleep = true});
        ++toy;
    }
    for (std::size_t index = 0; index < max_racers; ++index) {
        const std::optional<Snapshot::CarEntry>& entry = snapshot.cars[index];
        const std::optional<Driver>& driver = lineup_.drivers[index];
        if (!driver) round_.remove_car(index);
        if (!driver || !entry) continue;
        if (round_.racer(index) == nullptr) round_.add_car(index, car_);
        round_.racer(index)->is_rival = driver->is_rival();
        unpack(entry->car, round_.racer(index)->car);
        expected_inputs_[index] = entry->input;
    }
    if (tally_) round_.restore(*tally_, static_cast<int>(snapshot.steps_played));
}

void Prediction::restore_toy(std::size_t toy, const physics::BodyState& state) {
    VenueWorld& world = round_.world();
    if (state.is_asleep && world.is_loose_asleep(toy) && is_same_place(state.pose, world.pose_of_loose(toy))) return;
    world.restore_loose(toy, state);
}

void Prediction::announce(const Event& event) {
    const bool is_known = std::ranges::any_of(announced_, [&](const Announcement& earlier) {
        return repeats(event.kind, earlier.event.kind) && earlier.event.racer == event.racer &&
               std::max(earlier.step, step_) - std::min(earlier.step, step_) <= same_event_steps;
    });
    if (is_known) return;
    events_.push_back(event);
    announced_.push_back({step_, event});
    if (announced_.size() > announcements_kept) announced_.pop_front();
}

}  // namespace yard::rc
