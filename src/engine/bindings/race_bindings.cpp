// What a page passes between a race and its socket.
#include "engine/bindings/race.h"

namespace yard {
namespace {

js::Array<js::Bytes> take_outgoing(net::RaceClient& race) { return js::array_of(race.take_outgoing(), js::copy_of); }

}  // namespace

EMSCRIPTEN_BINDINGS(race) {
    emscripten::class_<net::RaceClient>("Race")
        .function("receive(bytes)", js::adapt<&net::RaceClient::receive>)
        .function("takeOutgoing", js::adapt<take_outgoing>)
        .function("watchNext", &net::RaceClient::watch_next);
}

}  // namespace yard
