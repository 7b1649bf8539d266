// party_save.h: what is kept of a party while no server runs it. docs/stored-formats.md gives the bytes.
#pragma once

#include "engine/core/result.h"
#include "server/parties/round.h"

namespace yard::parties {

struct PartySave {
    Roster roster;
    std::uint32_t rounds_started = 0;
    /// Of the latest round, which the lobby shows and goes on from.
    std::string last_game;
    std::string last_level;
    std::string last_title;
    std::optional<RoundState> round;
};

[[nodiscard]] std::string write_party(PartySave save);
[[nodiscard]] Result<PartySave> read_party(std::string_view bytes);
[[nodiscard]] bool is_from_later_release(std::string_view bytes);

}  // namespace yard::parties
