// The game in the toy shop.
#include "engine/bindings/js.h"
#include "games/rc/sim/shop/shop.h"
#include "games/rc/view/game.h"
#include "games/rc/view/shop/shop_scene.h"

namespace yard::rc {
namespace {

std::shared_ptr<Game> open_shop() { return std::make_shared<Game>(shop().venue, shop_scene()); }

}  // namespace

EMSCRIPTEN_BINDINGS(shop) { emscripten::function("openShop", &open_shop); }

}  // namespace yard::rc
