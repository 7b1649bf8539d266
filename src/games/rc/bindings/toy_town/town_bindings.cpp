// The game on a Park map. It is a module of its own, so that the shop's download has no map reader or town models.
#include "engine/bindings/js.h"
#include "engine/core/json.h"
#include "games/rc/toy_town/toy_town.h"
#include "games/rc/view/game.h"
#include "kits/town/maps/map_file.h"
#include "kits/town/maps/names.h"
#include "kits/town/maps/package.h"

namespace yard::rc {
namespace {

struct Town {
    js::Text name;
    std::shared_ptr<Game> game;
    js::Bytes packed;  ///< The map alone, to make a link of.
};

Result<Town> open_map(const std::string& text) {
    return maps::read_map(text).transform([&](const maps::Map& map) {
        static const auto controllers = std::make_shared<ControllerRegistry>();
        Setting toy_town = toy_town_of(map);
        return Town{maps::shown_name(map.name),
                    std::make_shared<Game>(std::move(toy_town.venue), std::move(toy_town.venue_scene), controllers),
                    js::copy_of(maps::pack({text, ""}))};
    });
}

Result<Town> open_package(const std::string& bytes) {
    return maps::unpack(bytes).and_then([](const maps::Package& package) { return open_map(package.map); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(toy_town) {
    emscripten::function("openMap(text)", js::adapt<open_map>);
    emscripten::function("openPackage(bytes)", js::adapt<open_package>);
    emscripten::constant("maxMapBytes", static_cast<int>(json::max_bytes));
    emscripten::constant("maxPackageBytes", static_cast<int>(maps::Package::max_bytes));
}

}  // namespace yard::rc
