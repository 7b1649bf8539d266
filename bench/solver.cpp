// How quickly and how often the solver succeeds.
#include "games/park/solver/solver.h"

#include <chrono>

#include <benchmark/benchmark.h>

#include "engine/core/text.h"
#include "kits/town/maps/map_file.h"
#include "support/files.h"
#include "support/random_lot.h"

namespace yard::bench {
namespace {

void solve_all(benchmark::State& state, const std::vector<maps::Map>& all) {
    while (state.KeepRunning()) {
        int clean = 0;
        int touched = 0;
        int blocked = 0;
        int not_found = 0;
        std::chrono::duration<double> slowest{};
        for (const maps::Map& map : all) {
            const auto start = std::chrono::steady_clock::now();
            const auto run = park::solve(park::Course(map));
            slowest = std::max<std::chrono::duration<double>>(slowest, std::chrono::steady_clock::now() - start);
            if (run) {
                ++(run->outcome.faults == 0 ? clean : touched);
            } else {
                ++(run.error().blocked_at ? blocked : not_found);
            }
        }
        state.SetLabel(printed("%d clean, %d with impacts, %d proved blocked, %d not found; slowest %.2f s", clean,
                               touched, blocked, not_found, slowest.count()));
    }
}

void solve_folder(benchmark::State& state, const std::filesystem::path& folder) {
    if (!exists(folder)) {
        state.SkipWithMessage("the folder is absent");
        return;
    }
    std::vector<maps::Map> all;
    for (const auto& file : std::filesystem::directory_iterator(folder))
        all.push_back(maps::read_map(test::read_file(file)).value());
    solve_all(state, all);
}

void solve_random_lots(benchmark::State& state) {
    std::vector<maps::Map> lots;
    lots.reserve(300);
    // The tests have the first seeds.
    for (std::uint64_t seed = 1000; seed < 1300; ++seed) lots.push_back(test::random_lot(seed));
    solve_all(state, lots);
}

/// A gap just under the car's width is too close a call to prove, so it uses the whole budget.
void solve_walled_bay(benchmark::State& state, double gap_m) { solve_all(state, {test::walled_bay(gap_m)}); }

/// The way is clear, but the physics uses the whole budget.
void solve_among_heaps(benchmark::State& state) { solve_all(state, {test::with_dropped_heaps(test::open_ground())}); }

BENCHMARK_CAPTURE(solve_folder, real_maps, test::real_data / "maps")->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(solve_folder, campaign, test::checkout / "content/park/levels")
    ->Unit(benchmark::kSecond)
    ->Iterations(1);
BENCHMARK(solve_random_lots)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(solve_walled_bay, shut, 0.0)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(solve_walled_bay, nearly_open, 2.4)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK(solve_among_heaps)->Unit(benchmark::kSecond)->Iterations(1);

}  // namespace
}  // namespace yard::bench
