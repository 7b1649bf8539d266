// The solver, as a module of its own for a worker.
#include "browser/shared/js.h"
#include "games/park/solver/solver.h"

namespace yard::park {
namespace {

using ReplayOrReason = js::Typed<"Uint8Array<ArrayBuffer> | string">;

ReplayOrReason solve_map(const std::string& map_text) {
    const auto course = load_course(map_text);
    if (!course) return js::text(course.error());
    const auto run = solve(**course);
    return run ? js::copy_of(encode(*run)) : js::text(run.error().reason);
}

}  // namespace

EMSCRIPTEN_BINDINGS(solver) {
    ReplayOrReason::declare();
    emscripten::function("solve(map)", &solve_map);
}

}  // namespace yard::park
