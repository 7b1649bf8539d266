// vote.h: whether a room restarts its level or changes it.
#pragma once

#include <map>
#include <span>

#include "games/cursors/common/messages.h"

namespace yard::cursors {

/// Stays the same when its player reconnects.
using AccountId = std::int64_t;

/// Rounded up.
[[nodiscard]] constexpr std::size_t two_thirds_of(std::size_t count) { return (2 * count + 2) / 3; }

class Vote {
public:
    enum class Outcome : std::uint8_t { Open, Passed, Failed };
    static constexpr std::uint32_t ticks_allowed = 450;

    /// The level is 0 for a reset. The proposer is one of the voters, and says yes.
    Vote(std::uint32_t level, std::span<const AccountId> voters, AccountId proposer);

    /// Replaces that voter's last ballot. Anyone else's is ignored.
    void cast(AccountId voter, bool is_yes);
    void tick() { --ticks_left_; }

    [[nodiscard]] std::uint32_t level() const { return level_; }
    [[nodiscard]] Outcome outcome() const;
    /// Nothing for someone who has no vote.
    [[nodiscard]] std::optional<Ballot> ballot_of(AccountId account) const;
    /// With no voters listed.
    [[nodiscard]] VoteState tally() const;

private:
    std::uint32_t level_;
    std::map<AccountId, Ballot> ballots_;
    std::uint32_t ticks_left_ = ticks_allowed;
};

}  // namespace yard::cursors
