#include "games/cursors/view/status.h"

#include "games/cursors/common/rules.h"

namespace yard::cursors {
namespace {

std::uint32_t next_level_of(const Snapshot& snapshot) {
    for (std::uint32_t ahead = 0; ahead + 1 < snapshot.level_count; ++ahead) {
        const std::uint32_t index = (snapshot.level + ahead) % snapshot.level_count;
        if (((snapshot.completed_levels >> index) & 1U) == 0) return index + 1;
    }
    return snapshot.level < snapshot.level_count ? snapshot.level + 1 : 1;
}

VoteCard card_of(const VoteState& vote, PlayerId you) {
    VoteCard card{vote.level, vote.yes, vote.no, vote.needed,
                  (vote.ticks_left + ticks_per_second - 1) / ticks_per_second};
    for (const VoteState::Voter& voter : vote.voters) {
        if (voter.player == you) card.ballot = voter.ballot;
    }
    return card;
}

}  // namespace

Status status_of(const Snapshot& snapshot, const Geometry& geometry, PlayerId you) {
    Status status{.level = snapshot.level,
                  .next_level = next_level_of(snapshot),
                  .completed_levels = snapshot.completed_levels,
                  .is_complete = snapshot.is_complete,
                  .is_unsaved = snapshot.is_unsaved,
                  .toggles = snapshot.toggles,
                  .vote = snapshot.vote.transform([&](const VoteState& vote) { return card_of(vote, you); }),
                  .cursors = static_cast<int>(snapshot.cursors.size())};
    for (const Solid& body : geometry.bodies)
        status.cursors_needed = std::max(status.cursors_needed, cursors_to_slide(body.mass));
    status.is_short_of_players = !status.is_complete && status.cursors > 0 && status.cursors < status.cursors_needed;
    return status;
}

}  // namespace yard::cursors
