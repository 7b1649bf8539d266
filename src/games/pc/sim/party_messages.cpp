#include "games/pc/sim/party_messages.h"

#include "engine/net/wire.h"

namespace yard::pc {
namespace {

constexpr std::uint32_t max_hands = 16;

void describe(auto& wire, Move& move) {
    enumerator(wire, move.action, last_action);
    wire.number(move.target);
    wire.number(move.option);
}

void describe(auto& wire, BenchUpdate& update) {
    flags(wire, update.is_first, update.may_play);
    wire.number(update.moves_taken);
    wire.text(update.round);
    list(wire, update.hands, max_hands, [&](Hand& hand) {
        wire.number(hand.member);
        enumerator(wire, hand.part, Cables);
    });
    wire.number(update.mover);
    wire.text(update.news.text);
    enumerator(wire, update.news.cue, last_cue);
    wire.text(update.news.beeps);
}

std::string encoded(auto& message) {
    net::WireWriter wire;
    describe(wire, message);
    return wire.bytes();
}

template <class Message>
std::optional<Message> decoded(std::string_view bytes) {
    Message message;
    net::WireReader wire(bytes);
    describe(wire, message);
    return wire.is_finished() ? std::optional(std::move(message)) : std::nullopt;
}

}  // namespace

std::string encode(Move move) { return encoded(move); }
std::string encode(BenchUpdate update) { return encoded(update); }
std::optional<Move> decode_move(std::string_view bytes) { return decoded<Move>(bytes); }
std::optional<BenchUpdate> decode_update(std::string_view bytes) { return decoded<BenchUpdate>(bytes); }

}  // namespace yard::pc
