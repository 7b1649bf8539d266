// Builds the player's rod for Park and RC, which download this only when it is asked for.
#include "engine/bindings/js.h"
#include "games/rod/view/loan.h"

namespace yard::rod {
namespace {

using Lent = js::Typed<"Uint8Array<ArrayBuffer> | string">;

template <auto Lend>
Lent lend(const std::string& source) {
    return js::value_or_reason(Lend(source).transform([](const Model& model) { return js::copy_of(pack(model)); }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(loan) {
    js::declare<Lent>();
    emscripten::function("lendRod(garageSave)", &lend<lend_rod>);
    emscripten::function("lendSharedRod(code)", &lend<lend_shared_rod>);
}

}  // namespace yard::rod
