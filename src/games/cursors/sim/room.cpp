#include "games/cursors/sim/room.h"

#include <cmath>
#include <utility>

#include "engine/core/random.h"
#include "games/cursors/common/protocol.h"
#include "games/cursors/common/rules.h"

namespace yard::cursors {
namespace {

constexpr std::uint32_t max_silent_ticks = 150;
constexpr std::uint32_t whistle_ticks = 30;
/// For this long after a vote has passed, the same proposal may still be on its way from one of its voters.
constexpr std::uint32_t late_proposal_ticks = 30;

bool is_finite(Vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); }

Vec2 spawn_point_of(AccountId account, const Geometry& geometry) {
    Random random(account);
    return geometry.start + Vec2{random.between(-400, 400), random.between(-300, 300)};
}

std::uint32_t existing_level(std::span<const Level> levels, std::uint32_t level) {
    return level >= 1 && level <= levels.size() ? level : 1;
}

}  // namespace

Room::Room(std::span<const Level> levels, std::uint32_t level)
    : levels_(levels),
      puzzle_(puzzle_of(existing_level(levels, level), initial_state(levels[existing_level(levels, level) - 1], 0))) {}

PlayerId Room::join(const Player& player) {
    const auto is_theirs = [&](const auto& seat) { return seat.second.player.account == player.account; };
    PlayerId id = 0;
    if (const auto found = std::ranges::find_if(seats_, is_theirs); found != seats_.end()) {
        id = found->first;
    } else {
        while (seats_.contains(id)) ++id;
    }
    seats_[id].player = player;
    seats_[id].last_heard = tick_;
    puzzle_.release(id);
    if (!puzzle_.has_cursor(id)) puzzle_.point(id, spawn_point_of(player.account, puzzle_.geometry()), toggles_);
    has_new_roster_ = true;
    return id;
}

void Room::leave(PlayerId id) {
    puzzle_.remove_cursor(id);
    seats_.erase(id);
    has_new_roster_ = true;
}

std::vector<ServerMessage> Room::greeting_for(PlayerId id) const { return {Welcome{id}, roster(), puzzle_.geometry()}; }

void Room::receive(PlayerId id, const ClientMessage& message) {
    if (seats_.contains(id)) std::visit([&](const auto& content) { handle(id, content); }, message);
}

void Room::step() {
    ++tick_;
    puzzle_.step(toggles_);
    if (puzzle_.is_complete()) completed_levels_ |= 1U << (level() - 1);
    while (!whistles_.empty() && tick_ - whistles_.front().tick > whistle_ticks) whistles_.pop_front();
    if (vote_) vote_->tick();
    count_votes();
    if (tick_ % ticks_per_second == 0) remove_idle_cursors();
}

std::vector<ServerMessage> Room::take_messages() {
    std::vector<ServerMessage> messages;
    if (std::exchange(has_new_roster_, false)) messages.emplace_back(roster());
    if (std::exchange(has_new_geometry_, false)) messages.emplace_back(puzzle_.geometry());
    if (std::exchange(has_new_level_, false)) messages.emplace_back(LevelLoaded{level()});
    if (const std::optional<VoteFailed> failed = std::exchange(failed_vote_, {})) messages.emplace_back(*failed);
    return messages;
}

Snapshot Room::snapshot() const {
    Snapshot snapshot{.tick = tick_,
                      .level = level(),
                      .level_count = static_cast<std::uint32_t>(levels_.size()),
                      .completed_levels = completed_levels_,
                      .toggles = toggles_,
                      .whistles = {whistles_.begin(), whistles_.end()}};
    puzzle_.describe(snapshot);
    if (!vote_) return snapshot;
    VoteState& vote = snapshot.vote.emplace(vote_->tally());
    for (const auto& [id, seat] : seats_) {
        if (const std::optional<Ballot> ballot = vote_->ballot_of(seat.player.account))
            vote.voters.push_back({id, *ballot});
    }
    return snapshot;
}

void Room::load(std::uint32_t next) {
    has_new_geometry_ = true;
    has_new_level_ = has_new_level_ || next != level();
    const std::vector<PlayerCursor> cursors = puzzle_.cursors();
    puzzle_ = puzzle_of(next, initial_state(levels_[next - 1], cursors.size()));
    for (const PlayerCursor& cursor : cursors) puzzle_.point(cursor.player, cursor.pointer, toggles_);
}

void Room::set_mass(std::size_t body, float mass) {
    puzzle_.set_mass(body, mass);
    has_new_geometry_ = true;
}

void Room::handle(PlayerId id, const Move& move) {
    if (!is_finite(move.pointer)) return;
    seats_[id].last_heard = tick_;
    puzzle_.point(id, move.pointer, toggles_);
}

void Room::handle(PlayerId id, const Grab& grab) {
    if (is_finite(grab.press)) puzzle_.grab(id, grab, toggles_);
}

void Room::handle(PlayerId id, const Release& /*release*/) { puzzle_.release(id); }

void Room::handle(PlayerId id, const Whistle& whistle) {
    Seat& seat = seats_[id];
    std::erase_if(seat.whistle_ticks, [this](std::uint32_t tick) { return tick_ - tick >= ticks_per_second; });
    if (!is_finite(whistle.position) || seat.whistle_ticks.size() >= max_whistles_per_second) return;
    seat.whistle_ticks.push_back(tick_);
    if (whistles_.size() == max_whistles) whistles_.pop_front();
    whistles_.push_back({{++whistle_serial_, id, seat.player.colour, clamped_to_world(whistle.position)}, tick_});
}

void Room::handle(PlayerId id, const ProposeReset& /*proposal*/) { propose(id, 0); }

void Room::handle(PlayerId id, const ProposeLevel& proposal) {
    const auto wanted = static_cast<std::uint32_t>(proposal.level);
    if (wanted == existing_level(levels_, wanted) && wanted != level()) propose(id, wanted);
}

void Room::handle(PlayerId id, const CastVote& vote) {
    if (vote_) vote_->cast(seats_[id].player.account, vote.is_yes);
    count_votes();
}

void Room::handle(PlayerId /*id*/, const SetCollision& setting) { toggles_.cursors_collide = setting.is_on; }
void Room::handle(PlayerId /*id*/, const SetWrapping& setting) { toggles_.tethers_wrap = setting.is_on; }

Puzzle Room::puzzle_of(std::uint32_t level, const PuzzleState& state) const {
    Geometry geometry = levels_[level - 1].geometry;
    geometry.level = level;
    for (const Level& each : levels_) geometry.level_titles.push_back(each.geometry.sign.title);
    return {std::move(geometry), state};
}

Roster Room::roster() const {
    Roster roster;
    for (const auto& [id, seat] : seats_) roster.members.push_back({id, seat.player.name, seat.player.colour});
    return roster;
}

void Room::propose(PlayerId proposer, std::uint32_t level) {
    if (vote_) {
        if (vote_->level() == level) handle(proposer, CastVote{true});
        return;
    }
    const AccountId account = seats_[proposer].player.account;
    if (last_passed_ && tick_ - last_passed_->tick < late_proposal_ticks && last_passed_->vote.level() == level &&
        last_passed_->vote.ballot_of(account) == Ballot::Undecided) {
        return;
    }
    // Someone whose tab is in the background has no cursor, and is not waited for.
    std::vector<AccountId> voters;
    for (const PlayerCursor& cursor : puzzle_.cursors()) voters.push_back(seats_[cursor.player].player.account);
    vote_.emplace(level, voters, account);
    count_votes();
}

void Room::count_votes() {
    if (!vote_ || vote_->outcome() == Vote::Outcome::Open) return;
    const VoteState count = vote_->tally();
    if (vote_->outcome() == Vote::Outcome::Passed) {
        last_passed_ = PassedVote{std::move(*vote_), tick_};
        load(count.level == 0 ? level() : count.level);
    } else {
        failed_vote_ = VoteFailed{count.level, count.yes, count.no, count.needed, count.ticks_left == 0};
    }
    vote_.reset();
}

void Room::remove_idle_cursors() {
    for (const auto& [id, seat] : seats_) {
        if (tick_ - seat.last_heard > max_silent_ticks) puzzle_.remove_cursor(id);
    }
}

}  // namespace yard::cursors
