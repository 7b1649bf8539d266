#include "scenarios.h"
#include "showdowns.h"
#include "support/temporary_folder.h"

namespace yard::bench {
namespace {

using namespace std::chrono_literals;

constexpr Showdowns::Pace pace{.first_starts_within = 25s, .rest = 5s, .least_hesitation = 0s};
/// Until every party has started, and the first have finished.
constexpr auto warm_up = 30s;
constexpr auto measured_time = 60s;

}  // namespace

nlohmann::json measure_parties(const std::string& program, std::size_t players) {
    const test::TemporaryFolder data;
    const PartyNode node(program, "--data", data.path());
    const ServerProcess& server = node.server();
    Showdowns showdowns(node, players, pace);
    showdowns.play_for(warm_up);

    std::ignore = showdowns.take_tally();
    const Ticks before = node.ticks();
    const Clock::time_point start = Clock::now();
    const Seconds cpu_before = server.cpu_time();
    const Seconds checks_before = server.children_cpu_time();
    showdowns.play_for(measured_time);
    const Seconds elapsed = Clock::now() - start;
    const Ticks after = node.ticks();
    return {{"ticks", after.all - before.all},
            {"ticksOnTime", after.on_time - before.on_time},
            {"coreShare", (server.cpu_time() - cpu_before) / elapsed},
            {"checksCoreShare", (server.children_cpu_time() - checks_before) / elapsed},
            {"peakMemoryMb", server.peak_memory_mb()},
            {"seen", showdowns.take_tally().to_json()}};
}

}  // namespace yard::bench
