// A party's round in a toy town. It is a module of its own, so that neither it nor the towns' has the other's codec.
#include "games/rc/bindings/online/online.h"
#include "games/rc/toy_town/toy_town.h"
#include "kits/town/maps/map_file.h"

namespace yard::rc {
namespace {

Result<OnlineRound> open_level(const std::string& source) {
    return maps::read_map(source).transform(
        [](const maps::Map& map) { return open_online(toy_town_of(map), Mode::Together); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(town_party) { emscripten::function("openLevel(source)", js::adapt<open_level>); }

}  // namespace yard::rc
