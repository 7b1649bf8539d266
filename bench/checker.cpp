// Verifying a run as the server does, from starting the child process to reading its answer.
#include "server/checker/checker.h"

#include <benchmark/benchmark.h>

#include "engine/core/text.h"
#include "kits/town/maps/map_file.h"
#include "long_run.h"

namespace yard::bench {
namespace {

void verify_park_run(benchmark::State& state) {
    const auto [map, replay] = long_run();
    const checker::Job job{checker::Task::VerifyRun, "park", maps::write_map(map), encode(replay)};
    const checker::Checker checker(YARD_PROGRAM, {.run_minutes = 2, .cpu_s = 10, .memory_mb = 256},
                                   std::chrono::minutes(1));
    while (state.KeepRunning()) {
        const auto result = checker.check(job);
        if (!result) return state.SkipWithError(result.error().message);
        state.SetLabel(printed("%.1f s on %s (target 1,000 ms)", result->run.steps / 120.0, map.id.c_str()));
    }
}

BENCHMARK(verify_park_run)->Name("boards/verify")->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace yard::bench
