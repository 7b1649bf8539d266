// The physics workload as a WebAssembly module, for physics.ts to time.
#include <utility>

#include "crowded_yard.h"
#include "engine/bindings/js.h"
#include "engine/core/bytes.h"

namespace {

using yard::Vec3;
using yard::bench::CrowdedYard;
using Box = CrowdedYard::Box;
using KindName = yard::js::Typed<"'fixed' | 'loose' | 'car'">;
using Boxes = yard::js::Typed<"Box[]">;

KindName kind_of(const Box& box) {
    return yard::js::text(std::array{"fixed", "loose", "car"}[std::to_underlying(box.kind)]);
}
Boxes plan(int yards) { return yard::js::array_of(CrowdedYard::plan(yards)); }

}  // namespace

EMSCRIPTEN_BINDINGS(physics) {
    yard::js::declare<KindName, Boxes>();
    emscripten::value_object<Vec3>("Vector").field("x", &Vec3::x).field("y", &Vec3::y).field("z", &Vec3::z);
    emscripten::value_object<Box>("Box")
        .field("kind", &kind_of, &yard::js::never_set<Box, KindName>)
        .field("size", &Box::size)
        .field("place", &Box::place)
        .field("heading", &Box::heading)
        .field("massKg", &Box::mass_kg)
        .field("centre", &Box::centre);
    emscripten::function("plan(yards)", &plan);
    emscripten::constant("carSpeed", CrowdedYard::speed_mps);
    emscripten::class_<CrowdedYard>("CrowdedYard")
        .constructor<int>()
        .function("run", +[](CrowdedYard& scene) { return yard::to_hex(scene.run()); });
    emscripten::constant("stepsPerRun", CrowdedYard::steps_per_run);
}
