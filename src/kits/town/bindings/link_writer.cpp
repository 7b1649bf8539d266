// Makes a map's link, for whichever game shares one.
#include "engine/bindings/js.h"
#include "kits/town/maps/link/link.h"

namespace yard::maps::link {

EMSCRIPTEN_BINDINGS(link_writer) {
    using Shortened = js::Typed<"Uint8Array<ArrayBuffer> | string">;
    js::declare<Shortened>();
    emscripten::function(
        "shorten(packed, roomBytes)", +[](const std::string& packed, unsigned room_bytes) -> Shortened {
            return js::value_or_reason(shorten(packed, room_bytes).transform(js::copy_of));
        });
}

}  // namespace yard::maps::link
