// Builds the player's rod for Park and RC, which download this only when it is asked for.
#include "browser/shared/js.h"
#include "games/rod/view/loan.h"

namespace yard::rod {
namespace {

using Lent = js::Typed<"Uint8Array<ArrayBuffer> | string">;

Lent lend(const std::string& garage_save) {
    return js::value_or_reason(
        lend_rod(garage_save).transform([](const Model& model) { return js::copy_of(pack(model)); }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(loan) {
    js::declare<Lent>();
    emscripten::function("lendRod(garageSave)", &lend);
}

}  // namespace yard::rod
