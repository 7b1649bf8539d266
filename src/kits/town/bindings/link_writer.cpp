// Makes a map's link, for whichever game shares one.
#include "engine/bindings/js.h"
#include "kits/town/maps/link/link.h"

namespace yard::maps::link {
namespace {

Result<js::Bytes> shorten_link(const std::string& packed, unsigned room_bytes) {
    return shorten(packed, room_bytes).transform(js::copy_of);
}

}  // namespace

EMSCRIPTEN_BINDINGS(link_writer) { emscripten::function("shorten(packed, roomBytes)", js::adapt<shorten_link>); }

}  // namespace yard::maps::link
