// Native benchmarks. Those that take a number of items show whether cost grows with the map, or faster.
#include <benchmark/benchmark.h>

#include "crowded_yard.h"
#include "engine/core/bytes.h"
#include "engine/frame/frame_plan.h"
#include "games/park/view/play_view.h"
#include "kits/town/maps/checks.h"
#include "kits/town/maps/map_file.h"
#include "server/cipher/channel.h"
#include "town.h"

namespace yard::bench {
namespace {

void read_and_check_map(benchmark::State& state) {
    const std::string text = maps::write_map(town_of(state.range()));
    while (state.KeepRunning()) benchmark::DoNotOptimize(maps::advisories(maps::read_map(text).value()));
}

void restart(benchmark::State& state) {
    park::Session session(std::make_shared<park::Course>(town_of(state.range())));
    while (state.KeepRunning()) session.restart();
}

/// All that a frame at 60 Hz does before the first graphics call.
void frame(benchmark::State& state) {
    park::Session session(std::make_shared<park::Course>(town_of(state.range())));
    park::PlayView view(session);
    FramePlan plan;
    session.play();
    while (state.KeepRunning()) {
        if (session.phase() != park::Phase::Playing) session.restart();
        session.advance(1.0 / 60, {.steer = 127, .pedal = 127});
        view.update(1.0f / 60, {.aspect = 1.6f});
        const std::array views{View{view.camera().camera()}};
        plan.build(view.scene(), {views, {1920, 1080}});
    }
}

void build_every_model(benchmark::State& state) {
    while (state.KeepRunning()) {
        for (const maps::Asset& asset : maps::catalogue()) benchmark::DoNotOptimize(models::model_of(asset));
    }
}

void physics_1200_steps(benchmark::State& state) {
    while (state.KeepRunning()) state.SetLabel("hash " + to_hex(CrowdedYard(static_cast<int>(state.range())).run()));
}

/// What encryption adds to a message of this many bytes, at both nodes together.
void seal_and_open(benchmark::State& state) {
    cipher::Channel looped(cipher::Key{}, cipher::Key{});
    const std::string message(state.range(), 'x');
    while (state.KeepRunning()) benchmark::DoNotOptimize(looped.open(looped.seal(message)));
}

BENCHMARK(seal_and_open)->Arg(90)->Unit(benchmark::kMicrosecond);
BENCHMARK(read_and_check_map)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK(restart)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK(frame)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK(build_every_model)->Unit(benchmark::kMillisecond);
BENCHMARK(physics_1200_steps)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace yard::bench
