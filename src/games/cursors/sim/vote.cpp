#include "games/cursors/sim/vote.h"

namespace yard::cursors {

Vote::Vote(std::uint32_t level, std::span<const AccountId> voters, AccountId proposer) : level_(level) {
    for (const AccountId voter : voters) ballots_[voter] = Ballot::Undecided;
    ballots_[proposer] = Ballot::Yes;
}

void Vote::cast(AccountId voter, bool is_yes) {
    if (ballots_.contains(voter)) ballots_[voter] = is_yes ? Ballot::Yes : Ballot::No;
}

Vote::Outcome Vote::outcome() const {
    const VoteState count = tally();
    if (count.yes >= count.needed) return Outcome::Passed;
    return ballots_.size() - count.no < count.needed || ticks_left_ == 0 ? Outcome::Failed : Outcome::Open;
}

std::optional<Ballot> Vote::ballot_of(AccountId account) const {
    return ballots_.contains(account) ? std::optional(ballots_.at(account)) : std::nullopt;
}

VoteState Vote::tally() const {
    VoteState count{.level = level_,
                    .needed = static_cast<std::uint32_t>(two_thirds_of(ballots_.size())),
                    .ticks_left = ticks_left_};
    for (const auto& [voter, ballot] : ballots_) {
        if (ballot != Ballot::Undecided) ++(ballot == Ballot::Yes ? count.yes : count.no);
    }
    return count;
}

}  // namespace yard::cursors
