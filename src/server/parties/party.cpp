#include "server/parties/party.h"

#include "engine/core/visible_text.h"
#include "server/auth/secrets.h"
#include "server/parties/reports.h"

namespace yard::parties {
namespace {

constexpr std::uint64_t ticks_between_heartbeats = net::ticks_per_second / 2;

/// With the game's first option, unless the leader named another of them.
Level with_option(Level level, const Game& game, std::string_view option) {
    if (game.options.empty()) return level;
    level.option = std::ranges::contains(game.options, option, &Option::id) ? option : game.options.front().id;
    return level;
}

}  // namespace

Party::Party(const Services& services, net::Outbox& room, PartySave save)
    : services_(services), room_(room), state_(std::move(save)), last_command_(services.clock()) {
    for (Member& member : roster_.members) member.away_since = member.away_since.value_or(last_command_);
    std::optional<RoundState> saved = std::exchange(state_.round, {});
    if (!saved) return;
    if (const Game* game = game_called(saved->game))
        round_.emplace(*game, std::move(*saved), roster_, room_, services_.check);
}

void Party::join(const net::Player& player) {
    const bool is_known = roster_.find_by_key(player.key) != nullptr;
    if (comes_too_often(player.key)) {
        room_.dismiss(player.key, net::CloseReason::Misbehaved);
        return leave(player.key);  // The room has just closed any earlier socket of theirs, and does not say so.
    }
    const auto id = roster_.join(player, services_.clock());
    if (!id) return room_.dismiss(player.key, id.error());
    end_visit(*id);
    visits_[*id] = {};
    room_.send(player.key, welcome_report(*id, services_.games));
    has_changed_ = true;
    if (is_known) return;
    last_command_ = services_.clock();
    room_.save_soon();
}

void Party::leave(net::PlayerKey player) {
    Member* member = roster_.find_by_key(player);
    if (member == nullptr) return;
    member->away_since = services_.clock();
    end_visit(member->id);
}

bool Party::receive(net::PlayerKey player, std::string_view bytes) {
    const Member* member = roster_.find_by_key(player);
    if (member == nullptr || bytes.empty()) return false;
    const std::string_view content = bytes.substr(1);
    switch (static_cast<Channel>(bytes.front())) {
        case Channel::Party: return obey(*member, content);
        case Channel::Match: return !round_ || round_->receive(member->id, content);
        case Channel::Level:
            if (member->id != roster_.leader) return true;
            if (upload_.size() + content.size() > max_level_bytes) return false;
            upload_ += content;
            return true;
        default: return false;
    }
}

void Party::tick() {
    ++ticks_;
    const storage::Time now = services_.clock();
    if (now - last_command_ >= idle_time) {
        last_command_ = now;
        for (Member& member : roster_.members) {
            member.away_since = member.away_since.value_or(now);
            dismiss(member, net::CloseReason::Idle);
        }
    }
    if (roster_.replace_absent_leader(now)) note_change();
    settle_proposal();
    if (round_) {
        round_->tick(now);
        has_changed_ |= round_->take_change();
    }
    if (round_ && round_->is_over()) {
        const Round& round = *round_;
        score(round, now);
        const Game& game = round.game();
        Level level = round.state().level;
        round_.reset();
        if (std::exchange(wants_rematch_, false)) start_round(game, std::move(level));
        note_change();
    }

    const std::uint32_t seconds = round_ ? round_->seconds_left() : 0;
    if (std::exchange(told_seconds_, seconds) != seconds || ticks_ % ticks_between_heartbeats == 0)
        room_.send_to_all(clock_report(seconds));
    if (std::exchange(has_changed_, false)) room_.send_to_all(state_report(state_, round_ ? &*round_ : nullptr));
}

net::RoomSave Party::save() const {
    PartySave saved = state_;
    if (round_) saved.round = round_->save();
    return {.bytes = write_party(std::move(saved))};
}

bool Party::obey(const Member& member, std::string_view text) {
    const std::optional<Command> command = read_command(text);
    if (!command) return false;
    last_command_ = services_.clock();
    if (const auto* anyones = std::get_if<MemberCommand>(&*command)) {
        std::visit([&](auto each) { handle(member, each); }, *anyones);
    } else if (member.id != roster_.leader) {
        room_.send(member.key, refusal_report("Only the leader can do that."));
    } else if (command_rate_.allows(uptime())) {
        std::visit([this](const auto& each) { lead(each); }, std::get<LeaderCommand>(*command));
        upload_.clear();
        note_change();
    } else {
        upload_.clear();
        refuse_leader("That was too much at once. Try again in a moment.");
    }
    return true;
}

void Party::handle(const Member& member, command::FetchLevel /*fetch*/) {
    if (!round_) return;
    const RoundState& round = round_->state();
    if (std::exchange(visits_[member.id].fetched_round, round.number) != round.number)
        room_.send(member.key, framed(Channel::Level, round.level.source));
}

void Party::handle(const Member& member, command::Ready ready) {
    if (round_ && round_->state().number == ready.round) round_->join(member);
}

void Party::handle(const Member& member, command::Emote emote) {
    if (visits_[member.id].emote_rate.allows(uptime())) room_.send_to_all(emote_report(member.id, emote.index));
}

void Party::handle(const Member& member, command::Leave /*leave*/) {
    dismiss(member, net::CloseReason::SignedOut);
    if (round_) round_->retire(member.id);
    roster_.leave(member.id);
    note_change();
}

void Party::lead(const command::Start& start) {
    if (const Game* game = game_called(start.game)) {
        const auto level = std::ranges::find(game->levels, start.level, &Level::id);
        if (level != game->levels.end()) return start_round(*game, with_option(*level, *game, start.option));
    }
    refuse_leader("This server has no such level.");
}

void Party::lead(const command::StartOwn& start) {
    const Game* game = game_called(start.game);
    if (game == nullptr || game->own_level_verifier.empty()) return refuse_leader("That game has only its own levels.");
    if (proposal_) return refuse_leader("The last map is still being checked.");
    proposal_.emplace(
        game, with_option({.title = visible_text(start.title, "Untitled"), .source = upload_}, *game, start.option),
        services_.check({.task = checker::Task::Fingerprint, .game = game->own_level_verifier, .level = upload_}));
}

void Party::lead(command::EndRound /*end*/) {
    if (round_) round_->cut_short();
}

void Party::lead(command::Rematch /*rematch*/) {
    wants_rematch_ = round_.has_value();
    lead(command::EndRound{});
}

void Party::lead(command::Lock lock) { roster_.is_locked = lock.is_locked; }

void Party::lead(command::Remove remove) {
    const Member* member = roster_.find(remove.member);
    if (member == nullptr || member->id == roster_.leader) return;
    dismiss(*member, net::CloseReason::Removed);
    if (round_) round_->retire(member->id);
    roster_.remove(remove.member);
}

void Party::lead(command::HandOver hand_over) {
    if (visits_.contains(hand_over.member)) roster_.leader = hand_over.member;
}

void Party::lead(command::ClearScores /*clear*/) { roster_.clear_scores(); }

/// Each has an allowance of their own, so that nobody can use up another's.
bool Party::comes_too_often(net::PlayerKey player) {
    std::erase_if(return_rates_, [this](const auto& entry) { return roster_.find(entry.first) == nullptr; });
    if (const Member* member = roster_.find_by_key(player)) {
        const server::RateLimit unused(std::chrono::seconds(1), std::chrono::seconds(30));
        return !return_rates_.try_emplace(member->id, unused).first->second.allows(uptime());
    }
    return !std::ranges::contains(roster_.removed, player) && !newcomer_rate_.allows(uptime());
}

const Game* Party::game_called(std::string_view id) const {
    const auto found = std::ranges::find(services_.games, id, &Game::id);
    return found == services_.games.end() ? nullptr : &*found;
}

void Party::start_round(const Game& game, Level level) {
    if (round_) return refuse_leader("A round is already being played.");
    state_.last_game = game.id;
    state_.last_level = level.id;
    state_.last_title = level.title;
    RoundState round{++state_.rounds_started, game.id, std::move(level), {}, auth::secret_number_below(UINT32_MAX)};
    round.entrants = roster_.entrants(game.max_entrants, round.number, services_.clock());
    for (Member& member : roster_.members) member.placing.reset();
    round_.emplace(game, std::move(round), roster_, room_, services_.check);
    for (const Member& member : roster_.members) {
        if (member.away_since) round_->start_without(member.id);
    }
}

void Party::score(const Round& round, storage::Time now) {
    std::vector<Standing> standings = round.standings();
    const bool is_cooperative = round.game().is_cooperative;
    // What the others have done together earns nothing for someone who has gone.
    std::erase_if(standings, [&](const Standing& standing) {
        const Member* member = roster_.find(standing.member);
        return is_cooperative && member != nullptr && member->is_away_for(Roster::patience, now);
    });
    roster_.score(standings, is_cooperative);
}

void Party::settle_proposal() {
    if (!proposal_ || !is_ready(proposal_->verdict)) return;
    Proposal proposal = std::move(*proposal_);
    proposal_.reset();
    const auto result = proposal.verdict.get();
    result ? start_round(*proposal.game, std::move(proposal.level)) : refuse_leader(result.error().message);
}

void Party::refuse_leader(std::string_view reason) {
    if (const Member* leader = roster_.find(roster_.leader)) room_.send(leader->key, refusal_report(reason));
}

void Party::end_visit(MemberId member) {
    visits_.erase(member);
    if (member == roster_.leader) upload_.clear();
    if (round_) round_->leave(member);
    has_changed_ = true;
}

void Party::dismiss(const Member& member, net::CloseReason reason) {
    room_.dismiss(member.key, reason);
    end_visit(member.id);
}

void Party::note_change() {
    has_changed_ = true;
    room_.save_soon();
}

server::RateLimit::Clock::time_point Party::uptime() const {
    return server::RateLimit::Clock::time_point(std::chrono::milliseconds(ticks_ * 1000 / net::ticks_per_second));
}

}  // namespace yard::parties
