// match_save.h: what a party's save keeps of an online round. The toys are not kept, and go back to their places.
#pragma once

#include "games/rc/net/messages.h"

namespace yard::rc {

struct MatchSave {
    Lineup lineup;
    Tally tally;
    Snapshot snapshot;
};

[[nodiscard]] std::string write_match(MatchSave save);
/// Nothing unless the bytes are a save of a round in this venue.
[[nodiscard]] std::optional<MatchSave> read_match(std::string_view bytes, const Venue& venue);

}  // namespace yard::rc
