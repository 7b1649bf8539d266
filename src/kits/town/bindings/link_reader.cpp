// Opens a map's link, for Park, its builder and RC. A first frame waits for it, so it has no map reader in it.
#include "engine/bindings/js.h"
#include "kits/town/maps/link/link.h"

namespace yard::maps::link {

EMSCRIPTEN_BINDINGS(link_reader) {
    using Expanded = js::Typed<"Uint8Array<ArrayBuffer> | string">;
    js::declare<Expanded>();
    emscripten::function(
        "expand(link)",
        +[](const std::string& link) -> Expanded { return js::value_or_reason(expand(link).transform(js::copy_of)); });
}

}  // namespace yard::maps::link
