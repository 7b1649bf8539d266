#include "games/pc/sim/party_client.h"

namespace yard::pc {

PartSet parts_in(const std::vector<Hand>& hands, const Round& round) {
    PartSet parts;
    for (const Hand& hand : hands) parts[hand.part] = round.setup().mode != Mode::WontBoot;
    return parts;
}

Reply PartyClient::play(const Move& move) {
    if (!is_connected_) return {"Wait for the connection.", Cue::Refused};
    if (!may_play_) return {"You can only watch for now.", Cue::Refused};
    Reply reply = pc::play(*round_, move, parts_in(hands_, *round_));
    if (reply.text.empty()) return reply;
    outgoing_.push_back(encode(move));
    ++moves_sent_;
    last_reply_ = reply.text;
    return reply;
}

std::optional<News> PartyClient::receive(std::string_view bytes) {
    std::optional<BenchUpdate> update = decode_update(bytes);
    if (!update) return std::nullopt;
    ByteReader file(update->round);
    std::optional<Round> round = Round::read(file);
    if (!round) return std::nullopt;

    const bool has_lost_moves = update->is_first && moves_sent_ > moves_taken_;
    is_connected_ = true;
    moves_taken_ = update->moves_taken;
    if (update->is_first) {
        moves_sent_ = 0;
        outgoing_.clear();
    }
    may_play_ = update->may_play;
    hands_ = std::move(update->hands);
    // One that was made before a reconnection may have been taken after it.
    moves_sent_ = std::max(moves_sent_, update->moves_taken);
    const bool is_up_to_date = update->moves_taken == moves_sent_;
    if (is_up_to_date) *round_ = std::move(*round);
    if (has_lost_moves) return News{0, {"The connection was lost, so your last move may not have counted."}};
    // The player has already been told of their own move, unless someone else's came first and changed it.
    if (update->mover == 0 && (!is_up_to_date || update->news.text == last_reply_)) return News{};
    return News{update->mover, std::move(update->news)};
}

}  // namespace yard::pc
