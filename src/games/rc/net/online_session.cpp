#include "games/rc/net/online_session.h"

#include <climits>
#include <tuple>

#include "engine/net/input_queue.h"

namespace yard::rc {
namespace {

/// With nothing heard for so long, it stands still and waits.
constexpr std::uint32_t max_lead_steps = net::max_lead_ticks * steps_per_tick;

}  // namespace

OnlineSession::OnlineSession(const Venue& venue, Mode mode, ControllerRegistry& controllers, const Entrant& car)
    : Session(controllers, /*is_shared=*/false), prediction_(venue, mode, car) {
    remember_poses();
    corrections_.resize(last_poses().size());
    reseat();
}

bool OnlineSession::receive(std::string_view bytes) {
    std::optional<ServerMessage> message = decode_server_message(bytes);
    return message && std::visit([this](auto& content) { return handle(std::move(content)); }, *message);
}

bool OnlineSession::handle(const Welcome& welcome) {
    member_ = welcome.you;
    prediction_.restart();
    clock_ = {};
    newest_step_.reset();
    is_in_step_ = false;
    outgoing_.clear();
    return true;
}

bool OnlineSession::handle(const Delays& delays) {
    delays_ = delays;
    return true;
}

bool OnlineSession::handle(Snapshot snapshot) {
    if (snapshot.step < newest_step_) return false;
    const std::uint32_t step = snapshot.step;
    const std::uint32_t heard_tick = snapshot.heard_tick;
    const bool had_news = prediction_.has_news();
    if (!prediction_.receive(std::move(snapshot))) return false;
    newest_step_ = step;
    // Once a frame, or a long one would be counted many times over.
    if (!had_news) clock_.note_heard(heard_tick, step / steps_per_tick);
    return true;
}

int OnlineSession::advance(double elapsed_s, std::span<const Command> commands) {
    if (!newest_step_) return 0;
    const std::uint32_t newest = *newest_step_;
    clock_.advance(is_in_step_ ? elapsed_s : 0);
    clock_.keep_ahead_of(1.0 * (newest + 1) / steps_per_tick);
    const double present = std::min<double>(clock_.tick() * steps_per_tick, newest + max_lead_steps);
    if (!is_in_step_ || present - prediction_.step() > max_lead_steps) cut_to_present();

    const int steps = std::max(static_cast<int>(present) - static_cast<int>(prediction_.step()), 0);
    for (int due = steps; due > 0; --due) {
        if (due == 1) remember_poses();
        step(commands, present);
    }
    blend_ = std::clamp(static_cast<float>(present - prediction_.step()), 0.0f, 1.0f);
    if (prediction_.has_news()) correct();
    for (net::Correction& correction : corrections_) correction.advance(static_cast<float>(elapsed_s));
    assign_views();
    std::ranges::copy(prediction_.take_events(), std::back_inserter(updates().events));
    return steps;
}

/// On joining, and after a spell in the background, whose backlog is not played.
void OnlineSession::cut_to_present() {
    is_in_step_ = true;
    prediction_.reconcile();
    std::ignore = prediction_.take_events();
    std::ranges::fill(corrections_, net::Correction());
    for (std::size_t player = 0; player < max_seats; ++player) point_camera(player, std::nullopt);
    assign_views();
    remember_poses();
}

void OnlineSession::step(std::span<const Command> commands, double present) {
    count_down_holds();
    const int to_start = steps_to_start();
    if (to_start > 0 && to_start <= countdown_steps && to_start % steps_per_second == 0)
        updates().events.push_back({Event::Kind::Count});
    if (to_start == 1) updates().events.push_back({Event::Kind::Go});

    OwnInputs own;
    for (std::size_t player = 0; Input input : inputs_from(commands)) {
        if (const std::optional<std::size_t> racer = racer_of(player)) {
            if (state_ == PlayState::Paused) input = braking(round().racer(*racer)->car);
            own[*racer] = input;
        }
        tick_inputs_[player++][prediction_.step() % steps_per_tick] = input;
    }
    prediction_.predict(own);
    move_cameras();
    if (prediction_.step() % steps_per_tick == 0) send_controls(present);
}

void OnlineSession::send_controls(double present) {
    const std::uint32_t end = prediction_.step() / steps_per_tick;
    Controls controls{.tick = end - 1, .seen_tick = newest_step_.value_or(0) / steps_per_tick};
    for (std::size_t player = 0; player < max_seats; ++player) {
        if (is_seated(player)) controls.seats[player] = tick_inputs_[player];
        if (const std::optional<std::size_t> racer = racer_seen_by(player)) controls.viewed |= 1U << *racer;
    }
    outgoing_.push_back(encode(controls));
    clock_.note_sent(end, present / steps_per_tick - end);
}

/// Nothing is drawn anywhere else for it: the difference goes into each body's correction.
void OnlineSession::correct() {
    std::vector<std::optional<Pose>> predicted(corrections_.size());
    for (std::size_t body = 0; body < predicted.size(); ++body) {
        if (body >= max_racers || round().racer(body) != nullptr) predicted[body] = pose_of(body);
    }
    prediction_.reconcile();
    for (std::size_t body = 0; const std::optional<Pose>& before : predicted) {
        const Pose after = pose_of(body);
        Pose& last = last_poses()[body];
        if (!before) {
            last = after;
            corrections_[body] = {};
        } else if (before->position != after.position || before->rotation != after.rotation) {
            last = net::shifted(last, *before, after);
            corrections_[body].add(*before, after);
        }
        ++body;
    }
}

void OnlineSession::assign_views() {
    for (std::size_t racer = 0; const std::optional<Driver>& driver : prediction_.lineup().drivers) {
        if (driver) set_livery(racer, driver->livery);
        ++racer;
    }
    for (std::size_t player = 0; player < max_seats; ++player) {
        if (is_racing(player)) watched_[player].reset();
        std::optional<std::size_t> racer;
        if (is_seated(player) || (player == 0 && seats().count() == 0))
            racer = car_from(watched_[player].value_or(racer_of(player).value_or(0)));
        if (racer != racer_seen_by(player)) point_camera(player, racer);
    }
}

bool OnlineSession::can_watch() const {
    for (std::size_t player = 0; player < max_seats; ++player) {
        if (racer_seen_by(player) && !is_racing(player)) return true;
    }
    return false;
}

void OnlineSession::watch_next() {
    for (std::size_t player = 0; player < max_seats; ++player) {
        const std::optional<std::size_t> seen = racer_seen_by(player);
        if (seen && !is_racing(player)) watched_[player] = car_from(*seen + 1);
    }
}

int OnlineSession::steps_to_start() const {
    const std::optional<std::uint32_t> start = prediction_.lineup().start_step;
    return start && is_in_step_ ? static_cast<int>(std::max(*start, prediction_.step()) - prediction_.step()) : INT_MAX;
}

std::optional<std::size_t> OnlineSession::racer_of(std::size_t player) const {
    for (std::size_t racer = 0; const std::optional<Driver>& driver : prediction_.lineup().drivers) {
        if (driver && driver->player == player && is_own(racer) && round().racer(racer) != nullptr) return racer;
        ++racer;
    }
    return std::nullopt;
}

bool OnlineSession::is_own(std::size_t racer) const {
    const std::optional<Driver>& driver = prediction_.lineup().drivers[racer];
    return driver && driver->member == member_;
}

std::optional<int> OnlineSession::delay_ms(std::size_t racer) const {
    return delays_.ticks[racer].transform(
        [](std::uint32_t ticks) { return static_cast<int>(ticks) * 1000 / net::ticks_per_second; });
}

Pose OnlineSession::drawn_pose(std::size_t body) const {
    return corrections_[body].applied_to(Session::drawn_pose(body));
}

bool OnlineSession::wants_split() const {
    return controllers().keyboard_player || controllers().admitted_pads().size() > 1;
}

bool OnlineSession::is_seated(std::size_t player) const {
    return seats().is_shared() ? seats().of(player).has_value() : player == 0;
}

bool OnlineSession::is_racing(std::size_t player) const {
    const std::optional<std::size_t> racer = racer_of(player);
    return racer && !round().racer(*racer)->finished_at;
}

std::optional<std::size_t> OnlineSession::car_from(std::size_t racer) const {
    for (std::size_t tried = 0; tried < max_racers; ++tried) {
        if (round().racer((racer + tried) % max_racers) != nullptr) return (racer + tried) % max_racers;
    }
    return std::nullopt;
}

}  // namespace yard::rc
