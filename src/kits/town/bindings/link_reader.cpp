// Opens a map's link, in Park's module and the toy towns'. On its own it would be five times the size.
#include "engine/bindings/js.h"
#include "kits/town/maps/link/link.h"

namespace yard::maps::link {
namespace {

Result<js::Bytes> expand_link(const std::string& link) { return expand(link).transform(js::copy_of); }

}  // namespace

EMSCRIPTEN_BINDINGS(link_reader) { emscripten::function("expandLink(link)", js::adapt<expand_link>); }

}  // namespace yard::maps::link
