// Eight model drivers race in the shop over simulated networks: what they see, and what is sent to them.
#include <cstdio>
#include <ctime>

#include "games/rc/online/test_bed.h"
#include "games/rc/sim/standings.h"

namespace yard::rc {
namespace {

void race(const test::Network& network, std::uint64_t seed) {
    TestBed bed(max_racers, network, Mode::Race, shop().venue, seed);
    const std::clock_t start = std::clock();
    bed.run_until([&] { return bed.match->round().has_ended(); }, 300);
    bed.run(2);
    const double cpu_s = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;

    const Sightings all = bed.seen_by_all();
    const std::ptrdiff_t agreeing = std::ranges::count_if(bed.screens, [&](const auto& entry) {
        return running_order(entry.second->session.round()) == running_order(bed.match->round());
    });
    const auto share_over = [](const std::vector<float>& values, float limit) {
        return 100.0 * std::ranges::count_if(values, [&](float value) { return value > limit; }) / values.size();
    };
    const Tally tally = bed.match->round().tally();
    std::printf(
        "%3.0f ± %2.0f ms, %.1f%% lost, seed %d | alone: %.2f%% of %zu corrected, %.2f%% by over 1 cm, at most %.3f m"
        " | in a pack: 95%% of %zu under %.3f m, at most %.2f m | after contact: 95%% of %zu under %.3f m"
        " | jump %.3f m | %.2f kB/s, %.2f with TCP/IP"
        " | won in %.1f s, %td finished, %td agree | %.0f ms of CPU a second\n",
        1000 * network.round_trip_s, 1000 * network.jitter_s, 100 * network.loss, static_cast<int>(seed),
        share_over(all.lone_corrections_m, 0), all.lone_corrections_m.size(), share_over(all.lone_corrections_m, 0.01f),
        quantile(all.lone_corrections_m, 1), all.pack_corrections_m.size(), quantile(all.pack_corrections_m, 0.95),
        quantile(all.pack_corrections_m, 1), all.contact_corrections_m.size(),
        quantile(all.contact_corrections_m, 0.95), all.largest_jump_m,
        bed.most_bytes_per_second(frame_header_bytes) / 1000, bed.most_bytes_per_second(packet_header_bytes) / 1000,
        1.0 * tally.racers.at(tally.winner.value_or(0)).finished_at.value_or(0) / steps_per_second,
        std::ranges::count_if(tally.racers, [](const Progress& racer) { return racer.finished_at.has_value(); }),
        agreeing, 1000 * cpu_s / bed.now_s / max_racers);
    std::fflush(stdout);
}

}  // namespace
}  // namespace yard::rc

int main(int argc, char** argv) {
    const int seed = argc > 1 ? std::atoi(argv[1]) : 2;
    for (const yard::test::Network& network :
         {yard::test::Network{0.15, 0.03}, {0.15, 0.03, 0.002}, {0.3, 0.03, 0.002}, {0.01, 0.002}})
        yard::rc::race(network, seed);
}
