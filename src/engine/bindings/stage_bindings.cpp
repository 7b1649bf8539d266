// The canvas and renderer, which every module that draws in 3D exports.
#include <emscripten/heap.h>
#include <malloc.h>

#include "engine/bindings/js.h"
#include "engine/render/stage.h"

namespace yard {
namespace {

struct StageReport {
    int quality;
    float resolution;
    bool is_refining;
    int draw_calls;
    int triangles;
    int heap_in_use_bytes;
};

Stage* make_stage(std::string canvas_selector, const std::string& pinned_quality) {
    return new Stage(std::move(canvas_selector), quality_named(pinned_quality));
}

StageReport report(const Stage& stage) {
    return {static_cast<int>(stage.quality()), stage.resolution(),          stage.is_refining(),
            stage.last_cost().draw_calls,      stage.last_cost().triangles, static_cast<int>(mallinfo().uordblks)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(stage) {
    emscripten::class_<Stage>("Stage")
        .constructor(&make_stage, emscripten::allow_raw_pointers())
        .function("prepare", js::adapt<&Stage::prepare>)
        .function("start", js::adapt<&Stage::start>)
        .function("stop", &Stage::stop)
        .function(
            "resize(width, height, pixelRatio)",
            +[](Stage& stage, float width, float height, float ratio) { stage.resize({width, height}, ratio); })
        .function("refineAtOnce", &Stage::refine_at_once)
        .function("isRefining", &Stage::is_refining)
        .function("isSoftened", &Stage::is_softened)
        .function("report", js::adapt<report>);
    emscripten::function("heapBytes", +[] { return emscripten_get_heap_size(); });
}

}  // namespace yard
