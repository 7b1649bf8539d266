// party_client.h: one player's end of a party's bench. A move shows at once, and the server's round replaces the guess
// as soon as it has taken every move.
#pragma once

#include "games/pc/sim/party_messages.h"

namespace yard::pc {

struct News {
    std::uint32_t mover = 0;  ///< 0 for the player.
    Reply reply;
};

class PartyClient {
public:
    /// It keeps the round up to date, so that must outlive it.
    explicit PartyClient(Round& round) : round_(&round) {}

    Reply play(const Move& move);
    /// Nothing for what is no message. The reply's text is empty if there is nothing to tell.
    [[nodiscard]] std::optional<News> receive(std::string_view bytes);
    void lose_connection() { is_connected_ = false; }
    [[nodiscard]] std::vector<std::string> take_outgoing() { return std::exchange(outgoing_, {}); }

    [[nodiscard]] const std::vector<Hand>& hands() const { return hands_; }

private:
    Round* round_;
    bool is_connected_ = false;
    bool may_play_ = false;
    std::uint32_t moves_sent_ = 0;
    std::uint32_t moves_taken_ = 0;
    std::string last_reply_;
    std::vector<Hand> hands_;
    std::vector<std::string> outgoing_;
};

/// A selected part of a machine that will not boot is in nobody's way.
[[nodiscard]] PartSet parts_in(const std::vector<Hand>& hands, const Round& round);

}  // namespace yard::pc
