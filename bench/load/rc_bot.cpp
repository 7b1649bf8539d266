#include "rc_bot.h"

#include <nlohmann/json.hpp>

#include "games/rc/sim/shop/shop.h"

namespace yard::bench {
namespace {

const rc::Venue& shop_venue() {
    static const rc::Venue venue = rc::shop().venue;
    return venue;
}

}  // namespace

RcBot::RcBot(Guest guest)
    : PartyBot(std::move(guest)), driver_(shop_venue(), this->guest().number * 100 + this->guest().round) {}

std::string RcBot::drive() {
    if (!seen_tick_ || !racer_) return "";
    rc::Controls controls{.tick = std::clamp(next_tick_, *seen_tick_ + 1, *seen_tick_ + 3),
                          .seen_tick = *seen_tick_,
                          .viewed = 1U << *racer_};
    next_tick_ = controls.tick + 1;
    controls.seats[0].emplace().fill(input_);
    return to_match(encode(controls));
}

void RcBot::hear_match(std::string_view bytes, WallTime /*time*/) {
    const std::optional<rc::ServerMessage> message = rc::decode_server_message(bytes);
    if (!message) throw std::runtime_error("the server sent what is no message");
    std::visit([this](const auto& content) { take(content); }, *message);
}

void RcBot::take(const rc::Lineup& lineup) {
    for (std::size_t racer = 0; const std::optional<rc::Driver>& driver : lineup.drivers) {
        if (driver && driver->member == id()) racer_ = racer;
        ++racer;
    }
}

void RcBot::take(const rc::Tally& tally) {
    const int stars = racer_ ? tally.racers[*racer_].checkpoints : 0;
    guest().tally->stars += stars - std::exchange(stars_, stars);
    if (tally.has_ended && !std::exchange(has_ended_, true) && is_leader()) send(command({{"type", "rematch"}}));
}

void RcBot::take(const rc::ToyChanges& changes) {
    if (is_leader()) guest().tally->toys_moved += changes.moved.size();
}

void RcBot::take(const rc::Snapshot& snapshot) {
    seen_tick_ = snapshot.step / rc::steps_per_tick;
    if (!racer_ || snapshot.steps_played == 0) return;
    if (const std::optional<rc::Snapshot::CarEntry>& own = snapshot.cars[*racer_])
        input_ = driver_.decide(unpack(own->car.body));
}

}  // namespace yard::bench
