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

using Opened = js::Typed<"Town | string">;

struct Town {
    js::Text name;
    js::Typed<"Game"> game;
    js::Bytes packed;  ///< The map alone, to make a link of.
};

Opened open_map(const std::string& text) {
    return js::value_or_reason(maps::read_map(text).transform([&](const maps::Map& map) {
        static const auto roster = std::make_shared<Roster>();
        ToyTown toy_town = toy_town_of(map);
        return Town{js::text(maps::shown_name(map.name)),
                    emscripten::val(std::make_shared<Game>(std::move(toy_town.venue), std::move(toy_town.set), roster)),
                    js::copy_of(maps::pack({text, ""}))};
    }));
}

Opened open_package(const std::string& bytes) {
    const Result<maps::Package> package = maps::unpack(bytes);
    return package ? open_map(package->map) : Opened(js::text(package.error()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(toy_town) {
    js::declare<Opened, js::Typed<"Game">>();
    emscripten::value_object<Town>("Town")
        .field("name", &Town::name)
        .field("game", &Town::game)
        .field("packed", &Town::packed);
    emscripten::function("openMap(text)", &open_map);
    emscripten::function("openPackage(bytes)", &open_package);
    emscripten::constant("maxMapBytes", static_cast<int>(json::max_bytes));
    emscripten::constant("maxPackageBytes", static_cast<int>(maps::Package::max_bytes));
}

}  // namespace yard::rc
