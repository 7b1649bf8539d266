// Builds the player's rod for Park and RC, which download this only when it is asked for.
#include "engine/bindings/js.h"
#include "games/rod/view/rod_model.h"

namespace yard::rod {
namespace {

using ModelOrReason = js::Typed<"Uint8Array<ArrayBuffer> | string">;

template <auto Lend>
ModelOrReason model_of(const std::string& source) {
    return js::value_or_reason(Lend(source).transform([](const Model& model) { return js::copy_of(pack(model)); }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(rod_model) {
    js::declare<ModelOrReason>();
    emscripten::function("rodModel(garageSave)", &model_of<rod_model>);
    emscripten::function("sharedRodModel(code)", &model_of<shared_rod_model>);
}

}  // namespace yard::rod
