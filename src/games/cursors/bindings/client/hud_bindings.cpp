// What the page's menus show, and what its speaker plays.
#include <ranges>

#include "engine/bindings/js.h"
#include "games/cursors/view/client.h"

namespace yard::cursors {
namespace {

using Levels = js::Typed<"number[]">;
using Members = js::Typed<"Member[]">;
using Cues = js::Typed<"Cue[]">;
using MaybeVote = js::Typed<"Vote | undefined">;
using MaybeFailedVote = js::Typed<"FailedVote | undefined">;
using BallotName = js::Typed<"'undecided' | 'yes' | 'no' | 'none'">;
using CueName = js::Typed<
    "'whistle' | 'grab' | 'release' | 'plug' | 'bump' | 'goalSolved' | 'lit' | 'complete' | 'level' | 'vote' | "
    "'voteFailed'">;

constexpr std::array ballot_names{"undecided", "yes", "no"};
constexpr std::array cue_names{"whistle", "grab",     "release", "plug", "bump",      "goalSolved",
                               "lit",     "complete", "level",   "vote", "voteFailed"};

struct VoteView {
    unsigned level, yes, no, needed, seconds_left;
    BallotName ballot;
};

struct MemberView {
    js::Text name, colour;
    bool is_you;
};

struct StatusView {
    unsigned level, next_level;
    Levels completed_levels;
    bool is_complete, is_short_of_players, is_unsaved, cursors_collide, tethers_wrap;
    MaybeVote vote;
    MaybeFailedVote failed_vote;
    int cursors, cursors_needed;
    Members members;
};

struct CueView {
    CueName kind;
    Vec2 position;
    js::Text colour;
    float amount;
};

VoteView vote_view(const VoteCard& vote) {
    return {vote.level,        vote.yes,
            vote.no,           vote.needed,
            vote.seconds_left, js::text(vote.ballot ? ballot_names[std::to_underlying(*vote.ballot)] : "none")};
}

StatusView status_view(const Client& client) {
    const Status& status = client.status();
    const auto is_completed = [&](unsigned level) { return ((status.completed_levels >> (level - 1)) & 1U) != 0; };
    const auto member_view = [&](const Member& member) {
        return MemberView{js::text(member.name), js::colour(member.colour), member.id == client.you()};
    };
    return {status.level,
            status.next_level,
            js::array_of(std::views::iota(1U, 33U) | std::views::filter(is_completed)),
            status.is_complete,
            status.is_short_of_players,
            status.is_unsaved,
            status.toggles.cursors_collide,
            status.toggles.tethers_wrap,
            js::maybe(status.vote.transform(vote_view)),
            js::maybe(status.failed_vote),
            status.cursors,
            status.cursors_needed,
            js::array_of(client.members(), member_view)};
}

Cues take_cues(Client& client) {
    return js::array_of(client.take_cues(), [](const Cue& cue) {
        return CueView{js::text(cue_names[std::to_underlying(cue.kind)]), cue.position, js::colour(cue.colour),
                       cue.amount};
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(cursors_hud) {
    js::declare<Levels, Members, Cues, MaybeVote, MaybeFailedVote, BallotName, CueName>();

    emscripten::value_object<VoteView>("Vote")
        .field("level", &VoteView::level)
        .field("yes", &VoteView::yes)
        .field("no", &VoteView::no)
        .field("needed", &VoteView::needed)
        .field("secondsLeft", &VoteView::seconds_left)
        .field("ballot", &VoteView::ballot);
    emscripten::value_object<VoteFailed>("FailedVote")
        .field("level", &VoteFailed::level)
        .field("yes", &VoteFailed::yes)
        .field("no", &VoteFailed::no)
        .field("needed", &VoteFailed::needed)
        .field("hasTimedOut", &VoteFailed::has_timed_out);
    emscripten::value_object<MemberView>("Member")
        .field("name", &MemberView::name)
        .field("colour", &MemberView::colour)
        .field("isYou", &MemberView::is_you);
    emscripten::value_object<StatusView>("Status")
        .field("level", &StatusView::level)
        .field("nextLevel", &StatusView::next_level)
        .field("completedLevels", &StatusView::completed_levels)
        .field("isComplete", &StatusView::is_complete)
        .field("isShortOfPlayers", &StatusView::is_short_of_players)
        .field("isUnsaved", &StatusView::is_unsaved)
        .field("cursorsCollide", &StatusView::cursors_collide)
        .field("tethersWrap", &StatusView::tethers_wrap)
        .field("vote", &StatusView::vote)
        .field("failedVote", &StatusView::failed_vote)
        .field("cursors", &StatusView::cursors)
        .field("cursorsNeeded", &StatusView::cursors_needed)
        .field("members", &StatusView::members);
    emscripten::value_object<CueView>("Cue")
        .field("kind", &CueView::kind)
        .field("position", &CueView::position)
        .field("colour", &CueView::colour)
        .field("amount", &CueView::amount);

    emscripten::function("statusOf(client)", &status_view);
    emscripten::function("statusSerial(client)", +[](const Client& client) { return client.status_serial(); });
    emscripten::function("takeCues(client)", &take_cues);
}

}  // namespace yard::cursors
