// The physics workload as a WebAssembly module, for physics.ts to time.
#include "crowded_yard.h"
#include "engine/bindings/js.h"
#include "engine/core/bytes.h"

using yard::bench::CrowdedYard;

EMSCRIPTEN_BINDINGS(physics) {
    emscripten::function("plan(yards)", yard::js::adapt<CrowdedYard::plan>);
    emscripten::constant("carSpeed", CrowdedYard::speed_mps);
    emscripten::class_<CrowdedYard>("CrowdedYard")
        .constructor<int>()
        .function("run", +[](CrowdedYard& scene) { return yard::to_hex(scene.run()); });
    emscripten::constant("stepsPerRun", CrowdedYard::steps_per_run);
}
