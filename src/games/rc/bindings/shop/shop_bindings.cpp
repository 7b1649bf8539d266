// The game in the toy shop and on the pitch.
#include "games/rc/bindings/online/online.h"
#include "games/rc/sim/pitch/pitch.h"
#include "games/rc/sim/shop/shop.h"
#include "games/rc/view/pitch/pitch_scene.h"
#include "games/rc/view/shop/shop_scene.h"

namespace yard::rc {
namespace {

Setting on_pitch() { return {pitch_venue(), pitch_scene()}; }

std::shared_ptr<Game> open_shop() {
    const auto game = std::make_shared<Game>(shop().venue, shop_scene());
    game->add_pitch(on_pitch);
    return game;
}

Result<OnlineRound> open_level(const std::string& source) {
    const std::optional<Mode> mode = mode_named(source);
    if (!mode) return failure("This page does not know that mode. Reload it.");
    return open_online(rules_of(*mode).has_ball ? on_pitch() : Setting{shop().venue, shop_scene()}, *mode);
}

}  // namespace

EMSCRIPTEN_BINDINGS(shop) {
    emscripten::function("openShop", &open_shop);
    emscripten::function("openLevel(source)", js::adapt<open_level>);
}

}  // namespace yard::rc
