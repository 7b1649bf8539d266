// A machine that is switched on, for the page's readout and sound.
#include "engine/bindings/js.h"
#include "games/pc/sim/bench_view_state.h"
#include "games/pc/sim/power_sequence.h"

namespace yard::pc {
namespace {

struct RunText {
    js::Array<js::Text> lines;
    std::string verdict;  ///< For when it is over.
    bool has_failed;
};

struct RunMoment {
    int lines;
    bool has_tested, is_throttling, rattles, is_over;
    float cpu_celsius, gpu_celsius, noise_dba;
    int fps;
    float fan_speed;  ///< The fastest fan's.
};

RunText text_of_run(const BenchViewState& view_state) {
    const PowerSequence run(view_state.condition());
    const std::string symptom = run.symptom();
    const bool has_failed = !symptom.empty();
    // Workmanship shows only in the test's figures.
    return {js::array_of(run.lines()), has_failed ? symptom : workmanship_text(run.condition()), has_failed};
}

RunMoment moment_of_run(const BenchViewState& view_state, float seconds) {
    const Activity now = PowerSequence(view_state.condition()).at(seconds);
    const Reading& reading = now.reading;
    return {now.lines,           now.test_s > 0,      reading.is_throttling, now.rattles, now.is_over,
            reading.cpu_celsius, reading.gpu_celsius, reading.noise_dba,     reading.fps, std::ranges::max(now.fans)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(pc_run) {
    emscripten::function("textOfRun(viewState)", js::adapt<text_of_run>);
    emscripten::function("momentOfRun(viewState, seconds)", js::adapt<moment_of_run>);
}

}  // namespace yard::pc
