// Builds the player's rod for Park and RC, which download this only when it is asked for.
#include "engine/bindings/js.h"
#include "games/rod/view/rod_model.h"

namespace yard::rod {
namespace {

struct OwnRod {
    js::Bytes model;
    hotrod::Tuning tuning;
};

template <auto Build>
Result<OwnRod> model_of(const std::string& source) {
    return Build(source).transform(
        [](const ExportedRod& rod) { return OwnRod{js::copy_of(pack(rod.model)), rod.tuning}; });
}

}  // namespace

EMSCRIPTEN_BINDINGS(rod_model) {
    emscripten::function("rodModel(garageSave)", js::adapt<model_of<rod_model>>);
    emscripten::function("sharedRodModel(code)", js::adapt<model_of<shared_rod_model>>);
}

}  // namespace yard::rod
