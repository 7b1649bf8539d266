// The build game's moves, alone and in a party. Parts, slots and kinds go by their indexes in the page's lists.
#include "engine/bindings/js.h"
#include "engine/core/numerals.h"
#include "games/pc/sim/party_client.h"

namespace yard::pc {
namespace {

struct HeldPart {
    unsigned member, part;
};

Reply play_alone(Round& round, Action action, unsigned target, unsigned option) {
    return play(round, {action, target, option});
}

/// A score is rounded to the nearest second, so a clock that has stopped is too.
std::string clock_of(const Round& round) {
    return clock_text(static_cast<int>(round.seconds() + (round.outcome() ? 0.5 : 0)));
}

Reply play_in_party(PartyClient& client, Action action, unsigned target, unsigned option) {
    return client.play({action, target, option});
}

js::Array<js::Bytes> take_outgoing(PartyClient& client) { return js::array_of(client.take_outgoing(), js::copy_of); }

js::Array<HeldPart> held_parts(const PartyClient& client) {
    return js::array_of(client.hands(), [](const Hand& hand) { return HeldPart{hand.member, hand.part}; });
}

}  // namespace

EMSCRIPTEN_BINDINGS(pc_moves) {
    emscripten::class_<Round>("Round")
        .function("resume", js::adapt<&Round::resume>)
        .function("play(action, target, option)", js::adapt<play_alone>)
        .function("clock", &clock_of)
        .function("viewState", js::adapt<&Round::view_state>);
    emscripten::class_<PartyClient>("PartyClient")
        .constructor<Round&>()
        .function("play(action, target, option)", js::adapt<play_in_party>)
        .function("receive(bytes)", js::adapt<&PartyClient::receive>)
        .function("loseConnection", &PartyClient::lose_connection)
        .function("takeOutgoing", js::adapt<take_outgoing>)
        .function("heldParts", js::adapt<held_parts>);
}

}  // namespace yard::pc
