// The room's status for the menus, and sound cues.
#include <ranges>

#include "engine/bindings/js.h"
#include "engine/core/colour.h"
#include "games/cursors/view/client.h"

namespace yard::cursors {
namespace {

/// The game has types of the same names.
namespace page {

struct Member {
    js::Text name, colour;
    bool is_you;
};

struct Status {
    unsigned level, next_level;
    js::Array<int> completed_levels;
    bool is_complete, is_short_of_players, is_unsaved, cursors_collide, tethers_wrap;
    std::optional<VoteCard> vote;
    std::optional<VoteFailed> failed_vote;
    int cursors, cursors_needed;
    js::Array<Member> members;
};

struct Cue {
    cursors::Cue::Kind kind;
    Vec2 position;
    js::Text colour;
    float amount;
};

}  // namespace page

page::Status status_view(const Client& client) {
    const Status& status = client.status();
    const auto is_completed = [&](unsigned level) { return ((status.completed_levels >> (level - 1)) & 1U) != 0; };
    const auto member_view = [&](const Member& member) {
        return page::Member{member.name, colour_text(member.colour), member.id == client.you()};
    };
    return {status.level,
            status.next_level,
            js::array_of(std::views::iota(1U, 33U) | std::views::filter(is_completed)),
            status.is_complete,
            status.is_short_of_players,
            status.is_unsaved,
            status.toggles.cursors_collide,
            status.toggles.tethers_wrap,
            status.vote,
            status.failed_vote,
            status.cursors,
            status.cursors_needed,
            js::array_of(client.members(), member_view)};
}

js::Array<page::Cue> take_cues(Client& client) {
    return js::array_of(client.take_cues(), [](const Cue& cue) {
        return page::Cue{cue.kind, cue.position, colour_text(cue.colour), cue.amount};
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(cursors_hud) {
    emscripten::function("statusOf(client)", js::adapt<status_view>);
    emscripten::function("statusSerial(client)", +[](const Client& client) { return client.status_serial(); });
    emscripten::function("takeCues(client)", js::adapt<take_cues>);
}

}  // namespace yard::cursors
