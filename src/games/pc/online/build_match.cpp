#include "games/pc/online/build_match.h"

#include "engine/net/room_game.h"
#include "games/pc/sim/party_client.h"

namespace yard::pc {
namespace {

/// More than any round's seconds, so that a star outweighs them.
constexpr std::int64_t merit_per_star = 1'000'000'000;

Round new_round(const Setup& setup, std::uint64_t seed) {
    Round round({}, seed);
    round.set_mode(setup.mode);
    round.set_tier(setup.tier);
    round.set_brief(setup.brief);
    return round;
}

std::string progress_of(const Round& round) {
    const auto count = [](const auto& items, const auto& test) {
        return static_cast<int>(std::ranges::count_if(items, test));
    };
    if (round.setup().mode == Mode::WontBoot)
        return printed("%d of %zu fixed", count(round.faults(), &Round::ActiveFault::is_fixed), round.faults().size());
    return printed("%zu fitted", (round.bench().fitted() >> 1).count());
}

}  // namespace

BuildMatch::BuildMatch(const Setup& setup, bool is_shared, const parties::MatchSetup& match)
    : entrants_(match.entrants), outbox_(match.outbox) {
    ByteReader saved(match.save);
    const bool is_readable = saved.varint() == Bench::format_version;
    for (std::size_t count = is_shared || entrants_.empty() ? 1 : entrants_.size(); count > 0; --count) {
        const std::optional<Round> round = Round::read(saved);
        benches_.push_back(is_readable && round && saved.ok() ? *round : new_round(setup, match.seed));
    }
}

void BuildMatch::join(const net::Player& player) {
    const auto entrant = std::ranges::find(entrants_, player.key, &net::Player::key);
    const bool is_entrant = entrant != entrants_.end();
    visitors_[player.key] = {is_entrant ? (entrant - entrants_.begin()) % benches_.size() : 0, is_entrant};
}

void BuildMatch::leave(net::PlayerKey player) {
    if (const auto left = visitors_.extract(player)) tell_bench(left.mapped().bench, player, {});
}

bool BuildMatch::receive(net::PlayerKey player, std::string_view bytes) {
    const std::optional<Move> move = decode_move(bytes);
    if (!move) return false;
    Visitor& visitor = visitors_.at(player);
    ++visitor.update.moves_taken;
    if (!visitor.is_entrant || !has_started_) return true;

    Round& round = benches_[visitor.bench];
    const std::string progress = progress_of(round);
    round.choose(visitor.held);
    const Reply reply = play(round, *move, parts_in(hands_beside(player, visitor), round));
    visitor.held = round.chosen();
    tell_bench(visitor.bench, player, reply);
    if (reply.is_work() || reply.cue == Cue::Booted || progress_of(round) != progress) outbox_.save_soon();
    return true;
}

void BuildMatch::tick() {
    for (Round& round : benches_) round.pass_time(1.0 / net::ticks_per_second);
    for (auto& [player, visitor] : visitors_) {
        if (!std::exchange(visitor.is_update_due, false)) continue;
        Round& round = benches_[visitor.bench];
        round.choose(visitor.held);
        ByteWriter file;
        round.write(file);
        BenchUpdate update = std::exchange(visitor.update, {.moves_taken = visitor.update.moves_taken});
        update.may_play = visitor.is_entrant && has_started_;
        update.round = file.bytes();
        update.hands = hands_beside(player, visitor);
        outbox_.send(player, encode(std::move(update)));
    }
}

net::RoomSave BuildMatch::save() const {
    ByteWriter file;
    file.varint(Bench::format_version);
    for (const Round& round : benches_) round.write(file);
    return {.bytes = file.bytes()};
}

void BuildMatch::start() {
    has_started_ = true;
    for (Round& round : benches_) round.start_clock();
    for (auto& [player, visitor] : visitors_) visitor.is_update_due = true;
}

std::vector<parties::Standing> BuildMatch::standings() const {
    std::vector<parties::Standing> all;
    for (const net::Player& entrant : entrants_) {
        const Round& round = benches_[all.size() % benches_.size()];
        parties::Standing standing{static_cast<parties::MemberId>(entrant.key), std::nullopt, progress_of(round)};
        if (const std::optional<Outcome> outcome = round.outcome()) {
            standing.merit = merit_per_star * outcome->score.stars - outcome->score.seconds;
            standing.text = outcome->score.text();
        }
        all.push_back(std::move(standing));
    }
    return all;
}

std::vector<Hand> BuildMatch::hands_beside(net::PlayerKey player, const Visitor& visitor) const {
    std::vector<Hand> hands;
    for (const auto& [key, other] : visitors_) {
        if (key != player && other.bench == visitor.bench && other.held)
            hands.push_back({static_cast<parties::MemberId>(key), *other.held});
    }
    return hands;
}

void BuildMatch::tell_bench(std::size_t bench, net::PlayerKey mover, const Reply& reply) {
    const bool is_for_all = reply.cue != Cue::None && reply.cue != Cue::Picked && reply.cue != Cue::Blocked;
    for (auto& [player, visitor] : visitors_) {
        if (visitor.bench != bench) continue;
        // A swap or a boot may have taken away what they held.
        benches_[bench].choose(visitor.held);
        visitor.held = benches_[bench].chosen();
        visitor.is_update_due = true;
        if (player != mover && !is_for_all) continue;
        visitor.update.mover = player == mover ? 0 : mover;
        visitor.update.news = reply;
    }
}

}  // namespace yard::pc
