#include "server/parties/round.h"

#include <algorithm>

#include "server/parties/protocol.h"

namespace yard::parties {
namespace {

using std::chrono::seconds;

constexpr seconds longest_loading{25};
constexpr seconds countdown{3};
/// For runs that came in time and are still being judged.
constexpr seconds longest_overtime{30};
/// The clock is saved this coarsely, so that a save need not be written at every chance.
constexpr seconds saved_clock_step{15};

constexpr std::uint32_t ticks_in(seconds time) { return time.count() * net::ticks_per_second; }

constexpr std::uint32_t steps_to_cover(std::uint32_t ticks, seconds step) {
    return (ticks + ticks_in(step) - 1) / ticks_in(step);
}

}  // namespace

Round::Round(const Game& game, RoundState state, Roster& roster, net::Outbox& room, const Check& check)
    : game_(game),
      state_(std::move(state)),
      page_(game.page_for ? game.page_for(state_.level) : game.page),
      roster_(roster),
      room_(room) {
    match_ = game.start({state_.level, state_.entrants, state_.seed, state_.match_save, *this, check});
    state_.phase == Phase::Playing ? match_->start() : begin(Phase::Loading, longest_loading);
}

void Round::join(const Member& member) {
    if (!joined_.insert(member.id).second) return;
    const net::Player player{member.id, member.name, member.colour};
    const bool is_late = !std::ranges::contains(state_.entrants, player.key, &net::Player::key);
    if (is_late && match_->admits_latecomers() && state_.entrants.size() < max_members)
        state_.entrants.push_back(player);
    match_->join(player);
    has_changed_ = true;
}

void Round::leave(MemberId member) {
    if (joined_.erase(member) > 0) match_->leave(member);
}

bool Round::receive(MemberId member, std::string_view bytes) {
    // A page may still be sending for the round before.
    return !has_joined(member) || match_->receive(member, bytes);
}

void Round::tick(storage::Time now) {
    match_->tick();
    if (state_.ticks_left > 0) --state_.ticks_left;
    const auto is_loading = [&](const net::Player& entrant) {
        return !has_joined(entrant.key) && !absent_.contains(entrant.key) && is_waited_for(entrant.key, now);
    };
    switch (state_.phase) {
        case Phase::Loading:
            if (state_.ticks_left > 0 && std::ranges::any_of(state_.entrants, is_loading)) break;
            begin(Phase::Countdown, countdown);
            match_->count_down(state_.ticks_left);
            break;
        case Phase::Countdown:
            if (state_.ticks_left > 0) break;
            begin(Phase::Playing, game_.time_limit);
            match_->start();
            break;
        case Phase::Playing: follow_play(now); break;
    }
}

void Round::cut_short() {
    state_.phase = Phase::Playing;
    state_.ticks_left = 0;
}

RoundState Round::save() const {
    RoundState saved = state_;
    saved.ticks_left = steps_to_cover(state_.ticks_left, saved_clock_step) * ticks_in(saved_clock_step);
    saved.match_save = match_->save().bytes;
    return saved;
}

std::uint32_t Round::seconds_left() const { return steps_to_cover(state_.ticks_left, seconds(1)); }

void Round::send(net::PlayerKey member, std::string bytes) {
    if (const Member* found = roster_.find(member)) room_.send(found->key, framed(Channel::Match, bytes));
}

void Round::send_to_all(std::string bytes) { room_.send_to_all(framed(Channel::Match, bytes)); }
void Round::send_snapshot(std::string bytes) { room_.send_snapshot(framed(Channel::Snapshot, bytes)); }

void Round::send_snapshot_to(net::PlayerKey member, std::string bytes) {
    if (const Member* found = roster_.find(member))
        room_.send_snapshot_to(found->key, framed(Channel::Snapshot, bytes));
}

void Round::dismiss(net::PlayerKey member, net::CloseReason /*reason*/) { joined_.erase(member); }

void Round::save_soon() {
    has_changed_ = true;
    room_.save_soon();
}

void Round::begin(Phase phase, seconds time) {
    state_.phase = phase;
    state_.ticks_left = ticks_in(time);
    save_soon();
}

void Round::leave_at_most(seconds time) { state_.ticks_left = std::min(state_.ticks_left, ticks_in(time)); }

void Round::follow_play(storage::Time now) {
    if (has_changed_) {
        for (const Standing& standing : standings()) {
            if (standing.merit) finished_.insert(standing.member);
        }
    }
    const auto is_playing = [&](const net::Player& entrant) {
        return !finished_.contains(entrant.key) && is_waited_for(entrant.key, now);
    };
    if (!finished_.empty() && !game_.is_cooperative) leave_at_most(game_.last_call);
    if (std::ranges::none_of(state_.entrants, is_playing)) leave_at_most(game_.pause_after_finish);
    is_over_ = state_.ticks_left == 0 && (!match_->is_judging() || ++overtime_ticks_ > ticks_in(longest_overtime));
}

bool Round::is_waited_for(MemberId member, storage::Time now) const {
    const Member* found = roster_.find(member);
    return found != nullptr && !found->is_away_for(Roster::patience, now);
}

}  // namespace yard::parties
