#include "games/rc/online/match.h"

#include "games/rc/sim/session.h"
#include "games/rc/sim/standings.h"

namespace yard::rc {
namespace {

// How often each is done, in ticks.
constexpr std::uint32_t snapshot_ticks = steps_per_snapshot / steps_per_tick;
constexpr std::uint32_t rest_ticks = 5 * snapshot_ticks;
constexpr std::uint32_t seating_ticks = 5 * snapshot_ticks;
constexpr std::uint32_t delay_ticks = net::ticks_per_second;

/// What the headers of WebSocket, TCP and IP add to a message that goes by itself.
constexpr std::size_t message_overhead_bytes = 55;

std::size_t finishers_in(const Tally& tally) {
    return std::ranges::count_if(tally.racers, [](const Progress& racer) { return racer.finished_at.has_value(); });
}

}  // namespace

Match::Match(std::shared_ptr<const Venue> venue, Mode mode, const parties::MatchSetup& setup,
             std::unique_ptr<Field> field)
    : venue_(std::move(venue)),
      entrants_(setup.entrants),
      outbox_(setup.outbox),
      round_(*venue_, mode, Round::Role::Server),
      field_(std::move(field)) {
    const std::optional<MatchSave> saved = read_match(setup.save, *venue_);
    entries_.line_up(saved ? saved->lineup.drivers : first_drivers(entrants_));
    if (saved) resume(*saved);
    told_tally_ = round_.tally();
}

void Match::resume(const MatchSave& saved) {
    for (std::size_t index = 0; const std::optional<Snapshot::CarEntry>& entry : saved.snapshot.cars) {
        Racer* racer = round_.racer(index++);
        if (entry && racer != nullptr) unpack(entry->car, racer->car);
    }
    round_.restore(saved.tally, static_cast<int>(saved.snapshot.steps_played));
}

void Match::join(const net::Player& player) {
    clients_.insert_or_assign(player.key, Client{SnapshotFilter(venue_->loose.size()), tick_});
    outbox_.send(player.key, encode(Welcome{static_cast<std::uint32_t>(player.key)}));
    outbox_.send(player.key, encode(lineup()));
    outbox_.send(player.key, encode(told_tally_));
    outbox_.send(player.key, encode(toys_.changes_since_start()));
}

bool Match::receive(net::PlayerKey player, std::string_view bytes) {
    const std::optional<Controls> controls = decode_controls(bytes);
    const auto found = clients_.find(player);
    if (!controls || found == clients_.end()) return controls.has_value();
    Client& client = found->second;
    client.controls.offer(controls->tick, *controls, tick_);
    client.viewed = controls->viewed;
    std::ranges::transform(controls->seats, client.seats.begin(), &std::optional<TickInputs>::has_value);
    // It is read just before a tick, so at the least a whole one has gone by.
    const std::uint32_t delay = std::min(tick_ + 1 - std::min(controls->seen_tick, tick_), 10 * delay_ticks);
    client.delay_ticks = std::min(client.delay_ticks.value_or(delay), delay);
    return true;
}

void Match::tick() {
    run_steps();
    if (++tick_ % snapshot_ticks != 0) return;
    if (tick_ % seating_ticks == 0) follow_screens();
    if (tick_ % delay_ticks == 0) tell_delays();
    tell_tally();
    ToyChanges changes = toys_.take_changes(tick_ % rest_ticks == 0);
    if (!changes.moved.empty() || !changes.rested.empty()) tell_all(std::move(changes));
    send_snapshots();
}

net::RoomSave Match::save() const {
    MatchSave saved{
        {entries_.drivers()}, round_.tally(), {.steps_played = static_cast<std::uint32_t>(round_.steps_played())}};
    for (std::size_t index = 0; index < max_racers; ++index) {
        if (const Racer* racer = round_.racer(index)) saved.snapshot.cars[index] = {pack(racer->car)};
    }
    return {.bytes = write_match(std::move(saved))};
}

void Match::count_down(std::uint32_t ticks) {
    start_step_ = (tick_ + ticks) * steps_per_tick;
    tell_all(lineup());
}

/// A round that is made from a save counts down again, while its players come back.
void Match::start() {
    if (!start_step_) count_down(Session::countdown_steps / steps_per_tick);
}

std::vector<parties::Standing> Match::standings() const {
    std::vector<parties::Standing> all;
    for (const net::Player& entrant : entrants_) {
        parties::Standing& standing = all.emplace_back(entrant.key);
        const std::optional<std::size_t> racer = best_car_of(entrant.key);
        standing.counts = round_.rules().can_end();
        if (!racer) continue;
        standing.text = progress_text(round_, *racer);
        if (has_finished(entrant.key)) standing.merit = -round_.place_of(*racer);
    }
    return all;
}

Match::Client* Match::client_of(std::size_t racer) {
    const std::optional<Driver>& driver = entries_.drivers()[racer];
    const auto found = driver ? clients_.find(driver->member) : clients_.end();
    return found == clients_.end() ? nullptr : &found->second;
}

std::optional<TickInputs> Match::inputs_of(std::size_t racer) {
    const std::optional<Driver>& driver = entries_.drivers()[racer];
    Client* client = client_of(racer);
    const Controls* controls = client != nullptr ? client->controls.at(tick_) : nullptr;
    if (!driver || controls == nullptr || tick_ - controls->tick > patience_ticks) return std::nullopt;
    std::optional<TickInputs> inputs = controls->seats.at(driver->player);
    if (inputs && controls->tick != tick_) inputs->fill(Input(inputs->back()));
    return inputs;
}

Input Match::expected_input(std::size_t racer) {
    const std::optional<TickInputs> next = inputs_of(racer);
    Input input = next ? next->back() : braking(round_.racer(racer)->car);
    if (round_.racer(racer)->is_rival) input = last_inputs_[racer];
    // On a track it acts at once, so a client would put back again a car that the server already has.
    if (venue_->circuit) input.recover = false;
    return input;
}

void Match::run_steps() {
    if (tick_ * steps_per_tick < start_step_.value_or(UINT32_MAX)) return;
    std::array<std::optional<TickInputs>, max_racers> given;
    for (std::size_t racer = 0; racer < max_racers; ++racer) given[racer] = inputs_of(racer);
    for (std::size_t step = 0; step < steps_per_tick; ++step) {
        for (std::size_t index = 0; index < max_racers; ++index) {
            const Racer* racer = round_.racer(index);
            const std::optional<TickInputs>& own = given[index];
            if (racer == nullptr) continue;
            if (racer->is_rival) {
                last_inputs_[index] = field_->drive(round_, index);
            } else {
                last_inputs_[index] = own ? (*own)[step] : braking(racer->car);
            }
        }
        round_.step(last_inputs_);
    }
}

void Match::follow_screens() {
    if (round_.has_ended()) return;
    bool has_changed = false;
    for (const parties::MemberId member : std::exchange(retired_, {})) has_changed |= entries_.free_cars(member);
    for (const net::Player& entrant : entrants_) {
        const auto found = clients_.find(entrant.key);
        if (found == clients_.end()) continue;
        const bool may_free = tick_ - found->second.joined_tick > seat_hold_ticks;
        has_changed |= entries_.follow_seats(entrant, found->second.seats, may_free);
    }
    if (has_changed) tell_all(lineup());
}

void Match::tell_tally() {
    Tally tally = round_.tally();
    if (tally == told_tally_) return;
    if (tally.has_ended != told_tally_.has_ended || finishers_in(tally) != finishers_in(told_tally_))
        outbox_.save_soon();
    told_tally_ = tally;
    tell_all(std::move(tally));
}

void Match::tell_delays() {
    Delays delays;
    for (std::size_t racer = 0; racer < max_racers; ++racer) {
        if (const Client* client = client_of(racer)) delays.ticks[racer] = client->delay_ticks;
    }
    for (auto& [member, client] : clients_) client.delay_ticks.reset();
    tell_all(delays);
}

void Match::send_snapshots() {
    Snapshot whole{tick_ * steps_per_tick, static_cast<std::uint32_t>(round_.steps_played()), 0, {}, toys_.moving()};
    for (std::size_t racer = 0; const std::optional<PackedCar>& car : round_off(round_)) {
        if (car) whole.cars[racer] = {*car, expected_input(racer)};
        ++racer;
    }
    const Candidates candidates(std::move(whole), round_.rules().has_ball);
    for (auto& [member, client] : clients_) {
        std::uint32_t followed = client.viewed;
        for (std::size_t racer = 0; racer < max_racers; ++racer) {
            if (client_of(racer) == &client) followed |= 1U << racer;
        }
        Snapshot snapshot = client.filter.choose(candidates, followed);
        snapshot.heard_tick = client.controls.heard();
        outbox_.send_snapshot_to(member, encode(std::move(snapshot)));
    }
}

void Match::tell_all(ServerMessage message) {
    const std::string bytes = encode(std::move(message));
    for (auto& [member, client] : clients_) {
        client.filter.spend(bytes.size() + message_overhead_bytes);
        outbox_.send(member, bytes);
    }
}

/// With every car that they have.
bool Match::has_finished(net::PlayerKey member) const {
    for (std::size_t racer = 0; const std::optional<Driver>& driver : entries_.drivers()) {
        if (driver && driver->member == member && !round_.racer(racer)->finished_at) return round_.has_ended();
        ++racer;
    }
    return true;
}

/// In football a screen may have cars on both sides, so there it is the first seat's.
std::optional<std::size_t> Match::best_car_of(net::PlayerKey member) const {
    std::optional<std::size_t> best;
    std::uint32_t best_player = max_seats;
    for (const std::size_t racer : running_order(round_)) {
        const std::optional<Driver>& driver = entries_.drivers()[racer];
        if (!driver || driver->member != member) continue;
        if (!round_.rules().has_ball) return racer;
        if (driver->player < best_player) best = racer;
        best_player = std::min(best_player, driver->player);
    }
    return best;
}

}  // namespace yard::rc
