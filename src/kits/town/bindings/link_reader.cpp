// Opens a map's link, for Park, its builder and RC. A first frame waits for it, so it has no map reader in it.
#include "engine/bindings/js.h"
#include "kits/town/maps/link/link.h"

namespace yard::maps::link {
namespace {

Result<js::Bytes> expand_link(const std::string& link) { return expand(link).transform(js::copy_of); }

}  // namespace

EMSCRIPTEN_BINDINGS(link_reader) { emscripten::function("expand(link)", js::adapt<expand_link>); }

}  // namespace yard::maps::link
