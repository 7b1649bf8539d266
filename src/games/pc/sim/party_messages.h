// party_messages.h: what a party's players and its bench say to each other. docs/party-protocol.md gives the bytes.
#pragma once

#include "games/pc/sim/round.h"

namespace yard::pc {

struct Hand {
    std::uint32_t member = 0;
    Part part = CaseFrame;
};

/// Each stands alone, but for its news.
struct BenchUpdate {
    bool is_first = false;  ///< On this connection, so the player's moves are counted from none.
    bool may_play = false;  ///< Not before the start, or for someone who is watching.
    std::uint32_t moves_taken = 0;
    std::string round;        ///< As Round writes it, with the player's own part in hand.
    std::vector<Hand> hands;  ///< Those of the others at this bench.
    std::uint32_t mover = 0;  ///< Whose move the news is of.
    Reply news;
};

[[nodiscard]] std::string encode(Move move);
[[nodiscard]] std::string encode(BenchUpdate update);
[[nodiscard]] std::optional<Move> decode_move(std::string_view bytes);
[[nodiscard]] std::optional<BenchUpdate> decode_update(std::string_view bytes);

}  // namespace yard::pc
