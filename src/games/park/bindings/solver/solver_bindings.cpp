// The solver, as a module of its own for a worker.
#include "engine/bindings/js.h"
#include "games/park/solver/solver.h"

namespace yard::park {
namespace {

std::expected<js::Bytes, NoSolution> solve_map(const std::string& map_text) {
    const auto course = load_course(map_text);
    if (!course) return std::unexpected(NoSolution{course.error()});
    return solve(**course).transform([](const Replay& run) { return js::copy_of(encode(run)); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(solver) { emscripten::function("solve(map)", js::adapt<solve_map>); }

}  // namespace yard::park
