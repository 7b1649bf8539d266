// The physics workload as a WebAssembly module, for wasm.ts to time.
#include <emscripten/bind.h>

#include "core/bytes.h"
#include "crowded_yard.h"

EMSCRIPTEN_BINDINGS(physics_bench) {
    using yard::bench::CrowdedYard;
    emscripten::class_<CrowdedYard>("CrowdedYard")
        .constructor()
        .function("run", +[](CrowdedYard& scene) { return yard::to_hex(scene.run()); });
    emscripten::constant("stepsPerRun", CrowdedYard::steps_per_run);
}
