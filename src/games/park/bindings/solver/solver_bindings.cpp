// The solver, as a module of its own for a worker.
#include "engine/bindings/js.h"
#include "games/park/solver/solver.h"

namespace yard::park {
namespace {

using Answer = js::Typed<"Uint8Array<ArrayBuffer> | NoWay">;

struct NoWay {
    js::Text reason;
    js::MaybeNumber blocked_x, blocked_z;
};

Answer no_way(const NoSolution& why) {
    const auto along = [&](int axis) { return js::maybe(why.blocked_at.transform([&](Vec2 at) { return at[axis]; })); };
    return emscripten::val(NoWay{js::text(why.reason), along(0), along(1)});
}

Answer solve_map(const std::string& map_text) {
    const auto course = load_course(map_text);
    if (!course) return no_way({course.error()});
    const auto run = solve(**course);
    return run ? js::copy_of(encode(*run)) : no_way(run.error());
}

}  // namespace

EMSCRIPTEN_BINDINGS(solver) {
    js::declare<Answer, js::Text, js::MaybeNumber>();
    emscripten::value_object<NoWay>("NoWay")
        .field("reason", &NoWay::reason)
        .field("blockedX", &NoWay::blocked_x)
        .field("blockedZ", &NoWay::blocked_z);
    emscripten::function("solve(map)", &solve_map);
}

}  // namespace yard::park
