// status.h: what the menus and cards of a room show. It changes a few times a second at most.
#pragma once

#include "games/cursors/common/messages.h"

namespace yard::cursors {

struct VoteCard {
    std::uint32_t level = 0;  ///< 0 for a reset.
    std::uint32_t yes = 0;
    std::uint32_t no = 0;
    std::uint32_t needed = 0;
    std::uint32_t seconds_left = 0;
    std::optional<Ballot> ballot;  ///< The player's own, if they have a vote.
    bool operator==(const VoteCard&) const = default;
};

struct Status {
    std::uint32_t level = 0;
    std::uint32_t next_level = 0;  ///< The first after this one that is not completed, or else just the next.
    std::uint32_t completed_levels = 0;
    bool is_complete = false;
    bool is_unsaved = false;
    Toggles toggles;
    std::optional<VoteCard> vote;
    std::optional<VoteFailed> failed_vote;  ///< For a few seconds. The client adds it, since no snapshot has it.
    int cursors = 0;
    int cursors_needed = 1;            ///< To slide the heaviest body.
    bool is_short_of_players = false;  ///< Those who are here cannot finish the level.
    bool operator==(const Status&) const = default;
};

[[nodiscard]] Status status_of(const Snapshot& snapshot, const Geometry& geometry, PlayerId you);

}  // namespace yard::cursors
