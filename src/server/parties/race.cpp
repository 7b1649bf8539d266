#include "server/parties/race.h"

#include <algorithm>

#include "engine/net/wire.h"

namespace yard::parties {
namespace {

/// Fits a whole round with a stick that never rests.
constexpr std::size_t max_upload_bytes = 200'000;
/// From one player in one round. An honest page sends one.
constexpr int max_runs = 5;

void describe(auto& wire, Standing& standing) {
    bool has_finished = standing.merit.has_value();
    auto merit = static_cast<std::uint64_t>(standing.merit.value_or(0));
    flags(wire, has_finished);
    wire.wide_number(merit);
    wire.text(standing.text);
    if (has_finished) standing.merit = static_cast<std::int64_t>(merit);
}

/// The other figure breaks ties.
std::int64_t merit_of(const checker::VerifiedRun& run, checker::RankBy rank_by) {
    constexpr std::int64_t weight = std::int64_t{1} << 24;
    return rank_by == checker::RankBy::Score ? weight * run.score - run.steps : run.score - weight * run.steps;
}

}  // namespace

Race::Race(const RaceRules& rules, const MatchSetup& setup)
    : rules_(rules), level_(setup.level), outbox_(setup.outbox), check_(setup.check) {
    net::WireReader saved(setup.save);
    for (const net::Player& player : setup.entrants) {
        const auto id = static_cast<MemberId>(player.key);
        entrants_.push_back({.racer = {id, player.colour}, .standing = {id}});
        describe(saved, entrants_.back().standing);
    }
    if (saved.is_finished()) return;
    for (Entrant& entrant : entrants_) entrant.standing = {entrant.racer.id};
}

void Race::join(const net::Player& player) {
    Entrant* entrant = find(player.key);
    const bool has_run = entrant != nullptr && (entrant->run || entrant->standing.merit);
    outbox_.send(player.key, encode(net::RaceWelcome{static_cast<MemberId>(player.key), entrant == nullptr, has_run}));
    has_new_field_ = true;
    if (entrant == nullptr) return;
    entrant->is_here = true;
    entrant->has_chosen = false;
    entrant->upload.clear();
    // Whoever's last run did not count is starting again.
    if (!entrant->standing.merit) entrant->standing.text.clear();
}

void Race::leave(net::PlayerKey player) {
    if (Entrant* entrant = find(player)) entrant->is_here = false;
    has_new_field_ = true;
}

bool Race::receive(net::PlayerKey player, std::string_view bytes) {
    const std::optional<net::RacerMessage> message = net::decode_racer_message(bytes);
    Entrant* entrant = find(player);
    if (!message || entrant == nullptr) return message.has_value();
    std::visit([&](const auto& content) { handle(*entrant, content); }, *message);
    return entrant->upload.size() <= max_upload_bytes;
}

void Race::tick() {
    judge();
    net::Field field;
    net::Poses poses;
    for (Entrant& entrant : entrants_) {
        if (has_new_field_ && entrant.is_here && entrant.has_chosen) field.racers.push_back(entrant.racer);
        if (const auto pose = std::exchange(entrant.new_pose, {})) poses.entries.push_back({entrant.racer.id, *pose});
    }
    if (std::exchange(has_new_field_, false)) outbox_.send_to_all(encode(std::move(field)));
    if (!poses.entries.empty()) outbox_.send_snapshot(encode(std::move(poses)));
}

/// A run that is still to be judged is not kept, since its player sends it again.
net::RoomSave Race::save() const {
    net::WireWriter wire;
    for (Standing& standing : standings()) describe(wire, standing);
    return {.bytes = wire.bytes()};
}

std::vector<Standing> Race::standings() const {
    std::vector<Standing> all;
    std::ranges::transform(entrants_, std::back_inserter(all), &Entrant::standing);
    return all;
}

bool Race::is_judging() const {
    return std::ranges::any_of(entrants_, [](const Entrant& entrant) { return entrant.run.has_value(); });
}

Race::Entrant* Race::find(net::PlayerKey player) {
    const auto found = std::ranges::find(entrants_, player, [](const Entrant& entrant) { return entrant.racer.id; });
    return found == entrants_.end() ? nullptr : &*found;
}

void Race::handle(Entrant& entrant, const net::CarPose& pose) { entrant.new_pose = pose; }

void Race::handle(Entrant& entrant, const net::VehicleChoice& choice) {
    if (std::exchange(entrant.has_chosen, true)) return;
    if (rules_.has_own_vehicles) entrant.racer.vehicle = choice.vehicle;
    has_new_field_ = true;
}

void Race::handle(Entrant& entrant, const net::RunPart& part) {
    if (!has_started_ || entrant.run || entrant.standing.merit || entrant.runs_sent == max_runs) return;
    entrant.upload += part.bytes;
    if (!part.is_last || entrant.upload.size() > max_upload_bytes) return;
    ++entrant.runs_sent;
    entrant.run = {.game = std::string(rules_.verifier.game),
                   .level = entrant.racer.vehicle,
                   .replay = std::exchange(entrant.upload, {})};
}

void Race::judge() {
    if (is_ready(verdict_)) record(entrants_[judged_], verdict_.get());
    ticks_until_next_check_ = std::max(ticks_until_next_check_ - 1, 0);
    if (verdict_.valid() || ticks_until_next_check_ > 0) return;
    for (std::size_t turns = entrants_.size(); turns > 0; --turns) {
        judged_ = (judged_ + 1) % entrants_.size();
        std::optional<checker::Job> job = entrants_[judged_].run;
        if (!job) continue;
        if (!rules_.has_own_vehicles) job->level = level_.source;
        verdict_ = check_(std::move(*job));
        return;
    }
}

void Race::record(Entrant& entrant, const checker::Checked<checker::JobResult>& result) {
    if (!result && result.error().fault == checker::Fault::NotChecked) {
        ticks_until_next_check_ = net::ticks_per_second;
        return;
    }
    entrant.run.reset();
    if (result) entrant.standing.merit = merit_of(result->run, rules_.verifier.rank_by);
    entrant.standing.text = result ? rules_.describe(result->run) : "Not counted. " + result.error().message;
    outbox_.save_soon();
}

}  // namespace yard::parties
